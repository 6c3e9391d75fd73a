//! The imagined futures, which are averaged to find what a position is worth.
//!
//! The futures form a Latin hypercube. This means that, across the whole set, each random number of
//! each year takes every one of its evenly spaced values exactly once. So a drought with a 6%
//! chance comes in exactly 6% of the futures, and a few thousand futures are as accurate as many
//! more random ones. Each number is computed from integers, so it is the same on every platform.

use crate::engine::reign::{DRAWS_OF_WEATHER, Luck, Nation};

/// The random numbers set aside for each year. Every saved skill depends on this, so it must not
/// change if the number of works does.
const DRAWS_A_YEAR: usize = 17;

#[derive(Clone, Copy)]
pub struct Future {
    number: u32,
    /// How many futures there are in the set. It is a power of two.
    among: u32,
}

impl Future {
    pub fn all(among: u32) -> impl Iterator<Item = Self> {
        (0..among).map(move |number| Self { number, among })
    }

    /// The luck of the year that `nation` is about to have.
    #[inline(always)]
    pub fn luck(self, nation: &Nation, is_fair: bool) -> Luck {
        let draw = |index| self.draw(nation, index);
        let draws = [draw(0), draw(1), draw(2), draw(3), draw(4), draw(5)];
        Luck::from_draws(draws, nation.drought_chance(is_fair), &nation.figures.weather)
    }

    /// That year's draw for the work at `index` in `Work::ALL`.
    pub fn draw_for_work(self, nation: &Nation, index: usize) -> f64 {
        self.draw(nation, DRAWS_OF_WEATHER + index)
    }

    /// This future's random number for one event, from 0 to 1. Each step of the shuffle can be
    /// undone, so no two futures get the same value. It is inlined because a review calls it
    /// millions of times.
    #[inline(always)]
    fn draw(self, nation: &Nation, index: usize) -> f64 {
        let slot = nation.years_left() * DRAWS_A_YEAR + index;
        let key = (slot as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let shuffle = |place: u32, key: u64| {
            let mixed = (place ^ key as u32).wrapping_mul(0x2c1b_3c6d) & (self.among - 1);
            mixed ^ mixed >> (self.among.trailing_zeros() / 2)
        };
        let place = shuffle(shuffle(shuffle(self.number, key >> 52), key >> 38), key >> 24);
        (f64::from(place) + 0.5) / f64::from(self.among)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::reign::{Figures, Report};

    #[test]
    fn every_draw_takes_each_of_its_values_once() {
        for (among, index) in [(128, 0), (1024, 7), (2048, 15)] {
            let draws = Future::all(among)
                .map(|future| future.draw(&Report::first(&Figures::USUAL).nation, index));
            let mut places: Vec<_> = draws.map(|draw| (draw * f64::from(among)) as u32).collect();
            places.sort_unstable();
            assert!(places.into_iter().eq(0..among));
        }
    }
}
