//! The streak: which date a daily game counts for, and how many such dates stand in a row.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::store::Save;
use crate::model::clock::Clock;
use crate::model::deal;

/// The zones in which a date begins first, and ends last.
pub const EARLIEST_ZONE: Offset = Offset::constant(14);
const LATEST_ZONE: Offset = Offset::constant(-12);

/// The length of every streak that the player has had.
///
/// Only a day that is over can break a streak. So today does not, and a friend's link to tomorrow's
/// game adds to the streak as soon as it is finished.
pub struct Streaks {
    /// For each date in a streak, the number of days in that whole streak.
    lengths: BTreeMap<Date, usize>,
    today: Date,
}

impl Streaks {
    /// `done` holds the dates on which a daily game counts.
    pub fn new(done: &BTreeSet<Date>, clock: &dyn Clock) -> Self {
        let (today, latest) = (clock.today(), date_in(EARLIEST_ZONE, clock.now()));
        let not_over = today.series(jiff::Span::new().days(1)).take_while(|&day| day <= latest);
        let mut unbroken = done.clone();
        unbroken.extend(not_over.chain([today]));
        let mut lengths = BTreeMap::new();
        let is_day_before = |day: &Date, next: &Date| day.tomorrow().is_ok_and(|day| day == *next);
        for streak in Vec::from_iter(unbroken).chunk_by(is_day_before) {
            let length = streak.iter().filter(|day| done.contains(day)).count();
            lengths.extend(streak.iter().map(|&day| (day, length)));
        }
        Self { lengths, today }
    }

    /// The length of the streak that `day` is part of.
    pub fn around(&self, day: Date) -> usize {
        self.lengths.get(&day).copied().unwrap_or(0)
    }

    pub fn current(&self) -> usize {
        self.around(self.today)
    }
}

/// The date that this game counts for, if it is a finished daily whose first move was made while
/// it was that date somewhere on Earth. So it counts in every time zone.
pub fn day_done(save: &Save) -> Option<Date> {
    let day = deal::date_of(save.game.reign().filter(|_| save.game.is_finished())?)?;
    let dates_then =
        date_in(LATEST_ZONE, save.started_at)..=date_in(EARLIEST_ZONE, save.started_at);
    dates_then.contains(&day).then_some(day)
}

pub fn date_in(zone: Offset, time: Timestamp) -> Date {
    zone.to_datetime(time).date()
}
