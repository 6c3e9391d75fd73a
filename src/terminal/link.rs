//! How far the terminal is behind, so that a slow link drops frames and does not queue them.
//!
//! A write returns as soon as some buffer on the way has room, which says nothing of the link. So
//! each frame of a motion asks for a receipt. A terminal that never gives one gets every frame.

use std::time::{Duration, Instant};

use crate::terminal::input::Event;

/// More than one, so that a link which is only far away still moves smoothly.
const FRAMES_IN_FLIGHT: u32 = 2;

#[derive(Default)]
pub struct Link {
    awaited: u32,
    gives_receipts: bool,
    last_sent: Option<Instant>,
}

impl Link {
    pub fn is_behind(&self) -> bool {
        self.gives_receipts && self.awaited >= FRAMES_IN_FLIGHT
    }

    pub fn sent(&mut self, now: Instant) {
        (self.awaited, self.last_sent) = (self.awaited.saturating_add(1), Some(now));
    }

    pub fn without_receipts(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        for _ in events.extract_if(.., |event| *event == Event::Receipt) {
            (self.awaited, self.gives_receipts) = (self.awaited.saturating_sub(1), true);
        }
        events
    }

    /// How long it is worth waiting for those still out, if any are.
    pub fn receipts_due_by(&self) -> Option<Instant> {
        let patience = Duration::from_millis(if self.gives_receipts { 2000 } else { 100 });
        self.last_sent.filter(|_| self.awaited > 0).map(|sent| sent + patience)
    }
}
