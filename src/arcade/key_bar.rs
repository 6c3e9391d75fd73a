//! The key bar is the bottom line of the screen. It lists as many of the current keys as will fit.

use ratatui::prelude::*;

use crate::ui::command::{self, Binding};
use crate::ui::keys::Key;
use crate::ui::target::Target;
use crate::ui::theme;
use crate::ui::widgets::is_narrow;

pub const HELP: Binding = Binding::new(&[Key::F1, Key::Char('?')]).in_key_bar("help");

/// The keys that submit, go back and open the help get their room before any others.
const ESSENTIAL: [Key; 3] = [Key::Enter, Key::Esc, Key::F1];
/// The keys that scroll also get their room first, unless the window is narrow.
const SCROLLING: [Key; 2] = [Key::Up, Key::PageUp];

pub struct KeyBar<'a>(pub &'a [Binding]);

impl KeyBar<'_> {
    /// Returns the places of the entries, each with the key that it names.
    pub fn draw(self, area: Rect, buf: &mut Buffer) -> Vec<Target<Key>> {
        let is_essential = |binding: &Binding| {
            binding
                .keys
                .iter()
                .any(|key| ESSENTIAL.contains(key) || SCROLLING.contains(key) && !is_narrow(area))
        };
        let bindings = Vec::from_iter(command::reachable(self.0));
        let essential = bindings.iter().filter(|binding| is_essential(binding));
        let reserved = essential.map(|binding| entry(binding).width()).sum();
        let mut room = usize::from(area.width).saturating_sub(reserved);
        let (mut x, mut targets) = (area.x, Vec::new());
        for binding in bindings.iter().filter(|binding| binding.key_bar.is_some()) {
            let entry = entry(binding);
            if !is_essential(binding) {
                let Some(left) = room.checked_sub(entry.width()) else { continue };
                room = left;
            }
            let place = Rect { x, width: entry.width() as u16, ..area }.intersection(area);
            entry.render(place, buf);
            // In a pair of arrows, each arrow is its own key.
            for (x, key) in (x + 1..).zip(binding.arrows()) {
                targets.push(Target::new(Rect { x, width: 1, ..place }, key));
            }
            targets.push(Target::new(place, binding.keys[0]));
            x += place.width;
        }
        targets
    }
}

/// The key and its words, with a space on each side. It is empty for a binding that is not listed.
fn entry(binding: &Binding) -> Line<'static> {
    let Some(words) = binding.key_bar else { return Line::default() };
    let label = Span::styled(binding.label(), theme::FOCUS);
    Line::from(vec![" ".into(), label, " ".into(), words.into(), " ".into()])
}
