//! The parts of Great Works that Chaco Canyon lacks: the cards for works and plans, and their
//! words.

mod cards;
pub mod effect;
pub mod guide;
mod plan_cards;
pub mod plans;
pub mod words;

pub use cards::Cards;
pub use plan_cards::{PlanCards, outlook};
pub use words::BLURB;

use crate::ui::widgets::{Sprite, art};

pub const EMBLEM: Sprite = art!("menu/great-house");
