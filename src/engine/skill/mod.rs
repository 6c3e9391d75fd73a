//! Splits a score into skill and luck.
//!
//! The *worth* of a position is the average final score when the advisor plays on from it through a
//! fixed set of imagined futures. Those futures use only what the player knows.
//!
//! The worth of the starting position is the typical score, which the code and the JSON call *par*.
//! Skill and luck are differences between worths, in whole points. So a score is exactly par plus
//! skill plus luck.

mod appraisal;
mod future;
mod position;

pub use appraisal::{Appraisal, Cause, Choice};
pub(crate) use future::Future;
pub(crate) use position::{MeanScore, Position};
