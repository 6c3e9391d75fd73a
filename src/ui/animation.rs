//! An animation is described by one number. A screen is told how far the animation has got, and
//! never reads a clock.

use std::ops::Range;

/// A part of an animation, as a range within 0 to 1.
pub type Phase = Range<f32>;

/// How far an animation has got, from 0 at its start to 1 at its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress(pub f32);

impl Progress {
    pub const DONE: Self = Self(1.0);

    pub fn is_done(self) -> bool {
        self.0 >= 1.0
    }

    pub fn has_begun(self) -> bool {
        self.0 > 0.0
    }

    /// How far one `phase` has got.
    pub fn of(self, phase: Phase) -> Self {
        Self(((self.0 - phase.start) / (phase.end - phase.start)).clamp(0.0, 1.0))
    }

    /// A figure on its way from one value to another.
    pub fn between(self, from: u32, to: u32) -> u32 {
        (f64::from(from) + (f64::from(to) - f64::from(from)) * f64::from(self.0)).round() as u32
    }
}
