//! Turns the Windows console's key events into keys. It is tested on every platform.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::ui::keys::Key;

#[derive(Default)]
pub struct ConsoleKeys {
    /// The symbols whose keys are down.
    held: Vec<char>,
}

impl ConsoleKeys {
    /// The console pastes a symbol that the keyboard lacks, such as `–`, as if it were typed with Alt
    /// and the keypad. The symbol then arrives only with the release of Alt. So the release of a
    /// symbol that was never pressed counts as a key.
    pub fn read(&mut self, event: KeyEvent) -> Option<Key> {
        let symbol = event.code.as_char().filter(|&c| is_symbol(c));
        let was_held = self.held.iter().any(|&held| Some(held) == symbol);
        self.held.retain(|&held| Some(held) != symbol);
        if !event.is_release() {
            self.held.extend(symbol);
            return key_of(event);
        }
        symbol.filter(|_| !was_held).map(Key::Char)
    }
}

/// Letters and ASCII are left out, because a key can be released as another character than it was
/// pressed as. On a French keyboard, `2` is released as `é` if Shift is let go first.
fn is_symbol(c: char) -> bool {
    !c.is_ascii() && !c.is_alphabetic() && !c.is_control()
}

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

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind::{self, Press, Release};

    use super::*;

    fn typed(events: &[(KeyEventKind, char)]) -> String {
        let mut keys = ConsoleKeys::default();
        let read = |&(kind, c)| {
            keys.read(KeyEvent::new_with_kind(KeyCode::Char(c), KeyModifiers::NONE, kind))
        };
        events.iter().filter_map(read).map(|key| key.to_string()).collect()
    }

    #[test]
    fn a_dash_that_arrives_with_the_release_of_alt_is_kept() {
        for dash in ['–', '−'] {
            let sale =
                [(Press, ':'), (Release, ':'), (Release, dash), (Press, '4'), (Release, '4')];
            assert_eq!(typed(&sale.repeat(2)), format!(":{dash}4:{dash}4"));
        }
    }

    #[test]
    fn a_key_that_is_pressed_and_released_counts_once() {
        assert_eq!(typed(&[(Press, '–'), (Press, '§'), (Release, '–'), (Release, '§')]), "–§");
        assert_eq!(typed(&[(Press, '2'), (Release, 'é'), (Press, 'A'), (Release, 'a')]), "2A");
    }
}
