//! `canyon rank`: every code in some files, best played first.

mod entrants;
mod rows;
mod sheet;
mod tables;

use std::collections::HashMap;
use std::hash::Hash;
use std::path::PathBuf;

pub use tables::Format;

use crate::engine::kind::Kind;
use crate::ui::plain::failure::Failure;

pub fn print(files: &[PathBuf], format: Format) -> Result<(), Failure> {
    let entrants = entrants::read(files)?;
    if entrants.is_empty() {
        return Err(Failure::Nothing(format!(
            "There is no game code in that: one begins with {}.",
            Kind::openings()
        )));
    }
    Ok(tables::print(&rows::ranked(&entrants), format)?)
}

fn counts_of<T: Eq + Hash>(items: impl Iterator<Item = T>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}
