//! The weather that a seed gives. Every year draws six random numbers, whether or not it needs them
//! all, so no decision can change the weather.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::figures::{Figures, Weather, YEARS_IN_TERM, fraction};

pub const DRAWS_OF_WEATHER: usize = 6;

/// Everything that chance decides about one year.
#[derive(Clone, Copy, Debug)]
pub struct Luck {
    pub drought: bool,
    /// From 0 to 1: how strongly the nation's prosperity draws immigrants.
    pub appeal: f64,
    pub crop_yield: u32,
    /// Zero in a year without rats.
    pub rats_share: f64,
    pub next_price: u32,
}

/// What a lookout sees of the year ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// Bushels an acre, with dams and canals counted.
    pub crop_yield: u32,
    /// The share of the stores that rats will eat: 0 if none come, or there is a granary.
    pub rats_share: f64,
    /// Next year's price of an acre.
    pub next_price: u32,
}

// The share is never NaN.
impl Eq for Forecast {}

impl Forecast {
    pub(crate) fn eaten_by_rats(&self, maize: u32) -> u32 {
        (f64::from(maize) * self.rats_share) as u32
    }
}

/// The endless sequence of random numbers that a seed gives, each from 0 to 1.
pub fn draws_of(seed: i64) -> impl Iterator<Item = f64> {
    Xoshiro256PlusPlus::seed_from_u64(seed as u64).random_iter()
}

impl Luck {
    /// The reign's luck, after its first `years_played`.
    pub fn to_come(
        seed: i64,
        years_played: usize,
        weather: &Weather,
    ) -> impl Iterator<Item = Self> {
        let mut draws = draws_of(seed).skip(years_played * DRAWS_OF_WEATHER);
        (years_played..YEARS_IN_TERM).map(move |_| {
            let year = std::array::from_fn(|_| draws.next().expect("the draws never end"));
            Self::from_draws(year, fraction(weather.drought_percent), weather)
        })
    }

    #[inline(always)]
    pub fn from_draws(
        draws: [f64; DRAWS_OF_WEATHER],
        drought_chance: f64,
        weather: &Weather,
    ) -> Self {
        let [drought, appeal, crop, rats, share, price] = draws;
        let eaten = weather.percent_eaten;
        let rats_share = fraction(eaten.least) + fraction(eaten.width()) * share;
        Self {
            drought: drought < drought_chance,
            appeal,
            crop_yield: weather.yields.at(crop),
            rats_share: if rats < fraction(weather.rats_percent) { rats_share } else { 0.0 },
            next_price: weather.prices.at(price),
        }
    }

    /// How many immigrants come to a nation of so many `people` with this [`prosperity`].
    pub fn immigrants(&self, prosperity: u32, people: u32) -> u32 {
        ((f64::from(prosperity) / f64::from(100 * people) + 1.0) * self.appeal) as u32
    }
}

/// The wealth that attracts immigrants. It counts an acre as 20 bushels, whatever the price of land
/// is.
pub fn prosperity(acres: u32, maize: u32) -> u32 {
    20 * acres + maize
}

/// Whether a seed's ten years hold at most one drought. A second almost surely ends the reign.
pub fn is_fair(seed: i64) -> bool {
    Luck::to_come(seed, 0, &Figures::USUAL.weather).filter(|luck| luck.drought).count() <= 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_begins_as_the_rules_say() {
        let first = |seed: i64| draws_of(seed).next().unwrap();
        assert_eq!(first(8), 0.39192266270825726);
        assert_eq!(first(-4), 0.7029297388721586);
    }
}
