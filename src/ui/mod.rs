//! The parts of a user interface that any game may use, on the full screen or in plain mode.

pub mod animation;
pub mod command;
pub mod display_mode;
pub mod drawn;
pub mod keys;
pub mod long_line;
pub mod number;
pub mod outline;
pub mod overlay;
pub mod palette;
pub mod plain;
pub mod popup;
pub mod screen;
pub mod target;
pub mod text;
pub mod theme;
pub mod widgets;
