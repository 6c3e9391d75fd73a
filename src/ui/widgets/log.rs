//! A fixed text together with its scroll position, kept from frame to frame.

use std::cell::{RefCell, RefMut};

use ratatui::prelude::*;

use super::prose::{Passage, Prose};
use super::scrolling::{ScrollState, Scrolling};

pub struct Log {
    pub state: ScrollState,
    passages: Vec<Passage>,
    /// The text as it was last wrapped. Wrapping ten reports takes as long as the rest of a frame,
    /// so it is repeated only when the width changes.
    wrapped: RefCell<Option<Prose>>,
}

impl Log {
    pub fn from_top(passages: Vec<Passage>) -> Self {
        Self { state: ScrollState::default(), passages, wrapped: RefCell::default() }
    }

    pub fn from_end(passages: Vec<Passage>) -> Self {
        Self { state: ScrollState::at_end(), ..Self::from_top(passages) }
    }

    /// How many rows would show all of the text, in an area this wide.
    pub fn height_at(&self, width: u16) -> u16 {
        wrap_once(&self.passages, width, &self.wrapped).height()
    }

    /// How many rows of an area of this `size` the end of the text fills.
    pub fn rows_filled_by_end(&self, size: Size) -> u16 {
        let prose = wrap_once(&self.passages, size.width, &self.wrapped);
        prose.height() - prose.first_line_of_end(size.height) as u16
    }
}

impl Widget for &mut Log {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let prose = wrap_once(&self.passages, area.width, &self.wrapped);
        Scrolling(&prose).render(area, buf, &mut self.state);
    }
}

fn wrap_once<'a>(
    passages: &[Passage],
    width: u16,
    cache: &'a RefCell<Option<Prose>>,
) -> RefMut<'a, Prose> {
    let width = width.saturating_sub(1);
    RefMut::map(cache.borrow_mut(), |cache| {
        cache.take_if(|prose| prose.width != width);
        cache.get_or_insert_with(|| Prose::new(passages, width))
    })
}
