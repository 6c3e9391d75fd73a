//! The date that a daily game counts for in a streak.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::store::Save;
use crate::model::deal;

/// The zones in which a date begins first, and ends last.
pub const EARLIEST_ZONE: Offset = Offset::constant(14);
const LATEST_ZONE: Offset = Offset::constant(-12);

/// The date that this game counts for, if it is a finished daily whose first move was made while
/// it was that date somewhere on Earth. So a streak is the same in every time zone.
pub fn day_done(save: &Save) -> Option<Date> {
    let day = deal::date_of(save.game.reign().filter(|_| save.game.is_finished())?)?;
    let dates_then =
        date_in(LATEST_ZONE, save.started_at)..=date_in(EARLIEST_ZONE, save.started_at);
    dates_then.contains(&day).then_some(day)
}

pub fn date_in(zone: Offset, time: Timestamp) -> Date {
    zone.to_datetime(time).date()
}
