//! The goal and the rules of a reign, in its own figures.

use crate::engine::reign::{FOOD_PER_PERSON, Figures, Reign, RuleSet, SEED_PER_ACRE, Thresholds};
use crate::games::{chaco, works};

pub fn introduction(reign: &Reign) -> String {
    if reign.has_works() {
        works::guide::introduction(reign.nation().figures)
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

pub fn verdicts(thresholds: &Thresholds) -> String {
    let Thresholds { revered, respected, tolerated } = thresholds;
    format!(
        "Revered from {revered} if nobody starved, respected from {respected}, tolerated from {tolerated}."
    )
}

pub fn ousting(figures: &Figures) -> String {
    format!(
        "To lose over {}% in a year, or fall below {}, scores 0.",
        figures.ousting.most_percent_lost, figures.ousting.fewest_people
    )
}

/// The rules that every reign has, as a list.
pub fn a_year(figures: &Figures) -> String {
    let Figures { weather, ousting, .. } = figures;
    format!(
        include_str!("../../../assets/text/help-year.txt"),
        food = FOOD_PER_PERSON,
        acres = figures.acres_per_person,
        seed = SEED_PER_ACRE,
        least_yield = weather.yields.least,
        most_yield = weather.yields.most,
        least_price = weather.prices.least,
        most_price = weather.prices.most,
        eaten = weather.percent_eaten.most,
        how_often = how_often(weather.rats_percent),
        most_lost = ousting.most_percent_lost,
        fewest = ousting.fewest_people,
    )
}

pub fn how_often(percent_of_years: u32) -> String {
    match percent_of_years {
        50 => "in half of all years".to_owned(),
        percent => format!("in {percent}% of years"),
    }
}
