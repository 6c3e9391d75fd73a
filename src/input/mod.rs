//! A terminal's bytes as keys and pastes, whether the terminal is real or in a page.

#[cfg(not(windows))]
pub mod decoder;
mod event;

pub use event::Event;
