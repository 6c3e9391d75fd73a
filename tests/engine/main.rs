//! The engines, through the library's public interface.
#![cfg(test)]

mod chaco;
mod codes;
mod hindsight;
mod nearly;
mod outliers;
mod random;
mod skill;
mod works;

/// The rows of a vector file, split into cells, without the heading.
fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect()).collect()
}
