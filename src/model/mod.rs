//! What the layers above need to handle a game of any kind: seeds, the clock, reviews, and finding
//! a code in a text.

pub mod clock;
pub mod deal;
pub mod find;
mod game;
pub mod parallel;
pub mod review;
pub mod spelling;

pub use game::{Game, LuckId};
