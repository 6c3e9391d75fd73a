//! The time of day, which a host gives to the app.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

pub trait Clock {
    fn now(&self) -> Timestamp;
    fn zone(&self) -> TimeZone;

    /// The player's own date.
    fn today(&self) -> Date {
        self.zone().to_datetime(self.now()).date()
    }

    /// A sentence to show if the time zone could not be read.
    fn caveat(&self) -> Option<&'static str> {
        self.zone()
            .is_unknown()
            .then_some("Your time zone could not be read, so this is the date in UTC.")
    }
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn zone(&self) -> TimeZone {
        TimeZone::system()
    }
}
