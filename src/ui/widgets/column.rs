//! The layout of a screen with little on it: a column in the middle, under the skyline if there is room.

use ratatui::prelude::*;

use super::blocks::inset;
use super::sprite::{Sprite, art};

pub const SKYLINE: Sprite = art!("skyline");
const WIDTH: u16 = 78;

/// The width of the column that [`centred_column`] returns.
pub fn column_width(area: Rect) -> u16 {
    inset(area).width.min(WIDTH)
}

/// Returns the column, `height` rows high if `area` allows.
pub fn centred_column(area: Rect, height: u16, buf: &mut Buffer) -> Rect {
    let fits =
        |scale: &u16| 6 * scale + height <= area.height && (*scale == 1 || area.width >= 120);
    let scale = (1..=2).rev().find(fits).unwrap_or(0);
    let rows = Layout::vertical([6 * scale, height]).flex(layout::Flex::Center);
    let [horizon, column] = area.layout(&rows);
    if scale > 0 {
        SKYLINE.across(area.width, scale).render(Rect { height: 5 * scale, ..horizon }, buf);
    }
    inset(column).centered_horizontally(Constraint::Max(WIDTH))
}
