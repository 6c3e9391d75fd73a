//! Was it luck or skill?

mod chart;
mod judgement;
pub mod report;
mod screen;
pub mod words;

pub use chart::marks;
pub use judgement::Review;
pub use screen::ReviewScreen;
