//! How much room a screen has, and how much its parts need.

use ratatui::prelude::*;

use super::blocks::{fits, is_narrow};

/// A screen decides this once for each frame, and its parts choose their forms by it. The shapes
/// are in order from the smallest to the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// Things that usually stand side by side are stacked.
    Narrow,
    /// There is no room for cards, which become lists.
    Compact,
    Standard,
    /// There are rows to spare, so that nothing need move between one choice and the next.
    Tall,
    /// There is room for a table beside the text.
    Large,
}

impl Shape {
    pub fn of(area: Rect) -> Self {
        let least_sizes = [
            (Self::Large, Size::new(120, 33)),
            (Self::Tall, Size::new(80, 28)),
            (Self::Standard, Size::new(80, 21)),
        ];
        match least_sizes.into_iter().find(|&(_, size)| fits(size, area)) {
            Some((shape, _)) => shape,
            None if is_narrow(area) => Self::Narrow,
            None => Self::Compact,
        }
    }
}

/// The rows that a part cannot do without, and the rows that it would like.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    pub least: u16,
    pub wanted: u16,
}

impl Extent {
    pub fn exactly(rows: u16) -> Self {
        Self { least: rows, wanted: rows }
    }

    /// The rows to take out of so many, for a part that has a long form and a short one.
    pub fn within(self, rows: u16) -> u16 {
        if self.wanted <= rows { self.wanted } else { self.least }
    }
}
