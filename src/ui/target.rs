//! The places on a screen that respond to a tap or a click.
//!
//! A screen notes them while it draws. Each holds one of the screen's ordinary actions, so a tap
//! ends in the same `update` as a key does. Only the web page reports taps.

use ratatui::layout::{Position, Rect};

pub struct Target<A> {
    pub area: Rect,
    pub action: A,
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
