//! The events that a host passes to the app or acts on itself.

use crate::ui::keys::Key;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(windows, expect(dead_code, reason = "Windows has no signals"))]
pub enum Event {
    Key(Key),
    Paste(String),
    Resize,
    /// A signal asked the program to stop for a while.
    Suspend,
    /// The program was stopped without warning, and is now running again.
    Resume,
    /// A signal asked the program to end, or the terminal is gone.
    Stop,
}
