//! Borders, and the areas inside them.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Borders, Padding};

use crate::ui::theme;

/// A titled box.
pub fn panel(title: &str) -> Block<'static> {
    section(title).borders(Borders::ALL).border_type(BorderType::Rounded)
}

/// A horizontal line with a title. It has no side borders, so the text under it can be selected
/// cleanly.
pub fn section(title: &str) -> Block<'static> {
    rule().title(Span::styled(format!(" {title} "), theme::HEADING))
}

pub fn rule() -> Block<'static> {
    Block::new().borders(Borders::TOP).border_style(theme::BORDER).padding(Padding::horizontal(1))
}

/// The border of one choice. A selected card has a thicker border, so that selection does not
/// depend on colour.
pub fn card(title: &str, footnote: &str, is_selected: bool) -> Block<'static> {
    let (border, border_style, title_style) = if is_selected {
        (BorderType::Thick, theme::ACCENT, theme::SELECTED)
    } else {
        (BorderType::Rounded, theme::BORDER, theme::HEADING)
    };
    let block = Block::bordered()
        .border_type(border)
        .border_style(border_style)
        .title(Span::styled(format!(" {title} "), title_style));
    if footnote.is_empty() {
        return block;
    }
    block.title_bottom(Span::styled(format!(" {footnote} "), theme::MUTED))
}

/// Places for up to four cards or fields in one row.
pub fn card_places(area: Rect, cards: usize) -> Vec<Rect> {
    Layout::horizontal(vec![(area.width / 4).min(36); cards]).split(area).to_vec()
}

/// Whether a screen this wide must stack the things that usually stand side by side.
pub fn is_narrow(area: Rect) -> bool {
    area.width < 60
}

/// Rows of these heights, with `spacing` between them, in the middle of `area`. The first frame
/// uses this instead of a `Layout`, whose first use would take much of the program's start-up time.
pub fn stacked<const N: usize>(heights: [u16; N], spacing: u16, area: Rect) -> [Rect; N] {
    let whole = heights.iter().map(|height| height + spacing).sum::<u16>() - spacing;
    let mut y = area.y + area.height.saturating_sub(whole).div_ceil(2);
    heights.map(|height| {
        let row = Rect { y, height, ..area }.intersection(area);
        y += height + spacing;
        row
    })
}

/// Draws a block, and returns the area inside it.
pub fn framed(block: &Block, area: Rect, buf: &mut Buffer) -> Rect {
    block.render(area, buf);
    block.inner(area)
}

/// Whether `area` is at least as wide and as high as `needed`.
pub fn fits(needed: Size, area: Rect) -> bool {
    area.width >= needed.width && area.height >= needed.height
}

/// `area` without its first and last column, to line up with the inside of a section.
pub fn inset(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}
