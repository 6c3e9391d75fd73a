//! Chaco Canyon's own sentences.

use crate::engine::chaco;
use crate::engine::reign::{Rules, Scenario};
use crate::games::rulebook::{a_year, verdicts};
use crate::saves::Records;

/// The assignment's own introduction, which must not change.
pub const INTRODUCTION: &str = include_str!("../../../assets/text/introduction.txt");
pub const BLURB: &str = "Lead a nation for ten years. Each year you trade land, feed your people and plant maize. Watch out for rats and drought.";
pub const GOAL: &str = "End with as much land for each person as you can. Your score is 100 × acres ÷ people. Anyone lost to drought is still counted, and anyone who starves is counted as five.";

pub fn guide(scenario: &Scenario) -> String {
    let figures = &scenario.figures;
    format!(
        include_str!("../../../assets/text/help-chaco.txt"),
        verdicts = verdicts(scenario),
        a_year = a_year(figures),
        dying = figures.weather.percent_dying,
        leaving = figures.weather.percent_leaving,
        starved = figures.points.heads_for_starved,
    )
}

pub fn rules_note(rules: Rules) -> &'static str {
    if rules == Rules::Original {
        "Under the assignment's original rules, any drought ends your game."
    } else {
        "You can survive one drought, but seldom two. The seed that the game suggests has at most one."
    }
}

pub fn best_scores(records: &Records) -> String {
    let best = |scenario: &Scenario| {
        let best = records.best_score(scenario).map_or("none".to_owned(), |best| best.to_string());
        format!("{} {best}", scenario.rules())
    };
    chaco::SCENARIOS.iter().map(best).collect::<Vec<_>>().join(", ")
}
