//! `canyon rank`: every code in some files, best played first.

mod assessments;
mod columns;
mod entrants;
mod rows;
mod sheet;
mod tables;

use std::collections::HashMap;
use std::hash::Hash;
use std::path::PathBuf;

pub use rows::Order;
pub use tables::Format;

use crate::engine::kind::Kind;
use crate::ui::plain::failure::Failure;
use crate::ui::plain::output::notify;

pub fn print(
    files: &[PathBuf],
    name_headings: &[String],
    order: Order,
    format: Format,
) -> Result<(), Failure> {
    let class = entrants::Class::read(files, name_headings)?;
    class.notices.iter().for_each(notify);
    if class.entrants.is_empty() {
        return Err(Failure::Nothing(format!(
            "No game code was found. A code begins with {}.",
            Kind::openings()
        )));
    }
    Ok(tables::print(&rows::ranked(&class, order), order, format)?)
}

fn counts_of<T: Eq + Hash>(items: impl Iterator<Item = T>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}
