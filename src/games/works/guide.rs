//! The goal and the rules of Great Works or Outliers, with the numbers of the game being played.

use crate::engine::reign::{FOOD_PER_PERSON, Figures, SEED_PER_ACRE, Scenario, Work};
use crate::games::rulebook::{a_year, marks, verdicts};

pub const GOAL: &str =
    "Build one work a year, and end ten years with as much land, maize and people as you can.";

pub fn goal(figures: &Figures) -> String {
    let points = &figures.points;
    format!(
        "At the end, you score 1 point for each acre, 1 for every {} bushels and {} for each person. A great house adds more.",
        points.bushels, points.person
    )
}

pub fn introduction(figures: &Figures, place: &str) -> String {
    format!(
        include_str!("../../../assets/text/introduction-works.txt"),
        place = place,
        food = FOOD_PER_PERSON,
        acres = marks::figure(figures, |figures| figures.acres_per_person),
        seed = SEED_PER_ACRE,
        bushels = figures.points.bushels,
        person = marks::figure(figures, |figures| figures.points.person),
        starved = figures.points.lost_for_starved,
    )
}

/// For the help. It begins with the `goal` that it is given, which in Outliers describes the canyon.
pub fn guide(scenario: &Scenario, goal: &str) -> String {
    let figures = &scenario.figures;
    let works: Vec<_> = Work::ALL.iter().map(|&work| rule(work, figures)).collect();
    format!(
        include_str!("../../../assets/text/help-works.txt"),
        goal = goal,
        verdicts = verdicts(scenario),
        a_year = a_year(figures),
        percent_lost = figures.weather.percent_lost(),
        works = works.join("\n"),
        bushels = figures.points.bushels,
        person = marks::figure(figures, |figures| figures.points.person),
        starved = figures.points.lost_for_starved,
    )
}

/// One line of the list of works.
fn rule(work: Work, figures: &Figures) -> String {
    let marked = |of: fn(&Figures) -> u32| marks::figure(figures, of);
    let title = super::words::title(work);
    if figures.works.most(work) == Some(0) {
        return format!(" - {title}: none* can be built here.");
    }
    let effect = match work {
        Work::Canal => {
            format!("every planted acre yields {} more", marked(|f| f.works.canal_yield))
        }
        Work::Dams => format!(
            "the yield is never below {}, before canals",
            marked(|f| f.works.least_yield_with_dams)
        ),
        Work::Terraces => {
            format!("each person can farm {} more acres", marked(|f| f.works.terrace_acres))
        }
        Work::Turkeys => format!(
            "each person needs {} bushels, not {FOOD_PER_PERSON}",
            marked(|f| f.works.food_with_turkeys)
        ),
        Work::Granary => "rats eat nothing".to_owned(),
        Work::Road => format!(
            "{} more people come in each year that nobody starves",
            marked(|f| f.works.road_people)
        ),
        Work::Lookout => {
            "you lose nobody to drought, and you get a forecast of each year's yield, rats and next price"
                .to_owned()
        }
        Work::Groves => format!(
            "every acre that you own and do not plant gives {} bushels",
            marked(|f| f.works.grove_yield)
        ),
        Work::Workshop => format!(
            "each person not needed in the fields earns {} bushels",
            marked(|f| f.works.wage)
        ),
        Work::Clearing => format!("you gain {} acres", marked(|f| f.works.clearing_acres)),
        Work::Storey => format!(
            "a storey scores {}, and each {} more than the one below",
            marked(|f| f.points.first_storey),
            marked(|f| f.points.storey_step)
        ),
    };
    let most = |figures: &Figures| {
        figures.works.most(work).map_or("any number".to_owned(), |most| format!("up to {most}"))
    };
    format!(" - {title}, {}: {effect}.", marks::figure(figures, most))
}
