//! What every reign shares: one board, one desk and one review.

mod advice;
mod board;
pub mod bot;
mod chronicle;
mod desk;
pub mod dialog;
mod ending;
mod glance;
pub mod guide;
mod introduction;
mod picker;
mod place;
mod play;
mod review;
mod setup;
pub mod share;
pub mod words;
pub mod years;

pub use board::{Board, BoardState, animation_length};
pub use play::Play;
pub use review::words::WEIGHING;
pub use review::{ReviewScreen, report};
pub use setup::Setup;
