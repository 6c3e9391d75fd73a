//! The launcher: the loop, the stack of screens, those that belong to no game, and their twins in
//! plain mode.

mod app;
mod code_entry;
mod daily;
mod event_loop;
mod help;
mod history;
mod key_bar;
mod launch;
mod link;
mod listing;
mod menu;
pub mod plain;
mod replay;
mod stack;
mod view;

#[cfg(test)]
pub use app::App;
pub use event_loop::run;
pub use launch::Launch;
