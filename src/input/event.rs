//! What can happen.

use crate::ui::keys::Key;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(windows, expect(dead_code, reason = "Windows has no signals"))]
pub enum Event {
    Key(Key),
    Paste(String),
    Resize,
    /// A signal asked the program to stop for a while.
    Suspend,
    /// It was stopped without being asked, and is running again.
    Resume,
    /// A signal asked the program to end, or the terminal is gone.
    Stop,
}
