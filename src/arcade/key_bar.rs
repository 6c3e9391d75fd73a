//! The bottom line: as many of the keys that work now as fit, and always the one for help.

use ratatui::prelude::*;

use crate::ui::command::{Binding, bind};
use crate::ui::keys::Key;
use crate::ui::theme;

pub const HELP: Binding = bind(&[Key::F1, Key::Char('?')], "F1", "help", "");

pub struct KeyBar<'a>(pub &'a [Binding]);

impl Widget for KeyBar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let width = |binding: &Binding| binding.label.chars().count() + binding.brief.len() + 3;
        let mut room = usize::from(area.width).saturating_sub(width(&HELP));
        let mut line = Line::default();
        for (index, binding) in
            self.0.iter().enumerate().filter(|(_, binding)| !binding.brief.is_empty())
        {
            if self.0[..index].iter().any(|earlier| earlier.keys.contains(&binding.keys[0])) {
                continue;
            }
            if binding.label != HELP.label {
                let Some(left) = room.checked_sub(width(binding)) else { continue };
                room = left;
            }
            let label = Span::styled(binding.label, theme::FOCUS);
            line.extend([" ".into(), label, " ".into(), binding.brief.into(), " ".into()]);
        }
        line.render(area, buf);
    }
}
