//! The pieces that screens are made of.

mod blocks;
mod field;
mod header;
mod lettering;
mod log;
mod page;
mod picture;
mod prose;
mod scrolling;
mod sprite;
mod still;

pub use blocks::{card, card_places, fits, framed, inset, panel, section, stacked};
pub use field::{Field, FieldBox, InputRefusal};
pub use header::Header;
pub use lettering::Lettering;
pub use log::Log;
pub use page::{SKYLINE, page, page_width};
pub use picture::Picture;
pub use prose::{Passage, Prose, fitting};
pub use scrolling::{ScrollState, Scrolling};
pub use sprite::Sprite;
pub(crate) use sprite::art;
pub use still::Still;
