//! Where the parts of a frame are, for a screen reader.
//!
//! A screen returns this from `draw`, together with its [targets](super::target). So nothing depends
//! on how a border or a selection happens to look.

use ratatui::layout::Rect;

use super::target::Target;

#[derive(Clone, Default)]
pub struct Outline {
    /// Each is read whole, so that parts that stand side by side are not read across. Of two that
    /// begin on one row, the one that is listed first is read first.
    pub parts: Vec<Rect>,
    pub selected: Vec<Rect>,
    /// These are not read.
    pub scroll_bars: Vec<Rect>,
}

impl Outline {
    pub fn of_parts(parts: impl IntoIterator<Item = Rect>) -> Self {
        Self { parts: parts.into_iter().collect(), ..Self::default() }
    }

    pub fn with_selected(mut self, selected: Option<Rect>) -> Self {
        self.selected.extend(selected);
        self
    }

    pub fn with_scroll_bar<A>(mut self, bar: &[Target<A>]) -> Self {
        self.scroll_bars.extend(bar.iter().map(|part| part.area));
        self
    }

    pub fn and(mut self, other: Self) -> Self {
        self.parts.extend(other.parts);
        self.selected.extend(other.selected);
        self.scroll_bars.extend(other.scroll_bars);
        self
    }
}
