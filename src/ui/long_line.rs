//! A line that is longer than the window is wide, and must still be one line when it is selected.
//!
//! A terminal copies rows as one line only if it has wrapped them itself. ratatui moves the cursor to
//! the start of each row instead. So once a frame has been drawn, the terminal's host prints the line
//! again, in one piece and over the same cells.

use ratatui::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub struct LongLine {
    /// It begins at the left edge of this row.
    pub row: u16,
    pub text: String,
}

impl LongLine {
    pub fn height(text: &str, width: u16) -> u16 {
        text.len().div_ceil(width.into()) as u16
    }

    /// Draws an ASCII `text` in an `area` that is as wide as the window. Returns `None` if there is
    /// nothing for the terminal to wrap.
    pub fn draw(text: &str, area: Rect, buf: &mut Buffer) -> Option<Self> {
        let mut shown = String::new();
        for (position, c) in area.positions().zip(text.chars()) {
            buf[position].set_char(c);
            shown.push(c);
        }
        (shown.len() > area.width.into()).then_some(Self { row: area.y, text: shown })
    }
}
