//! What any game may use, on the full screen or line by line.

pub mod command;
pub mod console;
pub mod dialog;
pub mod failure;
pub mod input;
pub mod keys;
pub mod lines;
pub mod look;
pub mod number;
pub mod output;
pub mod palette;
pub mod popup;
pub mod screen;
pub mod sequel;
pub mod text;
pub mod theme;
pub mod widgets;
