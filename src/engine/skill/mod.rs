//! Skill told from luck, for every reign.
//!
//! The *worth* of a position is the mean final score when the advisor plays on from it through a
//! fixed set of futures, which know only what the player knows. Every figure here is a difference
//! of two worths in whole points, so a reign's score is exactly par plus its skill plus its luck.

mod appraisal;
mod future;
mod position;

pub use appraisal::{Appraisal, Cause, Choice};
pub(crate) use position::Position;
