//! Commands keep their places. Through all the steps of one screen, a command does not move, and no
//! other command takes its place. The key bar and the buttons are both laid out from this.

use crate::ui::command::{self, Binding};
use crate::ui::keys::Key;

/// The keys that have the same place on every screen.
const COMMON_KEYS: [Key; 2] = [Key::Esc, Key::F1];

pub struct Places {
    /// The commands that the screen lists at one step or another, apart from the main one and those
    /// of the common keys. The most important comes first.
    pub own: Vec<Binding>,
    /// The commands that work now.
    working: Vec<Binding>,
}

impl Places {
    pub fn new(mut own: Vec<Binding>, working: &[Binding]) -> Self {
        own.retain(|place| !place.is_main() && !COMMON_KEYS.contains(&place.keys[0]));
        Self { own, working: command::reachable(working).collect() }
    }

    /// What stands in the main place now. It is what Enter does, wherever Enter does anything.
    pub fn main(&self) -> Option<Binding> {
        self.working.iter().copied().find(Binding::is_main)
    }

    /// What stands in the place of `key` now.
    pub fn of(&self, key: Key) -> Option<Binding> {
        self.working.iter().copied().find(|binding| binding.keys[0] == key && !binding.is_main())
    }
}
