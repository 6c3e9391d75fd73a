//! A game of any kind, how one is dealt, and how its code is found in a text.

pub mod deal;
pub mod find;
mod game;
pub mod parallel;
mod reign;
pub mod spelling;

pub use game::{Game, Kind};
pub use reign::{Move, Outcome, Reign};
