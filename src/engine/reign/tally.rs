//! The parts of the score in a game with works.

use super::{Nation, Work};

/// Each part is in points.
pub struct Tally {
    pub land: u32,
    pub maize: u32,
    pub people: u32,
    pub house: u32,
    /// This part is subtracted from the others.
    pub starved: u32,
}

impl Tally {
    #[inline(always)]
    pub fn of(nation: &Nation) -> Self {
        let points = &nation.figures.points;
        Self {
            land: nation.acres(),
            maize: nation.maize() / points.bushels,
            people: nation.people() * points.person,
            house: points.for_house(nation.count(Work::Storey)),
            starved: nation.starved() * points.lost_for_starved,
        }
    }
}
