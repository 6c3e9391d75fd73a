//! Nearly, the smallest game. To learn how a screen is made, read `play.rs` and then `board.rs`.

mod board;
pub mod dialog;
mod die;
mod play;
pub mod printed_review;
mod review;
mod setup;
mod spread;
mod track;
pub mod words;

pub use board::{Board, BoardState};
pub use play::Play;
pub use review::ReviewScreen;
pub use setup::{Given, Setup, read_start};

use crate::ui::widgets::{Sprite, art};

pub const EMBLEM: Sprite = art!("menu/dice");
