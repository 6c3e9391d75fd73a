//! The bar beside a text or a list that has more to see.

use ratatui::prelude::*;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState};

use crate::ui::keys::Step;
use crate::ui::target::Target;
use crate::ui::theme;

const UP: &str = "▲";
const DOWN: &str = "▼";
const THUMB: &str = "┃";
/// ratatui's `Scrollbar` needs a row for each arrow and one for the track.
const LEAST_ROWS_FOR_A_TRACK: u16 = 3;

/// It counts lines of a text, or items of a list.
pub struct ScrollBar {
    /// How many are out of view, above and below together. If none is, no bar is drawn.
    pub hidden: usize,
    /// How many are out of view above.
    pub above: usize,
}

impl ScrollBar {
    /// Draws the bar in the last column of `area`, and returns its parts. An arrow takes one step,
    /// and the track turns a page.
    pub fn draw(self, area: Rect, buf: &mut Buffer) -> Vec<Target<Step>> {
        let column = area.columns().next_back().filter(|_| self.hidden > 0 && !area.is_empty());
        let Some(column) = column else { return Vec::new() };
        if column.height < LEAST_ROWS_FOR_A_TRACK {
            self.draw_arrows_alone(column, buf);
        } else {
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(Some(UP))
                .end_symbol(Some(DOWN))
                .track_symbol(Some("│"))
                .thumb_symbol(THUMB)
                .style(theme::BORDER)
                .thumb_style(theme::FOCUS)
                .render(
                    column,
                    buf,
                    &mut ScrollbarState::new(self.hidden + 1).position(self.above),
                );
        }
        parts_of(column, buf)
    }

    fn draw_arrows_alone(&self, column: Rect, buf: &mut Buffer) {
        if self.above > 0 {
            buf.set_string(column.x, column.top(), UP, theme::BORDER);
        }
        if self.above < self.hidden {
            buf.set_string(column.x, column.bottom() - 1, DOWN, theme::BORDER);
        }
    }
}

/// `Scrollbar` does not say where it has put its thumb, so the parts are read from the drawing.
fn parts_of(column: Rect, buf: &Buffer) -> Vec<Target<Step>> {
    let (mut parts, mut page) = (Vec::new(), Step::PageUp);
    for cell in column.rows() {
        let step = match buf[cell.as_position()].symbol() {
            UP => Step::Up,
            DOWN => Step::Down,
            THUMB => {
                page = Step::PageDown;
                continue;
            }
            " " => continue,
            _ => page,
        };
        parts.push(Target::new(cell, step).repeating());
    }
    parts
}
