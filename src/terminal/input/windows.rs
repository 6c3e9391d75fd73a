//! Input on Windows. The console delivers whole events, so crossterm's reader needs no help.

use std::io;
use std::time::Instant;

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};

use crate::input::Event;
use crate::ui::keys::Key;

pub struct Input;

impl Input {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    /// Waits for an event. The list is empty if there was none by the `deadline`.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<Vec<Event>> {
        loop {
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if !left.map_or(Ok(true), event::poll)? {
                return Ok(Vec::new());
            }
            let event = match event::read()? {
                event::Event::Key(key) if !key.is_release() => key_of(key).map(Event::Key),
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

fn key_of(event: KeyEvent) -> Option<Key> {
    let has = |modifier| event.modifiers.contains(modifier);
    Some(match event.code {
        KeyCode::Char(c) => Key::of_char(c, has(KeyModifiers::CONTROL), has(KeyModifiers::ALT))?,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::F(1) => Key::F1,
        _ => return None,
    })
}
