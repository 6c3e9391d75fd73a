//! The launcher: the app, its stack of screens, and the screens that belong to no single game.

mod app;
mod burst_guard;
pub mod buttons;
pub mod click_guard;
mod code_entry;
mod copy_screen;
mod daily;
mod dyn_screen;
mod game_screen;
mod help;
mod history;
mod host;
mod invitation;
mod key_bar;
mod launch;
pub mod listing;
mod menu;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page narrates"))]
pub mod narration;
mod navigator;
mod places;
mod replay;
mod stack;
mod unfinished_game;
mod view;

pub use app::{App, Request};
pub use host::Host;
pub use invitation::{Invitation, Player};
pub use launch::Launch;
pub use navigator::Navigator;
