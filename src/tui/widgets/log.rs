//! Scrollable text. It is wrapped once for a width, and a frame draws only the lines in view.

use std::cell::{Cell, RefCell};

use ratatui::prelude::*;
use ratatui::widgets::{Block, Scrollbar, ScrollbarOrientation, ScrollbarState};

use super::{Passage, Prose, framed};
use crate::tui::keys::{self, Key};
use crate::tui::theme;

pub struct Log {
    passages: Vec<Passage>,
    /// The first line in view. `None` keeps to the end, whatever the window's size.
    top: Option<usize>,
    // Drawing takes `&self`, so what it learns about the window is kept in cells.
    wrapped: RefCell<Wrapped>,
    rows_in_view: Cell<usize>,
}

#[derive(Default)]
struct Wrapped {
    width: u16,
    prose: Prose,
}

impl Log {
    pub fn from_top(passages: Vec<Passage>) -> Self {
        Self { top: Some(0), ..Self::from_end(passages) }
    }

    pub fn from_end(passages: Vec<Passage>) -> Self {
        Self { passages, top: None, wrapped: RefCell::default(), rows_in_view: Cell::default() }
    }

    pub fn scroll(&mut self, key: Key) {
        let page = self.rows_in_view.get().saturating_sub(1).max(1);
        let top = keys::moved(self.first_in_view(), key, page, self.last_top());
        if top != self.first_in_view() {
            self.top = (top < self.last_top()).then_some(top);
        }
    }

    /// How many lines the text takes at `width`.
    pub fn height_at(&self, width: u16) -> u16 {
        let mut wrapped = self.wrapped.borrow_mut();
        if wrapped.width != width {
            *wrapped = Wrapped { width, prose: Prose::new(&self.passages, width) };
        }
        wrapped.prose.height()
    }

    /// Whether the last frame showed only a part.
    pub fn overflows(&self) -> bool {
        self.last_top() > 0
    }

    /// Draws the text inside `frame`, with a scrollbar on its right edge if there is more.
    pub fn render(&self, frame: Block, area: Rect, buf: &mut Buffer) {
        let inner = framed(frame, area, buf);
        self.height_at(inner.width);
        self.rows_in_view.set(inner.height.into());
        self.wrapped.borrow().prose.render_from(self.first_in_view(), inner, buf);

        if self.overflows() && !inner.is_empty() {
            let mut position =
                ScrollbarState::new(self.last_top() + 1).position(self.first_in_view());
            let track = Rect { y: inner.y, height: inner.height, ..area };
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .track_symbol(Some("│"))
                .thumb_symbol("┃")
                .style(theme::BORDER)
                .thumb_style(theme::FOCUS)
                .render(track, buf, &mut position);
        }
    }

    fn first_in_view(&self) -> usize {
        self.top.unwrap_or(usize::MAX).min(self.last_top())
    }

    fn last_top(&self) -> usize {
        usize::from(self.wrapped.borrow().prose.height()).saturating_sub(self.rows_in_view.get())
    }
}
