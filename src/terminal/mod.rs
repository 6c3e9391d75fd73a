//! The host for a real terminal: it runs the loop, turns bytes and signals into events, and shows
//! the app's frames.

mod abilities;
mod event_loop;
mod input;
mod tui;

pub use abilities::{has_full_screen, lacks_colours};
pub use event_loop::run;
pub use input::survive_file_size_limits;
