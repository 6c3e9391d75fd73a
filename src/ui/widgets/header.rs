//! The top line of a screen.

use ratatui::prelude::*;

use crate::ui::theme;

#[derive(Default)]
pub struct Header {
    pub title: &'static str,
    /// Left out if it would run into the seed.
    pub detail: String,
    /// The seed and whatever else sets the game apart. Always shown.
    pub seed: String,
}

impl Widget for Header {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let seed = Line::from(vec![Span::styled(self.seed, theme::ACCENT), " ".into()]);
        let mut left = Line::from(Span::styled(format!(" {} ", self.title), theme::BADGE));
        if left.width() + self.detail.chars().count() + seed.width() + 3 <= area.width.into() {
            left.extend(["  ".into(), Span::styled(self.detail, theme::STRONG)]);
        }
        left.render(area, buf);
        seed.right_aligned().render(area, buf);
    }
}
