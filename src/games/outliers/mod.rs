//! What is particular to Outliers. All else is Great Works'.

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
