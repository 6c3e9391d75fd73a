//! Commands keep their places. Through all the steps of one screen, a command does not move, and no
//! other command takes its place. The key bar and the buttons are both laid out from this.

use crate::ui::command::{self, Binding};
use crate::ui::keys::Key;

/// The keys that have the same place on every screen.
const COMMON_KEYS: [Key; 2] = [Key::Esc, Key::F1];

pub struct Places {
    /// One binding for each key that the screen lists at one step or another, apart from the main one
    /// and the common keys. It has the longest words of that key. The most important comes first.
    pub own: Vec<Binding>,
    /// The commands that work now.
    working: Vec<Binding>,
}

impl Places {
    /// `table` holds all of the screen's bindings, even the disabled ones.
    pub fn new(mut table: Vec<Binding>, working: &[Binding]) -> Self {
        table.retain(|binding| binding.key_bar.is_some() || binding.button.is_some());
        table.retain(|binding| !binding.is_main() && !COMMON_KEYS.contains(&binding.keys[0]));
        table.sort_by_key(|binding| binding.is_minor);
        let mut own: Vec<Binding> = Vec::new();
        for binding in table {
            match own.iter_mut().find(|place| place.keys[0] == binding.keys[0]) {
                Some(place) if binding.key_bar.map(str::len) > place.key_bar.map(str::len) => {
                    place.key_bar = binding.key_bar;
                }
                Some(_) => {}
                None => own.push(binding),
            }
        }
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
