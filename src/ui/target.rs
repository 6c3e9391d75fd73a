//! The places on a screen that respond to a tap or a click.
//!
//! A screen notes them while it draws. Each holds one of the screen's ordinary actions, so a tap
//! ends in the same `update` as a key does. Only the web page reports taps.

use ratatui::layout::{Position, Rect};

use super::keys::Key;

#[derive(Clone, Copy)]
pub struct Target<A> {
    pub area: Rect,
    pub action: A,
}

/// Where the help or a popup was drawn, and the keys that its parts stand for.
pub struct Overlay {
    pub area: Rect,
    pub targets: Vec<Target<Key>>,
}

/// A target for each of `areas`. `action` is given the area's index.
pub fn targets<A>(
    areas: impl IntoIterator<Item = Rect>,
    action: impl Fn(usize) -> A,
) -> Vec<Target<A>> {
    let target = |(index, area)| Target { area, action: action(index) };
    areas.into_iter().enumerate().map(target).collect()
}

pub fn find<A: Copy>(targets: &[Target<A>], position: Position) -> Option<A> {
    targets.iter().find(|target| target.area.contains(position)).map(|target| target.action)
}
