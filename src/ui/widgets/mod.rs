//! The pieces that screens are made of.

mod blocks;
mod column;
mod field;
mod header;
mod lettering;
mod log;
mod picture;
mod prose;
mod render_cache;
mod scroll_bar;
mod scrolling;
mod shape;
mod sprite;
mod stacked_cards;

pub use blocks::{
    card, card_places, fits, framed, inset, is_narrow, panel, rule, section, stacked,
};
pub use column::{SKYLINE, centred_column, column_width};
pub use field::{Field, FieldBox, FieldKind, InputRefusal, LINE_BREAK};
pub use header::Header;
pub use lettering::Lettering;
pub use log::Log;
pub use picture::Picture;
pub use prose::{Passage, Prose, fitting};
pub use render_cache::RenderCache;
pub use scroll_bar::ScrollBar;
pub use scrolling::{ScrollState, Scrolling};
pub use shape::{Extent, Shape};
pub use sprite::Sprite;
pub(crate) use sprite::art;
pub use stacked_cards::{StackedCard, StackedCards};
