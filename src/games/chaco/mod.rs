//! What is particular to Chaco Canyon.

mod advice;
mod words;

pub use advice::reasons;
pub use words::{BLURB, GOAL, INTRODUCTION, best_scores, guide, rules_note, score_sum};

use crate::ui::widgets::{Sprite, art};

pub const EMBLEM: Sprite = art!("menu/harvest");
