//! The full screen on ratatui's `TestBackend`, so on every platform.
//!
//! The screens are private to the crate, so `lib.rs` includes these among its unit tests.

mod advice;
mod animation;
mod browser;
mod buttons;
#[path = "../codes/reigns.rs"]
mod codes;
mod form;
mod grades;
mod home;
mod key_bar;
mod keyboard;
mod latest;
mod links;
mod looks;
mod narration;
mod narrow;
mod navigation;
mod others;
mod outliers;
mod pictures;
mod plans;
mod random;
mod reigns;
mod reports;
mod rig;
mod saving;
mod scenes;
mod scroll_bars;
mod second_clicks;
mod taps;
mod two_computers;
mod unsaved;
mod windows;
