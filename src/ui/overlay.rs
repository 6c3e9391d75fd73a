//! What the help or a popup leaves behind when it is drawn over a screen.

use ratatui::layout::Rect;

use super::keys::Key;
use super::outline::Outline;
use super::target::Target;

pub struct Overlay {
    pub area: Rect,
    /// The keys that its parts stand for.
    pub targets: Vec<Target<Key>>,
    pub outline: Outline,
}
