//! Key presses, with the differences between keyboards and terminals taken out.

use std::fmt;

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
    /// Only a page reports the mouse wheel. It is bound to scrolling, and to nothing else.
    WheelUp,
    WheelDown,
}

impl Key {
    /// The key for a character and its modifiers. Returns `None` for a combination that the game
    /// does not use.
    pub fn of_char(c: char, ctrl: bool, alt: bool) -> Option<Self> {
        match (ctrl, alt) {
            // Windows reports AltGr as Ctrl and Alt together.
            (false, false) | (true, true) => (!c.is_control()).then_some(Self::Char(c)),
            (false, true) => None,
            // With Caps Lock on, Windows reports a capital.
            (true, false) => Some(match c.to_ascii_lowercase() {
                'h' => Self::Backspace,
                'j' => Self::Enter,
                c => Self::Ctrl(c),
            }),
        }
    }
}

/// The name that the key bar and the help show.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Enter => f.write_str("Enter"),
            Self::Esc => f.write_str("Esc"),
            Self::Tab => f.write_str("Tab"),
            Self::BackTab => f.write_str("Shift-Tab"),
            Self::Backspace => f.write_str("Backspace"),
            Self::Delete => f.write_str("Delete"),
            Self::Left => f.write_str("←"),
            Self::Right => f.write_str("→"),
            Self::Up => f.write_str("↑"),
            Self::Down => f.write_str("↓"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            Self::Home => f.write_str("Home"),
            Self::End => f.write_str("End"),
            Self::F1 => f.write_str("F1"),
            Self::WheelUp | Self::WheelDown => f.write_str("the wheel"),
        }
    }
}

/// A movement through a list or a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Up,
    Down,
    PageUp,
    PageDown,
    First,
    Last,
}

impl Step {
    /// The position that this step leads to from `position`. The result is within `0..=last`.
    pub fn from(self, position: usize, page: usize, last: usize) -> usize {
        let position = position.min(last);
        let target = match self {
            Self::Up => position.saturating_sub(1),
            Self::Down => position.saturating_add(1),
            Self::PageUp => position.saturating_sub(page),
            Self::PageDown => position.saturating_add(page),
            Self::First => 0,
            Self::Last => last,
        };
        target.min(last)
    }

    /// The key that makes this step.
    pub fn key(self) -> Key {
        match self {
            Self::Up => Key::Up,
            Self::Down => Key::Down,
            Self::PageUp => Key::PageUp,
            Self::PageDown => Key::PageDown,
            Self::First => Key::Home,
            Self::Last => Key::End,
        }
    }

    pub fn reversed(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::PageUp => Self::PageDown,
            Self::PageDown => Self::PageUp,
            Self::First => Self::Last,
            Self::Last => Self::First,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn caps_lock_does_not_change_a_chord() {
        assert_eq!(Key::of_char('C', true, false), Some(Key::Ctrl('c')));
    }
}
