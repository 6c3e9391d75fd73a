//! The goal and the rules of a reign, in its own figures.

use crate::engine::reign::{Reign, Scenario};
use crate::games::{chaco, outliers, works};

pub fn introduction(reign: &Reign) -> String {
    if let Some(canyon) = reign.scenario().canyon() {
        outliers::words::introduction(canyon)
    } else if reign.has_works() {
        works::guide::introduction(reign.nation().figures, "Chaco Canyon")
    } else {
        chaco::INTRODUCTION.to_owned()
    }
}

pub fn goal(reign: &Reign) -> String {
    if reign.has_works() {
        works::guide::goal(reign.nation().figures)
    } else {
        chaco::GOAL.to_owned()
    }
}

/// The help text for a reign: its goal, and then its rules.
pub fn of(reign: &Reign) -> String {
    under(reign.scenario())
}

pub fn under(scenario: &Scenario) -> String {
    if let Some(canyon) = scenario.canyon() {
        outliers::words::guide_to(canyon)
    } else if scenario.has_works() {
        works::guide::guide(scenario, works::guide::GOAL)
    } else {
        chaco::guide(scenario)
    }
}
