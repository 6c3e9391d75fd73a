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
        return Err(Failure::NoCode);
    }
    Ok(tables::print(&rows::ranked(&entrants), format)?)
}
