//! Keys, and the lists of commands that feed key handling, the key bar and the help alike.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// A key press, with the differences between keyboards and terminals taken out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    F1,
}

impl Key {
    pub fn from_event(event: KeyEvent) -> Option<Self> {
        if event.is_release() {
            return None;
        }
        let ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
        let alt = event.modifiers.contains(KeyModifiers::ALT);
        Some(match event.code {
            // Both together are how Windows reports AltGr.
            KeyCode::Char(c) if ctrl == alt && !c.is_control() => Self::Char(c),
            KeyCode::Char('h') if ctrl => Self::Backspace,
            KeyCode::Char('j') if ctrl => Self::Enter,
            KeyCode::Char(c) if ctrl => Self::Ctrl(c),
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Esc,
            KeyCode::Tab => Self::Tab,
            KeyCode::BackTab => Self::BackTab,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::F(1) => Self::F1,
            _ => return None,
        })
    }
}

/// Some keys, and the words for what they do.
#[derive(Clone, Copy)]
pub struct Binding {
    pub keys: &'static [Key],
    pub label: &'static str,
    /// A word or two for the key bar, which leaves the binding out if this is empty.
    pub brief: &'static str,
    pub help: &'static str,
}

/// A binding, and the screen's own name for its effect.
pub struct Command<Action> {
    pub binding: Binding,
    pub action: Action,
}

pub const fn bind(
    keys: &'static [Key],
    label: &'static str,
    brief: &'static str,
    help: &'static str,
) -> Binding {
    Binding { keys, label, brief, help }
}

impl Binding {
    pub const fn to<Action>(self, action: Action) -> Command<Action> {
        Command { binding: self, action }
    }
}

pub fn action_for<Action>(commands: Vec<Command<Action>>, key: Key) -> Option<Action> {
    // Caps Lock changes no command.
    let key = if let Key::Char(c) = key { Key::Char(c.to_ascii_lowercase()) } else { key };
    commands
        .into_iter()
        .find(|command| command.binding.keys.contains(&key))
        .map(|command| command.action)
}

pub fn bindings<Action>(commands: Vec<Command<Action>>) -> Vec<Binding> {
    commands.into_iter().map(|command| command.binding).collect()
}

pub const HELP: Binding =
    bind(&[Key::Char('?'), Key::F1], "?", "help", "Show this help; so does F1");
pub const SCROLL: Binding = bind(
    &[Key::Up, Key::Down, Key::PageUp, Key::PageDown, Key::Home, Key::End],
    "↑↓",
    "scroll",
    "Scroll; so do PgUp, PgDn, Home and End",
);
pub const MOVE: Binding = bind(
    &[
        Key::Up,
        Key::Down,
        Key::Char('k'),
        Key::Char('j'),
        Key::PageUp,
        Key::PageDown,
        Key::Home,
        Key::End,
    ],
    "↑↓",
    "move",
    "Move; so do j, k, PgUp, PgDn, Home and End",
);
pub const SWITCH_FIELD: Binding =
    bind(&[Key::Tab, Key::BackTab], "Tab", "field", "Go to the next field; Shift-Tab goes back");

/// Where one of the [`MOVE`] or [`SCROLL`] keys leads from `position`, within `0..=last`.
pub fn moved(position: usize, key: Key, page: usize, last: usize) -> usize {
    let target = match key {
        Key::Up | Key::Char('k' | 'K') => position.saturating_sub(1),
        Key::PageUp => position.saturating_sub(page),
        Key::PageDown => position + page,
        Key::Home => 0,
        Key::End => last,
        _ => position + 1,
    };
    target.min(last)
}

/// The next of `count` places in a ring, or the one before for Shift-Tab and Left.
pub fn cycled(position: usize, key: Key, count: usize) -> usize {
    let step = if matches!(key, Key::BackTab | Key::Left) { count - 1 } else { 1 };
    (position + step) % count
}
