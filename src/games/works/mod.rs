//! What is particular to Great Works.

pub mod advice;
mod cards;
pub mod guide;
pub mod words;

pub use cards::Cards;
pub use words::BLURB;

use crate::ui::widgets::{Sprite, art};

pub const EMBLEM: Sprite = art!("menu/great-house");
