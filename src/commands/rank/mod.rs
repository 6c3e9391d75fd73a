//! `canyon rank`: every code in some files, best played first.

mod entrants;
mod rows;
mod tables;

use std::path::PathBuf;

pub use tables::Format;

use crate::ui::plain::failure::Failure;

pub fn print(files: &[PathBuf], format: Format) -> Result<(), Failure> {
    let entrants = entrants::read(files)?;
    if entrants.is_empty() {
        return Err(Failure::Nothing(
            "There is no game code in that: one begins with chaco1:, works1: or nearly1:.",
        ));
    }
    Ok(tables::print(&rows::ranked(&entrants), format)?)
}
