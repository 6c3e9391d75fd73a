//! Waiting for whatever happens next, on one thread and with no timer of its own.

#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

#[cfg(unix)]
pub use unix::{Input, is_in_background, survive_file_size_limits};
#[cfg(not(unix))]
pub use windows::{Input, is_in_background, survive_file_size_limits};
