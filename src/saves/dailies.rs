//! Today's dailies, the last week and the streak.

use std::collections::HashSet;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::history::{Entry, History, entries_of};
use super::store::{Save, Store};
use crate::engine::kind::Kind;
use crate::model::deal;

const WEEK: usize = 7;

/// The player's own date and time zone, as they were when it was read.
pub struct Calendar {
    pub caveat: Option<&'static str>,
    pub today: Date,
    pub zone: TimeZone,
}

pub struct Dailies {
    pub calendar: Calendar,
    recent: History,
    /// The days on which a daily was begun that has since been finished.
    done: HashSet<Date>,
}

impl Calendar {
    fn date(&self, time: Timestamp) -> Date {
        self.zone.to_datetime(time).date()
    }

    fn back_from_today(&self) -> impl Iterator<Item = Date> + use<> {
        std::iter::successors(Some(self.today), |day| day.yesterday().ok())
    }

    /// The day that this daily counts for, if it is one and was begun on its day.
    fn day_of(&self, save: &Save) -> Option<Date> {
        deal::date_of(save.game.reign()?).filter(|&day| day == self.date(save.started_at))
    }
}

impl Dailies {
    /// Reads back only as far as the week and the streak reach.
    pub fn load(store: &Store) -> Self {
        let clock = &store.clock;
        let calendar =
            Calendar { today: clock.today(), zone: clock.zone(), caveat: clock.caveat() };
        let (mut files, mut done) = (Vec::new(), HashSet::new());
        let week_began = calendar.back_from_today().take(WEEK).last();
        for stored in store.newest_first() {
            let first_gap = calendar.back_from_today().skip(1).find(|day| !done.contains(day));
            if Some(calendar.date(stored.save.played_at)) < first_gap.min(week_began) {
                break;
            }
            done.extend(calendar.day_of(&stored.save).filter(|_| stored.save.game.is_finished()));
            if stored.save.game.reign().and_then(deal::date_of).is_some() {
                files.push(stored);
            }
        }
        Self { calendar, recent: History { entries: entries_of(files), skipped: Vec::new() }, done }
    }

    pub fn today(&self, kind: Kind) -> Option<&Entry> {
        self.recent.first_on(&deal::daily(kind, self.calendar.today)?)
    }

    /// Oldest first, ending today.
    pub fn week(&self) -> Vec<Date> {
        let mut week: Vec<_> = self.calendar.back_from_today().take(WEEK).collect();
        week.reverse();
        week
    }

    pub fn is_done(&self, day: Date) -> bool {
        self.done.contains(&day)
    }

    /// Today does not break it until it is over.
    pub fn streak(&self) -> usize {
        let earlier = self.calendar.back_from_today().skip(1).take_while(|&day| self.is_done(day));
        earlier.count() + usize::from(self.is_done(self.calendar.today))
    }
}
