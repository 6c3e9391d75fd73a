//! A picture is a grid of pixels. Each terminal cell shows two of them, one above the other.

use std::ops::Range;

use ratatui::buffer::Cell;
use ratatui::prelude::*;

use crate::ui::palette::Ink;

/// Pixels are placed by signed numbers from the upper left, and what falls outside is cut off.
pub struct Picture {
    pub width: i32,
    pub height: i32,
    /// `None` shows the terminal's own background.
    pixels: Vec<Option<Ink>>,
    /// Whether every pixel is painted, so that the terminal's background never shows.
    is_opaque: bool,
}

impl Picture {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, pixels: vec![None; (width * height) as usize], is_opaque: false }
    }

    /// A picture that fills `area`. The caller must paint every pixel.
    pub fn filling(area: Rect) -> Self {
        Self { is_opaque: true, ..Self::new(area.width.into(), 2 * i32::from(area.height)) }
    }

    /// The size in terminal cells.
    pub fn size(&self) -> Size {
        Size::new(self.width as u16, (self.height as u16).div_ceil(2))
    }

    #[inline]
    pub fn get(&self, x: i32, y: i32) -> Option<Ink> {
        self.pixels[self.index(x, y)?]
    }

    #[inline]
    pub fn set(&mut self, x: i32, y: i32, ink: Ink) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = Some(ink);
        }
    }

    /// Calls `ink` for each pixel of a rectangle. A pixel for which it returns `None` is left as it
    /// was.
    pub fn paint(
        &mut self,
        columns: Range<i32>,
        rows: Range<i32>,
        ink: impl Fn(i32, i32) -> Option<Ink>,
    ) {
        for y in rows.start.max(0)..rows.end.min(self.height) {
            for x in columns.start.max(0)..columns.end.min(self.width) {
                let pixel = &mut self.pixels[(y * self.width + x) as usize];
                *pixel = ink(x, y).or(*pixel);
            }
        }
    }

    pub fn scaled(&self, scale: u16) -> Self {
        let scale = i32::from(scale);
        let mut scaled = Self::new(self.width * scale, self.height * scale);
        scaled.paint(0..scaled.width, 0..scaled.height, |x, y| self.get(x / scale, y / scale));
        scaled
    }

    /// The picture enlarged as many times as fits in `room`, but at most `largest` times.
    pub fn fitted(&self, room: Size, largest: u16) -> Self {
        let across = i32::from(room.width) / self.width.max(1);
        let down = 2 * i32::from(room.height) / self.height.max(1);
        self.scaled((across.min(down) as u16).clamp(1, largest))
    }

    #[inline]
    fn render_pair(&self, upper: Option<Ink>, lower: Option<Ink>, cell: &mut Cell) {
        match (upper, lower) {
            (None, None) => cell,
            (Some(upper), None) => cell.set_symbol("▀").set_fg(upper.into()),
            (None, Some(lower)) => cell.set_symbol("▄").set_fg(lower.into()),
            // A space is a third of the bytes of a block, and no font leaves gaps around it.
            (Some(upper), Some(lower)) if upper == lower && self.is_opaque => {
                cell.set_bg(lower.into())
            }
            (Some(upper), Some(lower)) if upper == lower => {
                cell.set_symbol("█").set_fg(upper.into())
            }
            // This uses `▄` and not `▀`, because some fonts leave a thin line of background above
            // `▀`.
            (Some(upper), Some(lower)) => {
                cell.set_symbol("▄").set_fg(lower.into()).set_bg(upper.into())
            }
        };
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y))
            .then_some((y * self.width + x) as usize)
    }
}

/// The picture is drawn in the middle of the area.
impl Widget for &Picture {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // A picture too large for its area loses its edges.
        let area = area.intersection(buf.area);
        let left = (self.width - i32::from(area.width)) / 2;
        let top = (i32::from(self.size().height) - i32::from(area.height) - 1) / 2;
        for (y, row) in (top..).zip(area.rows().filter(|row| !row.is_empty())) {
            let start = buf.index_of(row.x, row.y);
            for (x, cell) in (left..).zip(&mut buf.content[start..][..row.width.into()]) {
                self.render_pair(self.get(x, 2 * y), self.get(x, 2 * y + 1), cell);
            }
        }
    }
}
