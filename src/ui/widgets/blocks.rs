//! The two kinds of border.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Borders, Padding};

use crate::ui::theme;

/// A titled box.
pub fn panel(title: &str) -> Block<'static> {
    section(title).borders(Borders::ALL).border_type(BorderType::Rounded)
}

/// A titled rule with open sides, so that the text under it can be selected.
pub fn section(title: &str) -> Block<'static> {
    Block::new()
        .borders(Borders::TOP)
        .border_style(theme::BORDER)
        .title(Span::styled(format!(" {title} "), theme::HEADING))
        .padding(Padding::horizontal(1))
}

/// Draws a block, and returns the area inside it.
pub fn framed(block: &Block, area: Rect, buf: &mut Buffer) -> Rect {
    block.render(area, buf);
    block.inner(area)
}

/// Whether `area` reaches a breakpoint of the layout.
pub fn fits(needed: Size, area: Rect) -> bool {
    area.width >= needed.width && area.height >= needed.height
}

/// `area` without its first and last column, to line up with the inside of a section.
pub fn inset(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}
