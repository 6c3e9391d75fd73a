//! The player's results in today's daily games and in the last week, and the streak.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::history::{Entry, History};
use super::store::Store;
use super::streak::{EARLIEST_ZONE, Streaks, date_in, day_done};
use crate::engine::kind::Kind;
use crate::model::deal;

const WEEK: usize = 7;

pub struct Dailies {
    /// The player's local date at the time when these results were loaded.
    pub today: Date,
    recent: History,
    done: BTreeSet<Date>,
    pub streak: usize,
}

fn back_from(day: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(day), |day| day.yesterday().ok())
}

impl Dailies {
    /// Loads only as many saves as the week and the streak need.
    pub fn load(store: &Store, today: Date) -> Self {
        let (mut files, mut done) = (Vec::new(), BTreeSet::new());
        let week_began = back_from(today).take(WEEK).last();
        let mut gaps = back_from(today).skip(1).peekable();
        for stored in store.last_filed_first() {
            while gaps.next_if(|day| done.contains(day)).is_some() {}
            let earliest_wanted = gaps.peek().copied().min(week_began);
            if Some(date_in(EARLIEST_ZONE, stored.filed_at)) < earliest_wanted {
                break;
            }
            done.extend(day_done(&stored.save));
            if stored.save.game.reign().and_then(deal::date_of).is_some() {
                files.push(stored);
            }
        }
        let streak = Streaks::new(&done, &*store.clock).current();
        Self { today, recent: History::of(files, store), done, streak }
    }

    pub fn todays(&self, kind: Kind) -> Option<&Entry> {
        self.recent.first_on(&deal::daily(kind, self.today)?)
    }

    /// The last seven dates, oldest first and ending today.
    pub fn week(&self) -> Vec<Date> {
        let mut week: Vec<_> = back_from(self.today).take(WEEK).collect();
        week.reverse();
        week
    }

    pub fn is_done(&self, day: Date) -> bool {
        self.done.contains(&day)
    }
}
