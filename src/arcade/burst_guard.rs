//! Drops the rest of a burst of keys once a game has caught up with another window. Those keys were
//! meant for the old position, whether they were already waiting or are still being typed.

use std::time::Duration;

/// A burst is over once no key has come for this long. Nobody reads the new position in less.
const PAUSE: Duration = Duration::from_millis(300);

pub enum BurstGuard {
    Open,
    /// The player has not been shown the new position yet.
    UntilDrawn,
    /// The new position was drawn, or the last key was dropped, at this time.
    UntilPause(Duration),
}

impl BurstGuard {
    pub fn admits_key(&mut self, now: Duration) -> bool {
        *self = match *self {
            Self::UntilDrawn => Self::UntilDrawn,
            Self::UntilPause(last) if now.saturating_sub(last) < PAUSE => Self::UntilPause(now),
            Self::UntilPause(_) | Self::Open => Self::Open,
        };
        matches!(self, Self::Open)
    }

    pub fn note_frame(&mut self, now: Duration) {
        if let Self::UntilDrawn = self {
            *self = Self::UntilPause(now);
        }
    }
}
