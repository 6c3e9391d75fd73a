//! Wrapped text whose height is known before it is drawn. ratatui's `Paragraph` has no stable way
//! to report that.

use ratatui::prelude::*;

use crate::ui::text::wrap;
use crate::ui::theme;

/// Text hangs beside a long label only if that leaves the text this many columns.
const LEAST_HANGING_WIDTH: usize = 29;
const LONGEST_SHORT_LABEL: usize = 6;
/// A line is never broken at this character, which is then drawn as an ordinary space.
const NO_BREAK_SPACE: char = '\u{a0}';

/// Styled text of one paragraph or more, which has not been wrapped yet.
#[derive(Default)]
pub struct Passage {
    /// A label that the text hangs beside.
    lead: Span<'static>,
    text: String,
    /// There is one style for each character that is not white space, because wrapping adds and
    /// removes white space.
    styles: Vec<Style>,
}

impl Passage {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        let text = text.into();
        let styles = visible(&text).map(|_| style).collect();
        Self { text, styles, ..Self::default() }
    }

    /// A paragraph whose spans each have a style of their own.
    pub fn styled(line: &Line) -> Self {
        let styles = line.iter().flat_map(|span| visible(&span.content).map(|_| span.style));
        Self { text: line.to_string(), styles: styles.collect(), ..Self::default() }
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

    pub fn with_bold_figures(mut self) -> Self {
        for (c, style) in visible(&self.text).zip(&mut self.styles) {
            if c.is_ascii_digit() {
                *style = style.bold();
            }
        }
        self
    }

    /// The same text, which begins with its label instead of hanging beside it.
    fn with_label_inline(&self) -> Self {
        let label = format!("{}: ", self.lead.content.trim_end());
        let styles = visible(&label).map(|_| self.lead.style).chain(self.styles.iter().copied());
        Self { styles: styles.collect(), text: label + &self.text, ..Self::default() }
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let indent = self.lead.width();
        if indent > LONGEST_SHORT_LABEL && usize::from(width) < indent + LEAST_HANGING_WIDTH {
            return self.with_label_inline().lines(width);
        }
        let room = usize::from(width).saturating_sub(indent).max(1);
        let rows = wrap(&self.text, room);
        let mut styles = self.styles.iter().copied();
        let lines = rows.enumerate().map(move |(row, text)| {
            let lead = if row == 0 { self.lead.clone() } else { Span::raw(" ".repeat(indent)) };
            let mut spans = vec![lead];
            let mut style = theme::PLAIN;
            for c in text.chars() {
                let c = if c == NO_BREAK_SPACE { ' ' } else { c };
                // A space keeps the style before it, because every change of style is more bytes
                // to send to the terminal.
                if !c.is_whitespace() {
                    style = styles.next().unwrap_or(style);
                }
                match spans.last_mut().filter(|span| span.style == style) {
                    Some(span) => span.content.to_mut().push(c),
                    None => spans.push(Span::styled(String::from(c), style)),
                }
            }
            Line::from(spans)
        });
        lines.collect()
    }
}

fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| !c.is_whitespace())
}

/// Passages wrapped to a width.
pub struct Prose {
    pub width: u16,
    lines: Vec<Line<'static>>,
    /// The first line of each passage that is not blank.
    passage_starts: Vec<usize>,
}

impl Prose {
    pub fn new<'a>(passages: impl IntoIterator<Item = &'a Passage>, width: u16) -> Self {
        let empty = Self { width, lines: Vec::new(), passage_starts: Vec::new() };
        passages.into_iter().fold(empty, Self::followed_by)
    }

    pub fn followed_by(mut self, passage: &Passage) -> Self {
        if !passage.text.trim().is_empty() {
            self.passage_starts.push(self.lines.len());
        }
        self.lines.extend(passage.lines(self.width));
        self
    }

    /// The line from which to show the end of the text in so many `rows`. If it can, this avoids
    /// beginning in the middle of a passage.
    pub fn first_line_of_end(&self, rows: u16) -> usize {
        let hidden = usize::from(self.height().saturating_sub(rows));
        self.passage_starts.iter().copied().find(|&start| start >= hidden).unwrap_or(hidden)
    }

    pub fn height_of_first(&self) -> u16 {
        self.passage_starts.get(1).map_or(self.height(), |&start| start as u16)
    }

    /// The height of the last passage, of the last two, and so on. Blank passages are not counted.
    pub fn heights_of_ends(&self) -> Vec<u16> {
        self.passage_starts.iter().rev().map(|&start| self.height() - start as u16).collect()
    }

    /// Leaves out the passages that would not fit whole in so many `rows`, except for the first.
    pub fn cut_to(mut self, rows: u16) -> Self {
        if self.height() > rows {
            self.passage_starts.retain(|&start| start <= rows.into());
            if let [_, .., start_of_cut_passage] = self.passage_starts[..] {
                self.lines.truncate(start_of_cut_passage);
                self.passage_starts.pop();
            }
        }
        self
    }

    pub fn height(&self) -> u16 {
        self.lines.len().try_into().unwrap_or(u16::MAX)
    }

    pub fn render_from(&self, first_line: usize, area: Rect, buf: &mut Buffer) {
        for (line, row) in self.lines.iter().skip(first_line).zip(area.rows()) {
            // `set_line` is faster than rendering the line as a widget, which would first measure
            // it for alignment.
            buf.set_line(row.x, row.y, line, row.width);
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

/// Joins as many of `parts` as fit in `width`, with `gap` between them. A clipped number would
/// mislead, so each part is shown whole or not at all.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_passage_that_does_not_fit_whole_is_left_out() {
        let passages = ["a\nb", "c\nd", "e"].map(Passage::plain);
        let heights = [1, 2, 3, 4, 5].map(|rows| Prose::new(&passages, 9).cut_to(rows).height());
        assert_eq!(heights, [5, 2, 2, 4, 5]);
    }

    #[test]
    fn the_spaces_in_a_coloured_phrase_do_not_change_the_style() {
        let warning = Span::styled("92 people would starve", theme::WARNING);
        let passage = Passage::styled(&Line::from(vec!["0 left; ".into(), warning.clone()]));
        assert_eq!(passage.lines(80)[0].spans, [Span::raw("0 left; "), warning]);
    }
}
