//! What a nation's works make of the rules. With none, these are Chaco Canyon's figures.

use std::ops::RangeInclusive;

use super::luck::{Forecast, LARGEST_RATS_SHARE, Luck, YIELDS};
use super::{ACRES_PER_PERSON, Decision, FOOD_PER_PERSON, Nation, Work};

/// The bushels that a year brings in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Income {
    /// From the planted acres.
    pub harvest: u32,
    /// From the groves on the other acres.
    pub gathered: u32,
    /// From the people whom the fields do not need.
    pub earned: u32,
}

impl Income {
    /// All three together.
    pub fn total(&self) -> u32 {
        self.harvest + self.gathered + self.earned
    }
}

impl Nation {
    /// How many of this work the nation has.
    pub fn count(&self, work: Work) -> u32 {
        self.works[work as usize].into()
    }

    /// This nation as it would be with one more of `work`.
    pub fn with(mut self, work: Work) -> Self {
        self.works[work as usize] = self.works[work as usize].saturating_add(1);
        self.has_built_this_year = true;
        self.acres += if work == Work::Clearing { 250 } else { 0 };
        self
    }

    /// Known between a year's work and its decision, to a nation with a lookout.
    pub fn forecast(&self) -> Option<Forecast> {
        self.forecast
    }

    /// The bushels that keep one person alive for a year.
    pub fn food_per_person(&self) -> u32 {
        if self.has(Work::Turkeys) { 8 } else { FOOD_PER_PERSON }
    }

    /// The most acres that one person can farm.
    pub fn acres_per_person(&self) -> u32 {
        ACRES_PER_PERSON + 10 * self.count(Work::Terraces)
    }

    /// The least and the most that a planted acre can yield.
    pub fn yields(&self) -> RangeInclusive<u32> {
        self.improved(*YIELDS.start())..=self.improved(*YIELDS.end())
    }

    /// The bushels that an acre gives in a year when it is not planted.
    pub fn grove_yield(&self) -> u32 {
        2 * self.count(Work::Groves)
    }

    /// The bushels that a person earns in a year away from the fields.
    pub fn wage(&self) -> u32 {
        25 * self.count(Work::Workshop)
    }

    /// What `decision` should bring if nobody is lost: at the forecast yield, or else the mean.
    pub fn expected_income(&self, decision: &Decision) -> Income {
        let traded = self.after_trade(decision);
        let plant = decision.plant.min(traded.acres);
        let harvest = (f64::from(plant) * self.expected_yield()) as u32;
        Income { harvest, ..traded.income(plant, 0) }
    }

    /// The most that rats could take this year from a store of `maize`.
    pub fn most_eaten(&self, maize: u32) -> u32 {
        match self.forecast {
            Some(forecast) => forecast.eaten_by_rats(maize),
            None if self.has(Work::Granary) => 0,
            None => (f64::from(maize) * LARGEST_RATS_SHARE) as u32,
        }
    }

    pub(crate) fn has(&self, work: Work) -> bool {
        self.count(work) > 0
    }

    pub(crate) fn expected_yield(&self) -> f64 {
        // The means of 1 to 8, and of the same with nothing under 5.
        let natural = if self.has(Work::Dams) { 5.75 } else { 4.5 };
        let usual = natural + f64::from(2 * self.count(Work::Canal));
        self.forecast.map_or(usual, |forecast| forecast.crop_yield.into())
    }

    pub(crate) fn road_newcomers(&self) -> u32 {
        5 * self.count(Work::Road)
    }

    /// What `luck` will do to this nation. A forecast that has been given stands.
    pub(crate) fn weather(&self, luck: &Luck) -> Forecast {
        self.forecast.unwrap_or(Forecast {
            crop_yield: self.improved(luck.crop_yield),
            rats_share: if self.has(Work::Granary) { 0.0 } else { luck.rats_share },
            next_price: luck.next_price,
        })
    }

    /// With the forecast, if there is a lookout to give it.
    pub(crate) fn looking_out(self, luck: &Luck) -> Self {
        Self { forecast: self.has(Work::Lookout).then(|| self.weather(luck)), ..self }
    }

    pub(super) fn income(&self, plant: u32, crop_yield: u32) -> Income {
        let hands = self.people.saturating_sub(plant.div_ceil(self.acres_per_person()));
        Income {
            harvest: plant * crop_yield,
            gathered: (self.acres - plant) * self.grove_yield(),
            earned: hands * self.wage(),
        }
    }

    fn improved(&self, natural_yield: u32) -> u32 {
        let least = if self.has(Work::Dams) { 5 } else { 0 };
        natural_yield.max(least) + 2 * self.count(Work::Canal)
    }
}
