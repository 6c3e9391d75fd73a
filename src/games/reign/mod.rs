//! Playing any of the three ten-year games: on the full screen (`play` and `board`), line by line
//! (`dialog`) or by a program (`bot`), and looking back on it afterwards (`review`).

mod achievements;
mod board;
pub mod bot;
mod coach;
pub mod dialog;
pub mod grades;
pub mod guide;
mod play;
mod review;
mod setup;
pub mod share;
pub mod words;

pub use board::{Board, BoardState, animation_length, years};
pub use play::Play;
pub use review::words::{SKILL_NOTE, WORKING};
pub use review::{ReviewScreen, printed as printed_review};
pub use setup::Setup;
