//! The nation between two moves: everything that the leader knows, and no more.

use super::figures::{Founding, Ousting};
use super::{Figures, Forecast, SEED_PER_ACRE, Work, YEARS_IN_TERM, fraction};

/// The state of the nation at a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nation {
    pub(crate) figures: &'static Figures,
    pub(super) years_played: usize,
    pub(super) people: u32,
    pub(super) acres: u32,
    pub(super) maize: u32,
    pub(super) price: u32,
    pub(super) lost_to_drought: u32,
    pub(super) starved: u32,
    pub(super) has_had_drought: bool,
    /// How many of each work the nation has, in the order of [`Work::ALL`].
    pub(super) works: [u8; Work::ALL.len()],
    pub(crate) has_built_this_year: bool,
    pub(super) forecast: Option<Forecast>,
}

/// Which of the two rules for ousting a year broke. It may have broken both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BrokenLimits {
    pub lost_too_many: bool,
    pub left_too_few: bool,
}

/// Some facts about a nation, which the planner varies to imagine others like it.
#[derive(Clone, Copy)]
pub struct Circumstances {
    pub years_played: usize,
    pub people: u32,
    pub price: u32,
    pub has_had_drought: bool,
}

impl Nation {
    pub(super) fn at_start(figures: &'static Figures) -> Self {
        let Founding { people, acres, maize, price, .. } = figures.start;
        Self {
            figures,
            years_played: 0,
            people,
            acres,
            maize,
            price,
            lost_to_drought: 0,
            starved: 0,
            has_had_drought: false,
            works: [0; Work::ALL.len()],
            has_built_this_year: false,
            forecast: None,
        }
    }

    pub(crate) fn circumstances(&self) -> Circumstances {
        let Self { years_played, people, price, has_had_drought, .. } = *self;
        Circumstances { years_played, people, price, has_had_drought }
    }

    pub(crate) fn imagined_in(self, circumstances: Circumstances) -> Self {
        let Circumstances { years_played, people, price, has_had_drought } = circumstances;
        Self { years_played, people, price, has_had_drought, ..self }
    }

    /// The calendar year, from 1000 to 1010.
    pub fn year(&self) -> u32 {
        self.figures.start.year + self.years_played as u32
    }

    /// The decisions left in a full reign.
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

    /// Everyone who has starved in this reign.
    pub fn starved(&self) -> u32 {
        self.starved
    }

    /// Everyone who has died or left in a drought.
    pub fn lost_to_drought(&self) -> u32 {
        self.lost_to_drought
    }

    /// The bushels that feed everyone for a year.
    pub fn food_needed(&self) -> u32 {
        self.people * self.food_per_person()
    }

    /// How many would starve on `feed` bushels, in a year with no drought.
    pub fn unfed(&self, feed: u32) -> u32 {
        self.people.saturating_sub(feed / self.food_per_person())
    }

    /// Whether losing this many people in one year throws the leader out.
    pub fn is_ousted_by_loss_of(&self, lost: u32) -> bool {
        self.limits_broken_by_loss_of(lost) != BrokenLimits::default()
    }

    #[inline(always)]
    pub(crate) fn limits_broken_by_loss_of(&self, lost: u32) -> BrokenLimits {
        let Ousting { fewest_people, most_percent_lost } = self.figures.ousting;
        BrokenLimits {
            lost_too_many: lost * 100 > self.people * most_percent_lost,
            left_too_few: self.people.saturating_sub(lost) < fewest_people,
        }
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

    /// The most acres that the people can farm.
    pub fn tendable_acres(&self) -> u32 {
        self.people * self.acres_per_person()
    }

    /// Land and maize together, in bushels. Trading costs nothing, so no trade changes this.
    pub fn wealth(&self) -> u32 {
        self.acres * self.price + self.maize
    }

    /// What a reign of Chaco Canyon that ended like this would score: acres per hundred people,
    /// with those lost to drought still counted and the starved counted five times.
    ///
    /// It is Chaco Canyon's score whatever the game. Great Works has [`works::score`].
    ///
    /// [`works::score`]: crate::engine::works::score
    pub fn score(&self) -> u32 {
        let starved = self.figures.points.heads_for_starved * self.starved;
        100 * self.acres / (self.people + self.lost_to_drought + starved)
    }

    /// The chance of a drought in any of the years that are left.
    pub(crate) fn chance_of_drought_to_come(&self, is_fair: bool) -> f64 {
        let (chance, years) = (self.drought_chance(is_fair), self.years_left() as i32);
        // On a fair seed there is at most one drought, so the yearly chances simply add up.
        if is_fair { chance * f64::from(years) } else { 1.0 - (1.0 - chance).powi(years) }
    }

    /// The chance of a drought this year, to a leader who knows whether the reign `is_fair`.
    pub fn drought_chance(&self, is_fair: bool) -> f64 {
        let years = self.years_left() as f64;
        let usual = fraction(self.figures.weather.drought_percent);
        match (is_fair, self.has_had_drought) {
            (false, _) => usual,
            (true, true) => 0.0,
            (true, false) => usual / (1.0 - usual + usual * years),
        }
    }
}
