//! Where each part of the atlas's table stands. Lands are its rows, and peoples are its columns.

use ratatui::layout::Rect;

use crate::engine::canyon::{Canyon, Land, People};

const LABEL_WIDTH: u16 = 7;
const HEADING_WIDTH: u16 = "-artisans".len() as u16;

#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Rect,
    /// Narrow columns cannot hold the peoples' names, which then alternate between two rows.
    pub is_narrow: bool,
}

impl Grid {
    pub fn height(is_narrow: bool) -> u16 {
        1 + u16::from(is_narrow) + Land::ALL.len() as u16
    }

    pub fn heading(self, people: People) -> Rect {
        let y = self.area.y + if self.is_narrow { people as u16 % 2 } else { 0 };
        Rect::new(self.left_of(people), y, HEADING_WIDTH, 1).intersection(self.area)
    }

    pub fn row(self, land: Land) -> Rect {
        let y = self.area.y + 1 + u16::from(self.is_narrow) + land as u16;
        Rect { y, height: 1, ..self.area }.intersection(self.area)
    }

    pub fn cell(self, canyon: Canyon) -> Rect {
        let (x, width) = (self.left_of(canyon.people), self.column_width() - 1);
        Rect { x, width, ..self.row(canyon.land) }.intersection(self.area)
    }

    fn left_of(self, people: People) -> u16 {
        let labels = LABEL_WIDTH - u16::from(self.is_narrow);
        self.area.x + labels + people as u16 * self.column_width()
    }

    fn column_width(self) -> u16 {
        if self.is_narrow { 6 } else { 10 }
    }
}
