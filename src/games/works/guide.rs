//! The goal and the rules of a game with works, in its own figures.

use crate::engine::reign::{FOOD_PER_PERSON, Figures, RuleSet, SEED_PER_ACRE, Work};
use crate::games::reign::guide::{a_year, verdicts};

pub fn goal(figures: &Figures) -> String {
    let points = &figures.points;
    format!(
        "You score 1 an acre, 1 for {} bushels, {} a person, and the great house.",
        points.bushels, points.person
    )
}

pub fn introduction(figures: &Figures) -> String {
    format!(
        include_str!("../../../assets/text/introduction-works.txt"),
        food = FOOD_PER_PERSON,
        acres = figures.acres_per_person,
        seed = SEED_PER_ACRE,
        bushels = figures.points.bushels,
        person = figures.points.person,
        starved = figures.points.lost_for_starved,
    )
}

pub fn guide(rule_set: &RuleSet) -> String {
    let figures = &rule_set.figures;
    let works: Vec<_> = Work::ALL.iter().map(|&work| rule(work, figures)).collect();
    format!(
        include_str!("../../../assets/text/help-works.txt"),
        verdicts = verdicts(&rule_set.thresholds),
        a_year = a_year(figures),
        percent_lost = figures.weather.percent_lost(),
        works = works.join("\n"),
        bushels = figures.points.bushels,
        person = figures.points.person,
        starved = figures.points.lost_for_starved,
    )
}

/// One line of the list of works.
fn rule(work: Work, figures: &Figures) -> String {
    let Figures { works, points, .. } = figures;
    let effect = match work {
        Work::Canal => format!("every planted acre yields {} more", works.canal_yield),
        Work::Dams => {
            format!("the yield is never below {}, before canals", works.least_yield_with_dams)
        }
        Work::Terraces => format!("each person can farm {} more acres", works.terrace_acres),
        Work::Turkeys => {
            format!("each person needs {} bushels, not {FOOD_PER_PERSON}", works.food_with_turkeys)
        }
        Work::Granary => "rats eat nothing".to_owned(),
        Work::Road => {
            format!("{} more people come in each year that nobody starves", works.road_people)
        }
        Work::Lookout => {
            "a drought takes nobody, and each year's yield, rats and next price are forecast"
                .to_owned()
        }
        Work::Groves => {
            format!("every acre that you own and do not plant gives {} bushels", works.grove_yield)
        }
        Work::Workshop => {
            format!("each person not needed in the fields earns {} bushels", works.wage)
        }
        Work::Clearing => format!("you gain {} acres", works.clearing_acres),
        Work::Storey => format!(
            "a storey scores {}, and each {} more than the one below",
            points.first_storey, points.storey_step
        ),
    };
    let most = match works.most(work) {
        None => ", any number".to_owned(),
        Some(1) => String::new(),
        Some(most) => format!(", up to {most}"),
    };
    format!(" - {}{most}: {effect}.", super::words::title(work))
}
