//! The top line of a screen.

use ratatui::prelude::*;

use super::split_rows;
use crate::tui::theme;

pub struct Header<'a> {
    pub title: &'a str,
    /// Left out if it would run into the seed.
    pub detail: &'a str,
    /// The seed and whatever else sets the game apart. Always shown.
    pub seed: &'a str,
}

impl Header<'_> {
    /// Draws on the first row of `area`, and returns the rest.
    pub fn render(self, area: Rect, buf: &mut Buffer) -> Rect {
        let [row, rest] = split_rows(area, 1);
        let seed = Line::styled(format!("{} ", self.seed), theme::ACCENT).right_aligned();
        let mut left = Line::from(Span::styled(format!(" {} ", self.title), theme::BADGE));
        if left.width() + self.detail.chars().count() + seed.width() + 3 <= row.width.into() {
            left.push_span(Span::styled(format!("  {}", self.detail), theme::STRONG));
        }
        let seed_width = seed.width() as u16;
        left.render(row, buf);
        seed.render(
            Rect { x: row.right().saturating_sub(seed_width), width: seed_width, ..row },
            buf,
        );
        rest
    }
}
