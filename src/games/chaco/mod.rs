//! Chaco Canyon: the assignment's report, form and final summary, and the sentences that explain
//! them. Great Works and Outliers build on these, and `reign` puts them on the screen.

mod advice;
pub mod form;
pub mod report;
pub mod summary;
mod words;

pub use advice::reasons;
pub use words::{BLURB, GOAL, INTRODUCTION, best_scores, guide, rules_note};

use crate::ui::widgets::{Sprite, art};

pub const EMBLEM: Sprite = art!("menu/harvest");
