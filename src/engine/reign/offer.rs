//! The works that a year offers.

use std::ops::Deref;

use super::luck::draws_of;
use super::{DRAWS_OF_WEATHER, Nation, Work, YEARS_IN_TERM};

const DRAWN: usize = 3;
/// A year draws one random number for each of the first ten works. Changing this would change how
/// every code plays.
const DRAWS_A_YEAR: usize = 10;
/// This stands for the ticket of a work that cannot be built any more.
const NO_TICKET: i64 = i64::MAX;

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
    ///
    /// A review spends much of its time here. So no step branches on a random number, which the
    /// processor could not predict.
    pub fn drawn(nation: &Nation, mut draw: impl FnMut(usize) -> f64) -> Self {
        let mut tickets = [NO_TICKET; DRAWS_A_YEAR];
        // These are the lowest tickets so far, in rising order.
        let mut lowest = [NO_TICKET - 1; DRAWN];
        for index in (0..DRAWS_A_YEAR).filter(|&index| nation.has_room_for(Work::ALL[index])) {
            tickets[index] = ticket(draw(index), index);
            let mut rest = tickets[index];
            for held in &mut lowest {
                (*held, rest) = (rest.min(*held), rest.max(*held));
            }
        }
        let mut offer = Self { works: [Work::Storey; DRAWN + 1], length: 0 };
        for (&work, &ticket) in Work::ALL.iter().zip(&tickets) {
            offer.add_if(ticket <= lowest[DRAWN - 1], work);
        }
        offer.add_if(nation.has_room_for(Work::Storey), Work::Storey);
        offer
    }

    #[inline(always)]
    fn add_if(&mut self, is_offered: bool, work: Work) {
        self.works[self.length] = work;
        self.length += usize::from(is_offered);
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

/// A whole number that sorts as the `draw` does, with the earlier work first in a tie. A draw is a
/// fraction of 53 bits, so nothing is rounded.
#[inline(always)]
fn ticket(draw: f64, index: usize) -> i64 {
    (draw * (1_i64 << f64::MANTISSA_DIGITS) as f64) as i64 * DRAWS_A_YEAR as i64 + index as i64
}

impl Deref for Offer {
    type Target = [Work];

    fn deref(&self) -> &[Work] {
        &self.works[..self.length]
    }
}
