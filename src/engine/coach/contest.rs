//! Why one work ranks above another.

use super::benefit::Benefit;
use crate::engine::reign::{Reign, Work};
use crate::engine::skill::{Appraisal, Choice, Position};

#[derive(Clone, Debug)]
pub struct Contest {
    pub best: Benefit,
    pub other: Benefit,
    /// How the final scores differ. It is left out if the two benefits are enough to explain the
    /// ranking.
    pub lead: Option<Lead>,
}

/// The points by which the best work ends ahead on average. The three parts add up to the total.
#[derive(Clone, Copy, Debug)]
pub struct Lead {
    pub total: i32,
    pub land_and_maize: i32,
    pub people: i32,
    pub house: i32,
    /// Whether the best work needs a storey in every later year, until the house is finished.
    pub counts_on_the_house: bool,
    /// The chance that the other work gets built in a later year anyway. It is given only if that
    /// is likely, and if that work's own figures look the better of the two.
    pub other_can_wait: Option<f64>,
}

impl Contest {
    /// Compares two works. `opening` is the reign at the start of the year, before a work was
    /// chosen.
    pub fn between(best: &Choice, other: &Choice, opening: &Reign) -> Self {
        let total = best.standing.total - other.standing.total;
        let people = best.standing.for_people - other.standing.for_people;
        let house = best.standing.for_house - other.standing.for_house;
        let counts_on_the_house = best.counts_on_the_house;
        let has_plain_figures =
            |choice: &Choice| !matches!(choice.work, Work::Road | Work::Lookout);
        let is_plain =
            has_plain_figures(best) && has_plain_figures(other) && !best.counts_on_the_house;
        let [best, other] = [best, other].map(|choice| Benefit::of(choice.work, opening));
        // The benefits explain the ranking if they account for at least a third of the lead.
        let is_told =
            is_plain && 3 * (best.points.cast_signed() - other.points.cast_signed()) > total;
        let looks_better =
            other.points >= best.points && other.work != Work::Storey && !counts_on_the_house;
        let position = Position::new(opening, opening.nation().with(best.work));
        let other_can_wait = looks_better
            .then(|| position.chance_of_building(other.work))
            .filter(|&chance| chance >= 0.5);
        let land_and_maize = total - people - house;
        let lead =
            Lead { total, land_and_maize, people, house, counts_on_the_house, other_can_wait };
        Self { best, other, lead: (!is_told).then_some(lead) }
    }

    /// The best work of a `year` against the one that was built, if that lost enough to explain.
    pub fn in_year(reign: &Reign, year: usize, appraisal: &Appraisal) -> Option<Self> {
        if !super::is_worth_explaining(appraisal.lost_by_work, reign) {
            return None;
        }
        let ranking = Choice::ranked(&appraisal.choices);
        let own = ranking.iter().find(|choice| choice.work == reign.built()[year])?;
        Some(Self::between(&ranking[0], own, &reign.after_years(year)))
    }
}
