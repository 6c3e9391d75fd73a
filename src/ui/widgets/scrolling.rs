//! Text that scrolls. The widget borrows the text, and the position lives in a separate state.

use ratatui::prelude::*;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState};

use super::prose::Prose;
use crate::ui::keys::Step;
use crate::ui::target::Target;
use crate::ui::theme;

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
    /// Where the scrollbar was in the last frame, if there was one.
    bar: Option<Rect>,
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

    /// The scrollbar's two arrows.
    pub fn targets<A>(&self, up: A, down: A) -> Vec<Target<A>> {
        let Some(bar) = self.bar else { return Vec::new() };
        let arrow = |y, action| Target { area: Rect { y, height: 1, ..bar }, action };
        vec![arrow(bar.y, up), arrow(bar.bottom() - 1, down)]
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
        state.bar = None;
        state.rows_in_view = area.height.into();
        let scrolled = state.scrolled.min(hidden);
        if state.rests_at_end && scrolled == 0 {
            // The newest lines need no scrollbar, and do not begin in the middle of a sentence.
            return prose.render_from(prose.first_line_of_end(area.height), area, buf);
        }
        let first = if state.rests_at_end { hidden - scrolled } else { scrolled };
        prose.render_from(first, area, buf);
        if hidden > 0 && !area.is_empty() {
            state.bar = area.columns().next_back();
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .track_symbol(Some("│"))
                .thumb_symbol("┃")
                .style(theme::BORDER)
                .thumb_style(theme::FOCUS)
                .render(area, buf, &mut ScrollbarState::new(hidden + 1).position(first));
        }
    }
}
