//! Which years were sound, what would have been better, and how much was luck.

mod chart;
mod judgement;
mod lesson;
mod remarks;
pub mod report;
mod screen;
pub mod words;

pub use chart::marks;
pub use judgement::{Review, save_move};
pub use lesson::lesson;
pub use screen::ReviewScreen;
