//! The player's results in today's daily games and in the last week, and the streak.

use std::collections::HashSet;

use jiff::civil::Date;

use super::history::{Entry, History};
use super::store::Store;
use super::streak::{EARLIEST_ZONE, date_in, day_done};
use crate::engine::kind::Kind;
use crate::model::deal;

const WEEK: usize = 7;

pub struct Dailies {
    /// The player's local date at the time when these results were loaded.
    pub today: Date,
    recent: History,
    done: HashSet<Date>,
}

fn back_from(day: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(day), |day| day.yesterday().ok())
}

impl Dailies {
    /// Loads only as many saves as the week and the streak need.
    pub fn load(store: &Store, today: Date) -> Self {
        let (mut files, mut done) = (Vec::new(), HashSet::new());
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
        Self { today, recent: History::of(files, store), done }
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

    /// The number of days in a row with a finished daily game. Not having played today does not
    /// break the streak until today is over.
    pub fn streak(&self) -> usize {
        let earlier = back_from(self.today).skip(1).take_while(|&day| self.is_done(day));
        earlier.count() + usize::from(self.is_done(self.today))
    }
}
