//! A die with its pips.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType};

use crate::ui::animation::Progress;
use crate::ui::theme;
use crate::ui::widgets::{Sprite, art};

const LARGE_PIP: Sprite = art!("pip");
/// The faces that a tumbling die shows in turn. On a real die, each is next to the one before it.
const TUMBLE: [u32; 6] = [1, 2, 3, 6, 5, 4];

pub struct Die {
    /// This is `None` before the first roll.
    pub face: Option<u32>,
    pub is_large: bool,
}

impl Die {
    /// The face that is on top while the die is still rolling towards `face`.
    pub fn tumbling(face: u32, progress: Progress) -> u32 {
        let place = TUMBLE.iter().position(|&other| other == face).unwrap_or(0);
        TUMBLE[(place + progress.between(3, 0) as usize) % TUMBLE.len()]
    }

    pub fn size(&self) -> Size {
        if self.is_large { Size::new(22, 10) } else { Size::new(11, 5) }
    }

    fn pips(&self) -> [&'static str; 3] {
        match self.face {
            None => ["   ", " ? ", "   "],
            Some(1) => ["   ", " ● ", "   "],
            Some(2) => ["●  ", "   ", "  ●"],
            Some(3) => ["●  ", " ● ", "  ●"],
            Some(4) => ["● ●", "   ", "● ●"],
            Some(5) => ["● ●", " ● ", "● ●"],
            Some(_) => ["● ●", "● ●", "● ●"],
        }
    }
}

impl Widget for Die {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Size { width, height } = self.size();
        let area = area.centered(Constraint::Length(width), Constraint::Length(height));
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme::STRONG)
            .render(area, buf);

        let (pip, gap) = if self.is_large { (Size::new(4, 2), 2) } else { (Size::new(1, 1), 1) };
        for (row, marks) in (0..).zip(self.pips()) {
            for (column, mark) in (0..).zip(marks.chars()) {
                let x = area.x + 3 + column * (pip.width + gap);
                let y = area.y + 1 + row * (pip.height + gap - 1);
                let place = Rect::from((Position::new(x, y), pip)).intersection(area);
                match mark {
                    '●' if self.is_large => LARGE_PIP.picture().render(place, buf),
                    _ => {
                        Line::styled(mark.to_string(), theme::HEADING).centered().render(place, buf)
                    }
                }
            }
        }
    }
}
