//! A one-line text field, and the box that a form draws around any of its fields.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Padding, Paragraph};
use tui_input::{Input, InputRequest};

use super::framed;
use crate::text::number::trimmed;
use crate::text::{INPUT_LIMIT, MAX_INPUT_BYTES};
use crate::tui::keys::Key;
use crate::tui::theme;

#[derive(Default)]
pub struct Field {
    input: Input,
    /// Typing replaces a selected value.
    is_selected: bool,
}

/// Why typed or pasted text was not taken. The field is then as it was.
#[derive(Debug, thiserror::Error)]
pub enum InputRefusal {
    #[error("That is too long: a field holds at most {INPUT_LIMIT}.")]
    TooLong,
    #[error("That paste holds a line break or a control character, so none of it was entered.")]
    ControlCharacter,
}

impl Field {
    pub fn holding(value: impl ToString) -> Self {
        Self { input: Input::new(value.to_string()), is_selected: false }
    }

    pub fn suggesting(value: impl ToString) -> Self {
        Self { is_selected: true, ..Self::holding(value) }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn select(&mut self) {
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

    pub fn paste(&mut self, text: &str) -> Result<(), InputRefusal> {
        match trimmed(text) {
            _ if text.len() > MAX_INPUT_BYTES => Err(InputRefusal::TooLong),
            text if text.contains(char::is_control) => Err(InputRefusal::ControlCharacter),
            text => self.insert(text),
        }
    }

    fn insert(&mut self, text: &str) -> Result<(), InputRefusal> {
        if std::mem::take(&mut self.is_selected) {
            self.input.reset();
        }
        if self.text().len() + text.len() > MAX_INPUT_BYTES {
            return Err(InputRefusal::TooLong);
        }
        for c in text.chars() {
            self.input.handle(InputRequest::InsertChar(c));
        }
        Ok(())
    }

    /// Returns where the cursor belongs, if this field has the focus.
    pub fn render(&self, frame: FieldFrame, area: Rect, buf: &mut Buffer) -> Option<Position> {
        let inner = frame.render(area, buf);
        // The last column is the cursor's. Widths are in cells, of which `界` takes two.
        let room = usize::from(inner.width.saturating_sub(1));
        let scroll = if frame.has_focus { self.input.visual_scroll(room) } else { 0 };
        let style =
            if self.is_selected && frame.has_focus { theme::SELECTED } else { theme::STRONG };
        Paragraph::new(Span::styled(self.text(), style))
            .scroll((0, scroll as u16))
            .render(inner, buf);
        let column = self.input.visual_cursor().saturating_sub(scroll) as u16;
        frame.has_focus.then_some(Position::new(inner.x + column, inner.y))
    }
}

#[derive(Clone, Copy)]
pub struct FieldFrame<'a> {
    pub title: &'a str,
    pub hint: &'a str,
    pub has_focus: bool,
    pub is_bad: bool,
}

impl FieldFrame<'_> {
    pub const HEIGHT: u16 = 3;

    /// Returns the area inside.
    pub fn render(self, area: Rect, buf: &mut Buffer) -> Rect {
        let label = |text: &str, style| {
            let gap = if text.len() + 4 <= area.width.into() { " " } else { "" };
            Span::styled(format!("{gap}{text}{gap}"), style)
        };
        // The focus shows in the weight of the line, and a bad value by a mark, not by colour alone.
        let block = match self.has_focus {
            true => Block::bordered().border_type(BorderType::Thick).border_style(theme::ACCENT),
            false => Block::bordered().border_type(BorderType::Rounded).border_style(theme::BORDER),
        };
        let block = block
            .title(label(self.title, if self.has_focus { theme::FOCUS } else { theme::HEADING }))
            .title_bottom(label(self.hint, Style::reset()))
            .padding(Padding::new(1, 2, 0, 0));
        let inner = framed(block, area, buf);
        if self.is_bad {
            Span::styled("✗", theme::ALARM)
                .render(Rect { x: inner.right(), width: 1, ..inner }, buf);
        }
        inner
    }
}
