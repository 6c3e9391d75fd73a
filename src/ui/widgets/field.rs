//! A one-line text field, and the box that a form draws around any of its fields.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Padding, Paragraph};
use tui_input::{Input, InputRequest};

use super::blocks::framed;
use crate::model::spelling::with_plain_line_ends;
use crate::ui::keys::Key;
use crate::ui::number::{folded_to_ascii, trimmed};
use crate::ui::outline::Outline;
use crate::ui::text::MAX_INPUT_BYTES;
use crate::ui::theme;

/// Stands for a pasted line break, which can decide where a code ends.
pub const LINE_BREAK: char = '↵';

#[derive(Default)]
pub struct Field {
    input: Input,
    /// Whether the whole value is selected, so that typing replaces it.
    is_selected: bool,
    kind: FieldKind,
}

/// What a field is meant to hold. A touch screen shows a different keyboard for each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FieldKind {
    #[default]
    Amount,
    /// A seed is a number that may be negative.
    Seed,
    /// This kind takes any letter, and pasted lines.
    Text,
}

/// Why typed or pasted text was refused. The field is left unchanged.
#[derive(Debug, thiserror::Error)]
pub enum InputRefusal {
    #[error("That is too long: a field holds at most {MAX_INPUT_BYTES} bytes.")]
    TooLong,
    #[error("That paste holds a line break or a control character, so none of it was entered.")]
    ControlCharacter,
}

impl Field {
    pub fn for_text() -> Self {
        Self { kind: FieldKind::Text, ..Self::default() }
    }

    pub fn suggesting(value: impl ToString) -> Self {
        Self { input: Input::new(value.to_string()), is_selected: true, kind: FieldKind::Amount }
    }

    pub fn suggesting_seed(seed: i64) -> Self {
        Self { kind: FieldKind::Seed, ..Self::suggesting(seed) }
    }

    pub fn kind(&self) -> FieldKind {
        self.kind
    }

    pub fn is_for_text(&self) -> bool {
        self.kind == FieldKind::Text
    }

    pub fn text(&self) -> String {
        self.input.value().replace(LINE_BREAK, "\n")
    }

    pub fn is_blank(&self) -> bool {
        trimmed(self.input.value()).is_empty()
    }

    pub fn is_cursor_at_start(&self) -> bool {
        self.input.cursor() == 0
    }

    pub fn is_cursor_at_end(&self) -> bool {
        self.input.cursor() == self.input.value().chars().count()
    }

    pub fn select(&mut self) {
        self.input.handle(InputRequest::GoToEnd);
        self.is_selected = true;
    }

    pub fn edit(&mut self, key: Key) -> Result<(), InputRefusal> {
        let request = match key {
            Key::Char(c) => return self.insert(c.encode_utf8(&mut [0; 4])),
            Key::Backspace | Key::Delete if self.is_selected => InputRequest::DeleteLine,
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            _ => return Ok(()),
        };
        self.is_selected = false;
        self.input.handle(request);
        Ok(())
    }

    pub fn paste(&mut self, pasted: &str) -> Result<(), InputRefusal> {
        let mut text = trimmed(pasted).to_owned();
        if self.is_for_text() {
            text = with_plain_line_ends(&text)
                .replace('\n', &LINE_BREAK.to_string())
                .replace('\t', " ");
        }
        if pasted.len() > MAX_INPUT_BYTES {
            Err(InputRefusal::TooLong)
        } else if text.contains(char::is_control) {
            Err(InputRefusal::ControlCharacter)
        } else if text.is_empty() {
            Ok(())
        } else {
            // A text field holds one code, so a second paste is a correction of the first.
            self.is_selected |= self.is_for_text();
            self.insert(&text)
        }
    }

    fn insert(&mut self, text: &str) -> Result<(), InputRefusal> {
        let kept = if self.is_selected { 0 } else { self.input.value().len() };
        if kept + text.len() > MAX_INPUT_BYTES {
            return Err(InputRefusal::TooLong);
        }
        if std::mem::take(&mut self.is_selected) {
            self.input.reset();
        }
        for c in folded_to_ascii(text).chars() {
            self.input.handle(InputRequest::InsertChar(c));
        }
        Ok(())
    }

    fn has_stray_letter(&self) -> bool {
        let is_numeral = |c: char| c.is_ascii_digit() || "+-, ".contains(c);
        !self.is_for_text() && !self.input.value().chars().all(is_numeral)
    }

    /// This is not a `Widget`, because it needs the `Frame` to place the cursor.
    pub fn draw(&self, mut around: FieldBox, frame: &mut Frame, area: Rect) -> Outline {
        around.is_bad |= self.has_stray_letter();
        let inner = around.inner(area);
        frame.render_widget(around, area);
        // The last column is kept for the cursor. Widths are in cells, and a character such as `界`
        // takes two.
        let room = usize::from(inner.width.saturating_sub(1));
        let scroll = if around.has_focus { self.input.visual_scroll(room) } else { 0 };
        let shows_selection =
            self.is_selected && around.has_focus && !self.input.value().is_empty();
        let style = if shows_selection { theme::SELECTED } else { theme::STRONG };
        let text = Span::styled(self.input.value(), style);
        frame.render_widget(Paragraph::new(text).scroll((0, scroll as u16)), inner);
        if around.has_focus {
            let column = self.input.visual_cursor().saturating_sub(scroll) as u16;
            frame.set_cursor_position(Position::new(inner.x + column, inner.y));
        }
        Outline::of_parts([area]).with_selected(shows_selection.then_some(inner))
    }
}

#[derive(Clone, Copy, Default)]
pub struct FieldBox<'a> {
    pub title: &'a str,
    /// The most that may be entered, which is shown beside the title.
    pub limit: &'a str,
    pub hint: &'a str,
    pub has_focus: bool,
    pub is_bad: bool,
}

impl FieldBox<'_> {
    pub const HEIGHT: u16 = 3;

    /// Leaves a column on the right for the mark of a bad value.
    pub fn inner(&self, area: Rect) -> Rect {
        Block::bordered().padding(Padding::new(1, 2, 0, 0)).inner(area)
    }
}

impl Widget for FieldBox<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let label = |text: &str, beside: &str, style| {
            let width = text.chars().count() + beside.chars().count();
            let gap = if !text.is_empty() && width + 6 <= area.width.into() { " " } else { "" };
            Line::from(Span::styled(format!("{gap}{text}{gap}"), style))
        };
        // The focus has a thicker border, and a bad value has a mark, so that neither depends on
        // colour.
        let (border, border_style, title_style) = if self.has_focus {
            (BorderType::Thick, theme::ACCENT, theme::FOCUS)
        } else {
            (BorderType::Rounded, theme::BORDER, theme::HEADING)
        };
        let block = Block::bordered().border_type(border).border_style(border_style);
        // A limit that would touch the title takes the place of the hint.
        let block = if self.title.len() + self.limit.len() + 2 < area.width.into() {
            block
                .title(label(self.title, self.limit, title_style))
                .title(label(self.limit, self.title, theme::MUTED).right_aligned())
                .title_bottom(label(self.hint, "", Style::reset()))
        } else {
            let limit = label(self.limit, "", theme::MUTED);
            block.title(label(self.title, "", title_style)).title_bottom(limit)
        };
        let inside = framed(&block, area, buf);
        if self.is_bad {
            Line::from(Span::styled("✗ ", theme::ALARM)).right_aligned().render(inside, buf);
        }
    }
}
