//! A page with little on it: a column in the middle, under the skyline if there is room.

use ratatui::prelude::*;

use super::sprite::SKYLINE;
use super::{centred, inset, split_rows};

const WIDTH: u16 = 78;

/// The width of the column that [`card`] gives in `area`.
pub fn card_width(area: Rect) -> u16 {
    inset(area).width.min(WIDTH)
}

/// Returns the column, `height` rows high if `area` allows.
pub fn card(area: Rect, height: u16, buf: &mut Buffer) -> Rect {
    let fits = |scale: &u16| 6 * scale + height <= area.height && 60 * scale <= area.width;
    let skyline = (1..=2).rev().find(fits).map(|scale| SKYLINE.scaled(scale));
    let picture_rows = skyline.map_or(0, |skyline| skyline.size().height + 1);
    let [picture, column] =
        split_rows(centred(area, area.width, picture_rows + height), picture_rows);
    if let Some(skyline) = skyline {
        skyline.render_across(picture, buf);
    }
    centred(column, card_width(area), height)
}
