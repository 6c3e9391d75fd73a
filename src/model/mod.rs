//! A game of any kind, how one is dealt, and how its code is found in a text.

pub mod clock;
pub mod deal;
pub mod find;
mod game;
pub mod parallel;
pub mod review;
pub mod spelling;

pub use game::Game;
