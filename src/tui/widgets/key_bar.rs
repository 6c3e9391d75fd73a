//! The bottom line: as many of the keys that work now as fit, and always the one for help.

use ratatui::prelude::*;

use crate::tui::keys::{Binding, HELP};
use crate::tui::theme;

pub struct KeyBar<'a>(pub &'a [Binding]);

impl Widget for KeyBar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let width = |binding: &Binding| binding.label.chars().count() + binding.brief.len() + 3;
        let mut room = usize::from(area.width).saturating_sub(width(&HELP));
        let mut line = Line::default();
        for binding in self.0.iter().filter(|binding| !binding.brief.is_empty()) {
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
