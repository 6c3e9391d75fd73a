//! The works that a year offers.

use std::ops::Deref;

use super::luck::draws_of;
use super::{DRAWS_OF_WEATHER, Nation, Work, YEARS_IN_TERM};

const DRAWN: usize = 3;
/// A year draws one random number for each of the first ten works. Changing this would change how
/// every code plays.
const DRAWS_A_YEAR: usize = 10;

/// The drawn works, and the storey while there is room for one. A review makes millions of these,
/// so they are kept off the heap.
pub struct Offer {
    works: [Work; DRAWN + 1],
    length: usize,
}

impl Offer {
    /// The offer on a real seed. Its random numbers come after all of those for the weather.
    pub fn on_seed(seed: i64, nation: &Nation) -> Self {
        let earlier = YEARS_IN_TERM * DRAWS_OF_WEATHER + nation.years_played * DRAWS_A_YEAR;
        let mut draws = draws_of(seed).skip(earlier);
        let draws: [f64; DRAWS_A_YEAR] =
            std::array::from_fn(|_| draws.next().expect("the draws never end"));
        Self::drawn(nation, |index| draws[index])
    }

    /// Offers the three works with the lowest random numbers, out of those that can still be built.
    pub fn drawn(nation: &Nation, mut draw: impl FnMut(usize) -> f64) -> Self {
        // The lowest draws so far, in rising order, each with its work's index. In a tie the
        // earlier work stays ahead.
        let mut lowest = [(f64::INFINITY, DRAWS_A_YEAR); DRAWN];
        for index in (0..DRAWS_A_YEAR).filter(|&index| nation.has_room_for(Work::ALL[index])) {
            let mut candidate = (draw(index), index);
            let mut is_placed = false;
            for held in &mut lowest {
                is_placed |= candidate.0 < held.0;
                if is_placed {
                    std::mem::swap(held, &mut candidate);
                }
            }
        }
        let is_among_lowest = |index: &usize| lowest.iter().any(|(_, held)| held == index);
        let mut offer = Self { works: [Work::Storey; DRAWN + 1], length: 0 };
        for index in (0..DRAWS_A_YEAR).filter(is_among_lowest) {
            offer.works[offer.length] = Work::ALL[index];
            offer.length += 1;
        }
        if nation.has_room_for(Work::Storey) {
            offer.length += 1;
        }
        offer
    }

    /// The chance that a work is the best of those that are drawn. Its `rank` is 0 if it is the best of
    /// all the `candidates`. It must be drawn, and the other two must both be worse.
    pub fn chance_of_best(rank: usize, candidates: usize) -> f32 {
        if candidates <= DRAWN {
            return if rank == 0 { 1.0 } else { 0.0 };
        }
        let worse = candidates - 1 - rank;
        let pairs_of_worse = worse * worse.saturating_sub(1) / 2;
        let possible_draws = candidates * (candidates - 1) * (candidates - 2) / 6;
        pairs_of_worse as f32 / possible_draws as f32
    }
}

impl Deref for Offer {
    type Target = [Work];

    fn deref(&self) -> &[Work] {
        &self.works[..self.length]
    }
}
