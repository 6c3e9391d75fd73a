//! What is particular to Outliers. All else is Great Works'.

mod atlas;
pub mod stars;
pub mod words;

pub use atlas::Atlas;
pub use stars::Stars;

use crate::ui::widgets::{Sprite, art};

pub const EMBLEM: Sprite = art!("menu/outliers");
