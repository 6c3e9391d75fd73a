//! The simplest divisions of an area, by arithmetic.
//!
//! `Layout` runs a constraint solver the first time that it meets an area, which would be over half
//! the work of starting. So the first screens use these, and leave `Layout` to the busier ones.

use ratatui::layout::{Margin, Rect};

/// The middle of `area`, as large as asked for if there is room.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    let x = area.x + (area.width - width).div_ceil(2);
    let y = area.y + (area.height - height).div_ceil(2);
    Rect { x, y, width, height }
}

/// The first `rows` of `area`, and the rest.
pub fn split_rows(area: Rect, rows: u16) -> [Rect; 2] {
    let top = Rect { height: rows.min(area.height), ..area };
    [top, Rect { y: top.bottom(), height: area.height - top.height, ..area }]
}

/// The first `columns` of `area`, and the rest.
pub fn split_columns(area: Rect, columns: u16) -> [Rect; 2] {
    let left = Rect { width: columns.min(area.width), ..area };
    [left, Rect { x: left.right(), width: area.width - left.width, ..area }]
}

/// `area` without its first and last column, to line up with the inside of a section.
pub fn inset(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}
