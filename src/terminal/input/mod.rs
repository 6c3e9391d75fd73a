//! Waits for the next key, paste or signal. It uses no extra thread, and wakes only for an event or
//! the caller's deadline.

#[cfg(any(test, not(unix)))]
mod console;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

#[cfg(unix)]
pub use unix::{Input, is_in_background, survive_file_size_limits};
#[cfg(not(unix))]
pub use windows::{Input, is_in_background, survive_file_size_limits};
