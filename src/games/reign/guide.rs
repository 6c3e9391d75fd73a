//! The goal and the rules of a reign, in its own figures.

use crate::engine::reign::{Reign, RuleSet};
use crate::games::{chaco, works};

pub fn introduction(reign: &Reign) -> String {
    if reign.has_works() {
        works::guide::introduction(reign.rule_set())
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
    if rule_set.has_works() { works::guide::guide(rule_set) } else { chaco::guide(rule_set) }
}
