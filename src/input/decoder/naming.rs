//! The key that some whole bytes stand for.

use terminput::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::ESC;
use crate::ui::keys::Key;

/// What the keypad sends in application mode, which a terminal may be in whatever it is told.
pub fn keypad_key(sequence: &[u8]) -> Option<Key> {
    match sequence {
        [ESC, b'O', b'M'] => Some(Key::Enter),
        // From `*` to `9`, each is sent as the letter 64 further on.
        [ESC, b'O', letter @ b'j'..=b'y'] => Some(Key::Char(char::from(letter - 64))),
        _ => None,
    }
}

/// Some other program may have left the mouse switched on.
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
