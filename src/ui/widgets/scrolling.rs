//! Text that scrolls. The widget borrows the text, and the position lives in a separate state.

use ratatui::prelude::*;

use super::prose::Prose;
use super::scroll_bar::ScrollBar;
use crate::ui::drawn::Drawn;
use crate::ui::keys::Step;
use crate::ui::outline::Outline;
use crate::ui::target::Target;

/// The last column of its area belongs to the scrollbar, so wrap the text one column narrower.
pub struct Scrolling<'a>(pub &'a Prose);

/// By default a text rests at its top.
#[derive(Default)]
pub struct ScrollState {
    rests_at_end: bool,
    /// How many lines the player has scrolled away from where the text rests.
    scrolled: usize,
    /// How many lines were out of view in the last frame. It is `None` before the first frame.
    hidden: Option<usize>,
    rows_in_view: usize,
    /// The parts of the scrollbar in the last frame.
    bar: Vec<Target<Step>>,
}

impl ScrollState {
    /// For a text that grows at its end, and shows its newest lines until the player scrolls back.
    pub fn at_end() -> Self {
        Self { rests_at_end: true, ..Self::default() }
    }

    pub fn is_at_rest(&self) -> bool {
        self.scrolled == 0
    }

    pub fn can_scroll(&self) -> bool {
        self.hidden > Some(0)
    }

    /// The scrollbar, as it was last drawn.
    pub fn drawn(&self) -> Drawn<Step> {
        Drawn::new(self.bar.clone(), Outline::default().with_scroll_bar(&self.bar))
    }

    pub fn scroll(&mut self, step: Step) {
        let step = if self.rests_at_end { step.reversed() } else { step };
        let page = self.rows_in_view.saturating_sub(1).max(1);
        self.scrolled = step.from(self.scrolled, page, self.hidden.unwrap_or(usize::MAX));
    }
}

impl StatefulWidget for Scrolling<'_> {
    type State = ScrollState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ScrollState) {
        let Self(prose) = self;
        let hidden = usize::from(prose.height().saturating_sub(area.height));
        state.hidden = Some(hidden);
        state.rows_in_view = area.height.into();
        let scrolled = state.scrolled.min(hidden);
        let above = if state.rests_at_end { hidden - scrolled } else { scrolled };
        // The newest lines do not begin in the middle of a sentence.
        let shows_newest = state.rests_at_end && scrolled == 0;
        let first = if shows_newest { prose.first_line_of_end(area.height) } else { above };
        prose.render_from(first, area, buf);
        state.bar = ScrollBar { hidden, above }.draw(area, buf);
    }
}
