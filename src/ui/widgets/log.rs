//! A fixed text together with its scroll position, kept from frame to frame.

use ratatui::prelude::*;

use super::prose::{Passage, Prose};
use super::scrolling::{ScrollState, Scrolling};

pub struct Log {
    pub state: ScrollState,
    passages: Vec<Passage>,
    /// The text as it was last wrapped. Wrapping ten reports takes as long as the rest of a frame,
    /// so it is repeated only when the width changes.
    wrapped: Prose,
}

impl Log {
    pub fn from_top(passages: Vec<Passage>) -> Self {
        Self { state: ScrollState::default(), passages, wrapped: Prose::new([], 0) }
    }

    pub fn from_end(passages: Vec<Passage>) -> Self {
        Self { state: ScrollState::at_end(), ..Self::from_top(passages) }
    }

    /// The text as it is drawn in an area this wide, whose last column is the scrollbar's.
    pub fn wrapped(&mut self, width: u16) -> &Prose {
        let width = width.saturating_sub(1).max(1);
        if self.wrapped.width != width {
            self.wrapped = Prose::new(&self.passages, width);
        }
        &self.wrapped
    }

    /// Draws the text in `area`, and the scrollbar in the column beyond it. That leaves a space
    /// between them, so that an arrow is not read as part of a number.
    pub fn render_with_bar_in_margin(&mut self, area: Rect, buf: &mut Buffer) {
        self.wrapped(area.width);
        let with_margin = Rect { width: area.width + 1, ..area }.intersection(buf.area);
        Scrolling(&self.wrapped).render(with_margin, buf, &mut self.state);
    }
}

impl Widget for &mut Log {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.wrapped(area.width);
        Scrolling(&self.wrapped).render(area, buf, &mut self.state);
    }
}
