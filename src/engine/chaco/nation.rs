//! The nation between two years: everything that the leader knows, and nothing of the luck.

use super::{ACRES_PER_PERSON, FOOD_PER_PERSON, SEED_PER_ACRE, YEARS_IN_TERM};

const FIRST_YEAR: u32 = 1000;
const FEWEST_PEOPLE: u32 = 55;
const MOST_PERCENT_LOST: u32 = 45;

/// The state of the nation at a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nation {
    pub(super) years_played: usize,
    pub(super) people: u32,
    pub(super) acres: u32,
    pub(super) maize: u32,
    pub(super) price: u32,
    pub(super) lost_to_drought: u32,
    pub(super) starved: u32,
}

impl Nation {
    pub(super) const AT_START: Self = Self {
        years_played: 0,
        people: 100,
        acres: 1000,
        maize: 3000,
        price: 20,
        lost_to_drought: 0,
        starved: 0,
    };

    /// The calendar year, from 1000 to 1010.
    pub fn year(&self) -> u32 {
        FIRST_YEAR + self.years_played as u32
    }

    /// The decisions left in a full term.
    pub fn years_left(&self) -> usize {
        YEARS_IN_TERM - self.years_played
    }

    /// The population.
    pub fn people(&self) -> u32 {
        self.people
    }

    /// The land owned.
    pub fn acres(&self) -> u32 {
        self.acres
    }

    /// The bushels in storage.
    pub fn maize(&self) -> u32 {
        self.maize
    }

    /// The price of an acre, in bushels.
    pub fn price(&self) -> u32 {
        self.price
    }

    /// Everyone who has starved in this term.
    pub fn starved(&self) -> u32 {
        self.starved
    }

    /// The bushels that feed everyone for a year.
    pub fn food_needed(&self) -> u32 {
        self.people * FOOD_PER_PERSON
    }

    /// How many would starve on `feed` bushels, in a year with no drought.
    pub fn unfed(&self, feed: u32) -> u32 {
        unfed(self.people, feed)
    }

    /// Whether losing this many people in one year throws the leader out.
    pub fn is_ousted_by_loss_of(&self, lost: u32) -> bool {
        self.people.saturating_sub(lost) < FEWEST_PEOPLE
            || lost * 100 > self.people * MOST_PERCENT_LOST
    }

    /// The fewest acres to sell in order to feed everyone and seed all that can then be farmed,
    /// or every acre if no sale is enough.
    pub fn acres_to_sell(&self) -> u32 {
        let is_enough = |sold: &u32| {
            let farmed = (self.acres - sold).min(self.tendable_acres());
            self.maize + sold * self.price >= self.food_needed() + farmed * SEED_PER_ACRE
        };
        (0..self.acres).find(is_enough).unwrap_or(self.acres)
    }

    pub(super) fn tendable_acres(&self) -> u32 {
        self.people * ACRES_PER_PERSON
    }

    /// Land and maize together, in bushels. Trading costs nothing, so no trade changes this.
    pub(super) fn wealth(&self) -> u32 {
        self.acres * self.price + self.maize
    }
}

pub(super) fn unfed(people: u32, feed: u32) -> u32 {
    people.saturating_sub(feed / FOOD_PER_PERSON)
}
