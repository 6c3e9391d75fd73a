//! Scrollable text. Like the state of a `StatefulWidget`, it is kept from frame to frame.

use ratatui::prelude::*;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState};

use super::prose::{Passage, Prose};
use crate::ui::keys::Step;
use crate::ui::theme;

pub struct Log {
    passages: Vec<Passage>,
    /// Whether it rests at its end, whatever the window's size, or at its top.
    rests_at_end: bool,
    /// Lines away from where it rests.
    scrolled: usize,
    /// Wrapping ten reports takes as long as all the rest of a frame, so it is done once a width.
    wrapped: Option<Prose>,
    /// As last drawn. Only scrolling reads it.
    rows_in_view: usize,
}

impl Log {
    pub fn from_top(passages: Vec<Passage>) -> Self {
        Self { passages, rests_at_end: false, scrolled: 0, wrapped: None, rows_in_view: 0 }
    }

    pub fn from_end(passages: Vec<Passage>) -> Self {
        Self { rests_at_end: true, ..Self::from_top(passages) }
    }

    pub fn push(&mut self, passage: Passage) {
        self.passages.push(passage);
        self.wrapped = None;
    }

    pub fn is_at_rest(&self) -> bool {
        self.scrolled == 0
    }

    /// Whether some of the text was out of view when it was last drawn.
    pub fn can_scroll(&self) -> bool {
        self.wrapped.as_ref().is_some_and(|prose| usize::from(prose.height()) > self.rows_in_view)
    }

    pub fn scroll(&mut self, step: Step) {
        let hidden = |prose: &Prose| usize::from(prose.height()).saturating_sub(self.rows_in_view);
        let step = if self.rests_at_end { step.reversed() } else { step };
        let page = self.rows_in_view.saturating_sub(1).max(1);
        self.scrolled =
            step.from(self.scrolled, page, self.wrapped.as_ref().map_or(usize::MAX, hidden));
    }

    /// How many rows would show all of it, in an area this wide.
    pub fn height_at(&mut self, width: u16) -> u16 {
        self.wrapped_for(width).height()
    }

    /// The last column is the scrollbar's.
    fn wrapped_for(&mut self, width: u16) -> &Prose {
        let width = width.saturating_sub(1);
        self.wrapped.take_if(|prose| prose.width != width);
        self.wrapped.get_or_insert_with(|| Prose::new(&self.passages, width))
    }
}

impl Widget for &mut Log {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.rows_in_view = area.height.into();
        let hidden = usize::from(self.height_at(area.width).saturating_sub(area.height));
        let scrolled = self.scrolled.min(hidden);
        let is_up_to_date = self.rests_at_end && scrolled == 0;
        let first = if self.rests_at_end { hidden - scrolled } else { scrolled };
        let prose = self.wrapped_for(area.width);
        // A log that rests at its end does not begin in the middle of a sentence.
        let start = prose.passage_start_from(first).filter(|_| is_up_to_date);
        prose.render_from(start.unwrap_or(first), area, buf);
        // At its end it shows what is newest, and there is nothing below to point to.
        if hidden > 0 && !is_up_to_date && !area.is_empty() {
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .track_symbol(Some("│"))
                .thumb_symbol("┃")
                .style(theme::BORDER)
                .thumb_style(theme::FOCUS)
                .render(area, buf, &mut ScrollbarState::new(hidden + 1).position(first));
        }
    }
}
