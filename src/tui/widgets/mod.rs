//! The pieces that screens are made of.

mod card;
mod chart;
mod die;
mod field;
mod header;
mod key_bar;
mod log;
mod place;
mod popup;
mod prose;
pub mod sprite;

pub use card::{card, card_width};
pub use chart::{Chart, Column};
pub use die::Die;
pub use field::{Field, FieldFrame, InputRefusal};
pub use header::Header;
pub use key_bar::KeyBar;
pub use log::Log;
pub use place::{centred, inset, split_columns, split_rows};
pub use popup::{Popup, Reply};
pub use prose::{Passage, Prose};

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Borders, Padding};

use super::theme;

/// A titled box.
pub fn panel(title: &str) -> Block<'static> {
    section(title).borders(Borders::ALL).border_type(BorderType::Rounded)
}

/// A titled rule with open sides, so that the text under it can be selected.
pub fn section(title: &str) -> Block<'static> {
    Block::new()
        .borders(Borders::TOP)
        .border_style(theme::BORDER)
        .title(Span::styled(format!(" {title} "), theme::HEADING))
        .padding(Padding::horizontal(1))
}

/// Draws a [`panel`] or a [`section`], and returns the area inside it.
pub fn framed(frame: Block, area: Rect, buf: &mut Buffer) -> Rect {
    let inner = frame.inner(area);
    frame.render(area, buf);
    inner
}
