//! The parts of Outliers that Great Works lacks: the atlas, the stars and the canyons'
//! descriptions.

mod atlas;
mod award;
mod goals;
mod grid;
mod star_row;
pub mod stars;
pub mod words;

pub use atlas::Atlas;
pub use award::Award;
pub use star_row::StarRow;
pub use stars::Stars;

use crate::ui::widgets::{Sprite, art};

pub const EMBLEM: Sprite = art!("menu/outliers");
