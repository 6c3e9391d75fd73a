//! The score of Great Works.

use crate::engine::reign::{Nation, Work};

/// The parts of a score, in points.
pub struct Tally {
    pub land: u32,
    pub maize: u32,
    pub people: u32,
    pub house: u32,
    /// Taken from the rest.
    pub starved: u32,
}

impl Tally {
    pub fn of(nation: &Nation) -> Self {
        let points = &nation.figures.points;
        Self {
            land: nation.acres(),
            maize: nation.maize() / points.bushels,
            people: nation.people() * points.person,
            house: house_score(nation),
            starved: nation.starved() * points.lost_for_starved,
        }
    }
}

/// What a reign that ended like this would score: a point an acre, a point for 20 bushels, 10 a
/// person and the great house, less 50 for everyone who starved.
pub fn score(nation: &Nation) -> u32 {
    let Tally { land, maize, people, house, starved } = Tally::of(nation);
    (land + maize + people + house).saturating_sub(starved)
}

/// What the great house adds to the score.
pub fn house_score(nation: &Nation) -> u32 {
    let (storeys, points) = (nation.count(Work::Storey), &nation.figures.points);
    let steps = storeys * storeys.saturating_sub(1) / 2;
    storeys * points.first_storey + steps * points.storey_step
}
