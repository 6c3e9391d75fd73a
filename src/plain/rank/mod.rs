//! `canyon rank`: every code in some files, best played first.

mod assessments;
mod cell;
mod columns;
mod entrants;
mod heading;
mod identity;
mod notices;
mod row;
mod rows;
mod sheet;
mod student;
mod tables;

use std::path::PathBuf;

pub use rows::Order;
pub use tables::Format;

use crate::engine::kind::Kind;
use crate::ui::plain::failure::Failure;

const MAX_CODES: usize = 10_000;

pub fn print(
    files: &[PathBuf],
    name_headings: &[String],
    order: Order,
    format: Format,
    shows_progress: bool,
) -> Result<(), Failure> {
    let class = entrants::Class::read(files, name_headings)?;
    if class.entrants.is_empty() {
        return Err(Failure::Nothing(format!(
            "No game code was found. A code begins with {}.",
            Kind::openings()
        )));
    }
    Ok(tables::print(&rows::ranked(&class, order, shows_progress), order, format)?)
}
