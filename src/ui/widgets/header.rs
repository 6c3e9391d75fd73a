//! The top line of a screen.

use ratatui::prelude::*;

use crate::ui::text::width;
use crate::ui::theme;

#[derive(Default)]
pub struct Header {
    pub title: &'static str,
    /// Where the player is, such as the year. It is left out if it would run into the seed.
    pub detail: String,
    /// The seed, and whatever else sets the game apart.
    pub seed: String,
    /// These two replace the longer texts where those do not fit.
    pub short_detail: Option<String>,
    pub short_seed: Option<String>,
    /// A retry says so in the title, however little room there is.
    pub is_retry: bool,
}

impl Widget for Header {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let retry = if self.is_retry { ", retry" } else { "" };
        let title = Span::styled(format!(" {}{retry} ", self.title), theme::BADGE);
        let room = usize::from(area.width).saturating_sub(title.width() + 2);
        let short_detail = self.short_detail.as_ref().unwrap_or(&self.detail);
        let short_seed = self.short_seed.as_ref().unwrap_or(&self.seed);
        let choices = [
            (format!("  {}", self.detail), &self.seed),
            (format!("  {short_detail}"), &self.seed),
            (format!(" {short_detail}"), short_seed),
            (String::new(), &self.seed),
        ];
        let fits = |(detail, seed): &(String, &String)| width(detail) + width(seed) <= room;
        let (detail, seed) = choices.into_iter().find(fits).unwrap_or((String::new(), short_seed));

        let seed = Line::from(vec![Span::styled(seed, theme::ACCENT), " ".into()]);
        seed.right_aligned().render(area, buf);
        Line::from(vec![title, Span::styled(detail, theme::STRONG)]).render(area, buf);
    }
}
