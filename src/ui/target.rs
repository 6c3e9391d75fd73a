//! The places on a screen that respond to a tap or a click.
//!
//! A screen returns them from `draw`. Each holds one of the screen's ordinary actions, so a tap
//! ends in the same `update` as a key does. Only the web page reports taps.

use ratatui::layout::{Position, Rect};

#[derive(Clone, Copy)]
pub struct Target<A> {
    pub area: Rect,
    pub action: A,
    /// Whether the player may mean to click it several times in quick succession.
    pub repeats: bool,
}

impl<A> Target<A> {
    pub fn new(area: Rect, action: A) -> Self {
        Self { area, action, repeats: false }
    }

    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// Wraps the action, so that a screen can include the targets of one of its parts.
    pub fn map<B>(self, wrap: impl Fn(A) -> B) -> Target<B> {
        Target { area: self.area, action: wrap(self.action), repeats: self.repeats }
    }
}

/// A target for each of `areas`. `action` is given the area's index.
pub fn targets<A>(
    areas: impl IntoIterator<Item = Rect>,
    action: impl Fn(usize) -> A,
) -> Vec<Target<A>> {
    let target = |(index, area)| Target::new(area, action(index));
    areas.into_iter().enumerate().map(target).collect()
}

pub fn find<A: Copy>(targets: &[Target<A>], position: Position) -> Option<Target<A>> {
    targets.iter().find(|target| target.area.contains(position)).copied()
}
