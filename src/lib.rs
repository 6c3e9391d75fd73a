//! The rules of Canyon Arcade's games, with no terminal attached.
//!
//! A game is its seed and its decisions, so a bot is a loop:
//!
//! ```
//! use canyon_arcade::engine::chaco::{self, Game, Rules};
//!
//! let mut game = Game::new(Rules::Standard, 8);
//! while game.verdict().is_none() {
//!     game.decide(chaco::advise(game.nation()))?;
//! }
//! assert_eq!(game.score(), Some(1004));
//! assert!(game.to_string().starts_with("chaco1:standard:8:-46,2000,954:"));
//! # Ok::<(), chaco::Refusal>(())
//! ```
//!
//! With `default-features = false` the crate is this library alone.

#![warn(missing_docs)]
#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "a page has no dialogs, and the linker drops them")
)]

pub mod engine;

// These are the program's layers, from the top down. Each imports only from the layers after it.
#[cfg(all(feature = "arcade", not(target_family = "wasm")))]
mod cli;

#[cfg(all(feature = "arcade", not(target_family = "wasm")))]
mod terminal;

#[cfg(all(feature = "arcade", target_family = "wasm"))]
mod web;

#[cfg(feature = "arcade")]
mod input;

#[cfg(all(feature = "arcade", not(target_family = "wasm")))]
mod plain;

#[cfg(feature = "arcade")]
mod arcade;

#[cfg(feature = "arcade")]
mod games;

#[cfg(feature = "arcade")]
mod ui;

#[cfg(feature = "arcade")]
mod saves;

#[cfg(feature = "arcade")]
mod model;

#[cfg(all(feature = "arcade", not(target_family = "wasm")))]
#[doc(hidden)]
pub use cli::main;

#[cfg(all(feature = "arcade", target_family = "wasm"))]
#[doc(hidden)]
pub use web::main;

#[cfg(test)]
#[cfg(feature = "arcade")]
#[path = "../tests/screens/mod.rs"]
mod screen_tests;

/// This makes `cargo test` run the example bot in the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/bots.md")]
struct Manual;
