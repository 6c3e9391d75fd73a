//! The launcher: the app, its stack of screens, and those screens that belong to no game.

mod app;
mod code_entry;
mod daily;
mod help;
mod history;
mod key_bar;
mod launch;
pub mod listing;
mod menu;
mod replay;
mod stack;
mod view;

pub use app::App;
pub use launch::Launch;
