//! Which years were sound, what would have been better, and how much was luck.

mod chart;
mod lesson;
pub mod printed;
mod remarks;
mod screen;
pub mod words;

pub use chart::marks;
pub use lesson::lesson;
pub use screen::ReviewScreen;
