//! How a nation's works change the rules. For a nation with no works, these functions give Chaco
//! Canyon's figures.

use std::ops::RangeInclusive;

use super::{Decision, FOOD_PER_PERSON, Forecast, Luck, Nation, SEED_PER_ACRE, Work, fraction};

/// The bushels that a year brings in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Income {
    /// Bushels from the planted acres.
    pub harvest: u32,
    /// Bushels from the groves on the unplanted acres.
    pub gathered: u32,
    /// Bushels earned by the people who are not needed in the fields.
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
        if work == Work::Clearing {
            self.acres += self.figures.works.clearing_acres;
        }
        self
    }

    /// The forecast for this year. It exists only if the nation has a lookout, and only between the
    /// year's work and its decision.
    pub fn forecast(&self) -> Option<Forecast> {
        self.forecast
    }

    /// The bushels that keep one person alive for a year.
    pub fn food_per_person(&self) -> u32 {
        if self.has(Work::Turkeys) { self.figures.works.food_with_turkeys } else { FOOD_PER_PERSON }
    }

    /// The most acres that one person can farm.
    pub fn acres_per_person(&self) -> u32 {
        self.figures.acres_per_person
            + self.figures.works.terrace_acres * self.count(Work::Terraces)
    }

    /// The least and the most that a planted acre can yield.
    pub fn yields(&self) -> RangeInclusive<u32> {
        let natural = self.figures.weather.yields;
        self.improved(natural.least)..=self.improved(natural.most)
    }

    /// The bushels that an acre gives in a year when it is not planted.
    pub fn grove_yield(&self) -> u32 {
        self.figures.works.grove_yield * self.count(Work::Groves)
    }

    /// The bushels that a person earns in a year away from the fields.
    pub fn wage(&self) -> u32 {
        self.figures.works.wage * self.count(Work::Workshop)
    }

    /// What `decision` should bring if nobody is lost. It uses the forecast yield if there is one,
    /// and otherwise the average yield.
    pub fn expected_income(&self, decision: &Decision) -> Income {
        let traded = self.after_trade(decision);
        let plant = decision.plant.min(traded.acres);
        let harvest = (f64::from(plant) * self.expected_yield()) as u32;
        Income { harvest, ..traded.income(plant, 0) }
    }

    /// The bushels that a legal `decision` should leave next year, after food, income and rats.
    pub(crate) fn expected_maize(&self, decision: &Decision) -> u32 {
        let left =
            self.after_trade(decision).maize - decision.feed - decision.plant * SEED_PER_ACRE;
        let stored = left + self.expected_income(decision).total();
        stored - (f64::from(stored) * self.expected_rats_share()) as u32
    }

    /// The share of the maize that rats should eat: the forecast if there is one, and otherwise the
    /// average.
    pub(crate) fn expected_rats_share(&self) -> f64 {
        self.forecast.map_or_else(|| self.usual_rats_share(), |forecast| forecast.rats_share)
    }

    pub(crate) fn usual_rats_share(&self) -> f64 {
        if self.has(Work::Granary) { 0.0 } else { self.figures.weather.mean_rats_share() }
    }

    /// The most that rats could take this year from a store of `maize`.
    pub fn most_eaten(&self, maize: u32) -> u32 {
        match self.forecast {
            Some(forecast) => forecast.eaten_by_rats(maize),
            None if self.is_safe_from_rats() => 0,
            None => (f64::from(maize) * fraction(self.figures.weather.percent_eaten.most)) as u32,
        }
    }

    pub(crate) fn has(&self, work: Work) -> bool {
        self.count(work) > 0
    }

    /// This nation with one fewer of `work`, and with no forecast. It is only meaningful for a work
    /// that acts every year.
    pub(crate) fn without(mut self, work: Work) -> Self {
        self.works[work as usize] = self.works[work as usize].saturating_sub(1);
        self.forecast = None;
        self
    }

    pub(crate) fn has_room_for(&self, work: Work) -> bool {
        self.figures.works.most(work).is_none_or(|most| self.count(work) < most)
    }

    pub(crate) fn is_safe_from_rats(&self) -> bool {
        self.has(Work::Granary) || self.figures.weather.rats_percent == 0
    }

    /// What the canals add to the yield of an acre.
    pub(crate) fn canal_yield(&self) -> u32 {
        self.figures.works.canal_yield * self.count(Work::Canal)
    }

    /// The yield to expect: the forecast if there is one, and otherwise the average.
    pub(crate) fn expected_yield(&self) -> f64 {
        self.forecast.map_or_else(|| self.usual_yield(), |forecast| forecast.crop_yield.into())
    }

    pub(crate) fn usual_yield(&self) -> f64 {
        let natural = self.figures.weather.yields;
        // Dams raise the lowest yield by `most_raised`, the next lowest by one less, and so on.
        let most_raised = self.least_natural_yield().saturating_sub(natural.least);
        let raised =
            f64::from(most_raised * (most_raised + 1) / 2) / f64::from(natural.width() + 1);
        natural.middle() + raised + f64::from(self.canal_yield())
    }

    pub(crate) fn road_newcomers(&self) -> u32 {
        self.figures.works.road_people * self.count(Work::Road)
    }

    /// The people that one more road would bring by the end, if nobody starves.
    pub(crate) fn newcomers_from_next_road(&self) -> u32 {
        self.figures.works.road_people * self.years_left() as u32
    }

    /// What `luck` will do to this nation. If a forecast has been given, it is exactly that
    /// forecast.
    #[inline(always)]
    pub(crate) fn weather(&self, luck: &Luck) -> Forecast {
        self.forecast.unwrap_or(Forecast {
            crop_yield: self.improved(luck.crop_yield),
            rats_share: if self.has(Work::Granary) { 0.0 } else { luck.rats_share },
            next_price: luck.next_price,
        })
    }

    /// This nation with the year's forecast, if it has a lookout.
    #[inline(always)]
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
        natural_yield.max(self.least_natural_yield()) + self.canal_yield()
    }

    fn least_natural_yield(&self) -> u32 {
        if self.has(Work::Dams) { self.figures.works.least_yield_with_dams } else { 0 }
    }
}
