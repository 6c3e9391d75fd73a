//! Which years were sound, what would have been better, and how much was luck.

mod chart;
pub mod printed;
mod remarks;
mod screen;
pub mod words;

pub use chart::marks;
pub use remarks::lesson;
pub use screen::ReviewScreen;
