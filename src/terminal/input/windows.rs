//! Input on Windows. The console delivers whole events, so crossterm's reader needs no help.

use std::io;
use std::time::Instant;

use crossterm::event;

use super::console::ConsoleKeys;
use crate::input::Event;

pub struct Input {
    keys: ConsoleKeys,
}

impl Input {
    pub fn new() -> io::Result<Self> {
        Ok(Self { keys: ConsoleKeys::default() })
    }

    /// Waits for an event. The list is empty if there was none by the `deadline`.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<Vec<Event>> {
        loop {
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if !left.map_or(Ok(true), event::poll)? {
                return Ok(Vec::new());
            }
            let event = match event::read()? {
                event::Event::Key(key) => self.keys.read(key).map(Event::Key),
                event::Event::Paste(text) => Some(Event::Paste(text)),
                event::Event::Resize(..) => Some(Event::Resize),
                _ => None,
            };
            if let Some(event) = event {
                return Ok(vec![event]);
            }
        }
    }

    /// Windows has no job control.
    pub fn suspend(&self) {}

    pub fn until_in_foreground<T>(&mut self, away: impl FnOnce(&Self) -> T) -> T {
        away(self)
    }
}

pub fn is_in_background() -> bool {
    false
}

pub fn survive_file_size_limits() {}
