//! Nearly: count down to exactly zero with one die.

mod die;
mod game;
mod odds;

pub use game::{Game, Roll, Start};
pub use odds::Odds;

pub(crate) const CODE_VERSION: u32 = 1;
