//! Wrapped text whose height is known before it is drawn, which `Paragraph` cannot promise.

use ratatui::prelude::*;

use crate::ui::text::wrap;
use crate::ui::theme;

/// A paragraph or several in one style.
#[derive(Default)]
pub struct Passage {
    /// A label that the text hangs beside.
    lead: Span<'static>,
    text: String,
    style: Style,
    has_bold_figures: bool,
}

impl Passage {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self { text: text.into(), style, ..Self::default() }
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self::new(text, theme::PLAIN)
    }

    pub fn blank() -> Self {
        Self::plain("\n")
    }

    pub fn led_by(self, lead: impl Into<String>, style: Style) -> Self {
        Self { lead: Span::styled(lead.into(), style), ..self }
    }

    pub fn with_bold_figures(self) -> Self {
        Self { has_bold_figures: true, ..self }
    }

    fn lines(&self, width: u16) -> impl Iterator<Item = Line<'static>> {
        let indent = self.lead.width();
        let rows = wrap(&self.text, usize::from(width).saturating_sub(indent).max(1));
        rows.enumerate().map(move |(row, text)| {
            let lead = if row == 0 { self.lead.clone() } else { Span::raw(" ".repeat(indent)) };
            Line::from_iter([lead].into_iter().chain(self.spans(&text)))
        })
    }

    fn spans(&self, text: &str) -> Vec<Span<'static>> {
        let is_figure = |c: &char| self.has_bold_figures && c.is_ascii_digit();
        let characters: Vec<char> = text.chars().collect();
        let runs = characters.chunk_by(|a, b| is_figure(a) == is_figure(b));
        let style = |run: &[char]| if is_figure(&run[0]) { self.style.bold() } else { self.style };
        runs.map(|run| Span::styled(String::from_iter(run), style(run))).collect()
    }
}

/// Passages wrapped to a width.
pub struct Prose {
    pub width: u16,
    lines: Vec<Line<'static>>,
}

impl Prose {
    pub fn new<'a>(passages: impl IntoIterator<Item = &'a Passage>, width: u16) -> Self {
        Self {
            width,
            lines: passages.into_iter().flat_map(|passage| passage.lines(width)).collect(),
        }
    }

    pub fn height(&self) -> u16 {
        self.lines.len().try_into().unwrap_or(u16::MAX)
    }

    pub fn render_from(&self, first_line: usize, area: Rect, buf: &mut Buffer) {
        for (line, row) in self.lines.iter().skip(first_line).zip(area.rows()) {
            line.render(row, buf);
        }
    }
}

impl From<Prose> for Text<'static> {
    fn from(prose: Prose) -> Self {
        prose.lines.into()
    }
}

impl Widget for &Prose {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.render_from(0, area, buf);
    }
}

/// As many of `parts` as fit `width`, from the first, with `gap` between them. A clipped figure
/// would mislead, so a part is there whole or not at all.
pub fn fitting(
    parts: impl IntoIterator<Item = Line<'static>>,
    gap: &'static str,
    width: u16,
) -> Line<'static> {
    let mut line = Line::default();
    let mut room = usize::from(width);
    for part in parts {
        let gap = Span::raw(if line.spans.is_empty() { "" } else { gap });
        let Some(left) = room.checked_sub(gap.width() + part.width()) else { break };
        room = left;
        line.push_span(gap);
        line.extend(part.spans.into_iter().map(|span| span.patch_style(part.style)));
    }
    line
}
