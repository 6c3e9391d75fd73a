//! The works that a year offers.

use crate::engine::reign::{DRAWS_OF_WEATHER, Nation, Work, YEARS_IN_TERM, draws_of};

const DRAWN: usize = 3;
/// Every work but the storey, which is never drawn.
const DRAWS_A_YEAR: usize = Work::ALL.len() - 1;

/// The drawn works, and the storey while there is room for one. A review makes millions of these,
/// so they are kept off the heap.
pub struct Offer {
    works: [Work; DRAWN + 1],
    has_storey: bool,
}

impl Offer {
    /// The seed's generator gives these draws after all of the weather's.
    pub fn on_seed(seed: i64, nation: &Nation) -> Self {
        let years_played = YEARS_IN_TERM - nation.years_left();
        let earlier = YEARS_IN_TERM * DRAWS_OF_WEATHER + years_played * DRAWS_A_YEAR;
        let mut draws = draws_of(seed).skip(earlier);
        let draws: [f64; DRAWS_A_YEAR] =
            std::array::from_fn(|_| draws.next().expect("the draws never end"));
        Self::drawn(nation, |index| draws[index])
    }

    /// Of the works that can still be built, those with the lowest draws.
    pub fn drawn(nation: &Nation, mut draw: impl FnMut(usize) -> f64) -> Self {
        let has_room = |work: Work| work.most().is_none_or(|most| nation.count(work) < most);
        let draws: [f64; DRAWS_A_YEAR] = std::array::from_fn(|index| {
            if has_room(Work::ALL[index]) { draw(index) } else { f64::INFINITY }
        });
        let is_among_lowest = |&index: &usize| {
            let earlier = draws[..index].iter().filter(|&&other| other <= draws[index]);
            let later = draws[index + 1..].iter().filter(|&&other| other < draws[index]);
            earlier.count() + later.count() < DRAWN
        };
        let mut works = [Work::Storey; DRAWN + 1];
        for (place, index) in works.iter_mut().zip((0..DRAWS_A_YEAR).filter(is_among_lowest)) {
            *place = Work::ALL[index];
        }
        Self { works, has_storey: has_room(Work::Storey) }
    }
}

impl AsRef<[Work]> for Offer {
    fn as_ref(&self) -> &[Work] {
        &self.works[..DRAWN + usize::from(self.has_storey)]
    }
}
