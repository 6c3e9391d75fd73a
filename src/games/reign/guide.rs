//! The goal and the rules of a reign, in its own figures.

use crate::engine::reign::{Reign, RuleSet};
use crate::games::{chaco, outliers, works};

pub fn introduction(reign: &Reign) -> String {
    if let Some(canyon) = reign.rule_set().canyon() {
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

/// For the help: the goal, and then the rules.
pub fn of(reign: &Reign) -> String {
    under(reign.rule_set())
}

pub fn under(rule_set: &RuleSet) -> String {
    if let Some(canyon) = rule_set.canyon() {
        outliers::words::guide_to(canyon)
    } else if rule_set.has_works() {
        works::guide::guide(rule_set, works::guide::GOAL)
    } else {
        chaco::guide(rule_set)
    }
}
