//! Writes a number from the rules. In Outliers, a number that differs from the one in Great Works
//! is marked with a `*`.

use std::fmt::Display;

use crate::engine::reign::{Figures, Nation, Scenario, Thresholds};
use crate::engine::works;

pub const EXPLANATION: &str = "A * marks a number that is special to this canyon.";

pub fn figure<T: Display + PartialEq>(figures: &Figures, of: impl Fn(&Figures) -> T) -> String {
    marked(of(figures), &of(&Figures::USUAL))
}

/// Writes a figure of this nation, and marks it if it would be different under the rules of Great
/// Works.
pub fn of_nation<T: Display + PartialEq>(nation: &Nation, of: impl Fn(&Nation) -> T) -> String {
    let mut usual = *nation;
    usual.figures = &Figures::USUAL;
    marked(of(nation), &of(&usual))
}

pub fn threshold(scenario: &Scenario, of: fn(&Thresholds) -> u32) -> String {
    // Chaco Canyon's scores are on a different scale, so its thresholds are never marked.
    let usual = if scenario.has_works() { &works::THRESHOLDS } else { &scenario.thresholds };
    marked(of(&scenario.thresholds), &of(usual))
}

fn marked<T: Display + PartialEq>(own: T, usual: &T) -> String {
    if own == *usual { own.to_string() } else { format!("{own}*") }
}
