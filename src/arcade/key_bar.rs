//! The bottom line: as many of the keys that work now as fit, and always the one for help.

use ratatui::prelude::*;

use crate::ui::command::Binding;
use crate::ui::keys::Key;
use crate::ui::theme;

pub const HELP: Binding = Binding::new(&[Key::F1, Key::Char('?')]).in_key_bar("help");

pub struct KeyBar<'a>(pub &'a [Binding]);

impl Widget for KeyBar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let width = |binding: &Binding| entry(binding).width();
        let mut room = usize::from(area.width).saturating_sub(width(&HELP));
        let mut line = Line::default();
        for (index, binding) in self.0.iter().enumerate() {
            if self.0[..index].iter().any(|earlier| earlier.keys.contains(&binding.keys[0])) {
                continue;
            }
            if binding.keys != HELP.keys {
                let Some(left) = room.checked_sub(width(binding)) else { continue };
                room = left;
            }
            line.extend(entry(binding));
        }
        line.render(area, buf);
    }
}

/// The key and its words, with a space on each side. It is empty for a binding that is not listed.
fn entry(binding: &Binding) -> Line<'static> {
    let Some(words) = binding.key_bar else { return Line::default() };
    let label = Span::styled(binding.label(), theme::FOCUS);
    Line::from(vec![" ".into(), label, " ".into(), words.into(), " ".into()])
}
