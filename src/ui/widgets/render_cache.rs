//! A copy of part of a frame, which later frames can reuse instead of drawing it again.

use ratatui::buffer::Cell;
use ratatui::prelude::*;

pub struct RenderCache {
    window: Rect,
    area: Rect,
    rows: Vec<Vec<Cell>>,
}

impl RenderCache {
    pub fn of(area: Rect, buf: &Buffer) -> Self {
        let cells_of = |row: Rect| row.positions().map(|place| buf[place].clone()).collect();
        Self { window: buf.area, area, rows: area.rows().map(cells_of).collect() }
    }

    /// Whether the copy was taken of this same `area`, in a window of the same size.
    pub fn is_of(&self, area: Rect, buf: &Buffer) -> bool {
        self.area == area && self.window == buf.area
    }
}

impl Widget for &RenderCache {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (row, cells) in area.rows().zip(&self.rows) {
            let start = buf.index_of(row.x, row.y);
            buf.content[start..][..cells.len()].clone_from_slice(cells);
        }
    }
}
