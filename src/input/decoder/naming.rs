//! Names the key that a complete sequence of bytes stands for.

use terminput::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::ESC;
use crate::ui::keys::Key;

/// The keys of the numeric keypad in application mode. Some terminals stay in that mode even when
/// they are told to leave it.
pub fn keypad_key(sequence: &[u8]) -> Option<Key> {
    match sequence {
        [ESC, b'O', b'M'] => Some(Key::Enter),
        // Each key from `*` to `9` is sent as the letter whose code is 64 higher.
        [ESC, b'O', letter @ b'j'..=b'y'] => Some(Key::Char(char::from(letter - 64))),
        _ => None,
    }
}

/// Whether this is a mouse report. Another program may have left mouse reporting switched on.
pub fn is_mouse_report(sequence: &[u8]) -> bool {
    matches!(sequence, [ESC, b'[', b'M', ..] | [ESC, .., b'M' | b'm'])
}

pub fn key_named_by(bytes: &[u8]) -> Option<Key> {
    match terminput::Event::parse_from(bytes) {
        Ok(Some(terminput::Event::Key(key))) if key.kind != KeyEventKind::Release => key_of(key),
        _ => None,
    }
}

fn key_of(event: KeyEvent) -> Option<Key> {
    let has = |modifier| event.modifiers.contains(modifier);
    Some(match event.code {
        KeyCode::Char(c) => Key::of_char(c, has(KeyModifiers::CTRL), has(KeyModifiers::ALT))?,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab if has(KeyModifiers::SHIFT) => Key::BackTab,
        KeyCode::Tab => Key::Tab,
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
