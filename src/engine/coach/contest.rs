//! Why one work ranks above another. The two are compared in points at the end of the game, and
//! every cause is measured in the same futures as that verdict.

use super::gain::Gain;
use super::graded_year::GradedYear;
use super::ranking::Standing;
use crate::engine::reign::{Nation, Reign, Work};
use crate::engine::works::house_score;

#[derive(Clone, Debug)]
pub struct Contest {
    pub best: Work,
    pub other: Work,
    /// The points by which the game ends higher with the best work, on average.
    pub lead: i32,
    pub edge: Option<Edge>,
    /// This year's gain from the best work and then from the other, where they support the verdict.
    pub gains: Vec<Gain>,
}

/// A cause that accounts for more than half of the lead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    /// The points for the great house.
    House,
    /// The points for the people that a road brings.
    People,
    Forecasts,
    SafetyFromDrought,
}

impl Contest {
    /// `opening` is the reign at the start of the year, before a work was chosen.
    pub fn between(best: &Standing, other: &Standing, opening: &Reign) -> Self {
        let lead = best.score.total - other.score.total;
        Self {
            best: best.work,
            other: other.work,
            lead,
            edge: super::is_worth_explaining(lead, opening)
                .then(|| edge(best, other, opening))
                .flatten(),
            gains: gains(best.work, other.work, opening),
        }
    }

    /// Whether there is anything to tell beyond the points between the two works.
    pub fn has_a_reason(&self) -> bool {
        self.edge.is_some() || !self.gains.is_empty()
    }

    /// The best work of a `year` against the one that was built, if that lost enough to explain.
    pub fn in_year(reign: &Reign, year: usize, graded: &GradedYear) -> Option<Self> {
        if !super::is_worth_explaining(graded.lost_by_work.cast_signed(), reign) {
            return None;
        }
        let own = graded.ranking.iter().find(|standing| standing.work == reign.built()[year])?;
        Some(Self::between(&graded.ranking[0], own, &reign.after_years(year)))
    }
}

fn edge(best: &Standing, other: &Standing, opening: &Reign) -> Option<Edge> {
    let lead = best.score.total - other.score.total;
    let house = best.score.for_house - other.score.for_house;
    let people = best.score.for_people - other.score.for_people;
    let is_halved_without_forecasts =
        || 2 * (best.without_forecasts(opening) - other.without_forecasts(opening)) < lead;
    let can_drought_come = opening.nation().chance_of_drought_to_come(opening.is_fair()) > 0.0;
    match best.work {
        Work::Storey if 2 * house > lead => Some(Edge::House),
        // A lead above what the newcomers score has another cause, such as being safe from ousting.
        Work::Road if 2 * people > lead => {
            (road_points(opening.nation()).cast_signed() >= lead).then_some(Edge::People)
        }
        Work::Lookout if is_halved_without_forecasts() => Some(Edge::Forecasts),
        Work::Lookout if can_drought_come => Some(Edge::SafetyFromDrought),
        _ => None,
    }
}

fn road_points(nation: &Nation) -> u32 {
    nation.newcomers_from_next_road() * nation.figures.points.person
}

/// The sums support the verdict if the best work's is the larger, both this year and over the years
/// that are left.
fn gains(best: Work, other: Work, opening: &Reign) -> Vec<Gain> {
    let (nation, years) = (opening.nation(), opening.nation().years_left() as u32);
    let figures = nation.figures;
    let points = |gain: Gain| {
        let years = if gain.work == Work::Clearing { 1 } else { years };
        gain.bushels() * years / figures.points.bushels
    };
    let (best_gain, other_gain) = (Gain::of(best, nation), Gain::of(other, nation));
    let other_points = match other {
        Work::Storey => Some(house_score(&nation.with(other)) - house_score(nation)),
        Work::Road => Some(road_points(nation)),
        _ => other_gain.map(points),
    };
    let supports = |gain: &Gain| {
        other_points.is_some_and(|other| other < points(*gain))
            && other_gain.is_none_or(|other| other.bushels() < gain.bushels())
    };
    best_gain
        .filter(supports)
        .map_or(Vec::new(), |gain| [gain].into_iter().chain(other_gain).collect())
}
