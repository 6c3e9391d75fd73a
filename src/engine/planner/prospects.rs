//! What a year should do to a nation's wealth, for every set of works and every price of land.

use super::grid::{WEALTHS, Wealths};
use super::growth::Growth;
use super::sets::Sets;
use crate::engine::reign::{Circumstances, Luck, Nation, YEARS_IN_TERM};
use crate::engine::skill::Future;

/// How many forecasts are averaged for a nation with a lookout.
const FORECASTS: u32 = 32;

/// Every year but the last is alike. The last differs, because no market follows it.
pub struct Prospects {
    /// These have one item for each set without roads, since a road brings people but no wealth.
    usual: Vec<Prospect>,
    last: Vec<Prospect>,
}

pub struct Prospect {
    /// The growth at each of today's possible prices, from the lowest.
    by_price: Vec<Growth>,
    /// Where each of [`WEALTHS`] leads in a year, on average over those prices.
    pub average: Wealths,
}

impl Prospects {
    pub fn new(sets: &Sets) -> Self {
        let start = sets.owner_of(0);
        let lucks: Vec<_> =
            Future::all(FORECASTS).map(|future| future.luck(&start, true)).collect();
        let after = |years_played| {
            let prospect = |set| Prospect::new(&sets.owner_of(set), years_played, &lucks);
            (0..sets.count_without_roads()).map(prospect).collect()
        };
        Self { usual: after(0), last: after(YEARS_IN_TERM - 1) }
    }

    #[inline(always)]
    pub fn of(&self, set_without_roads: usize, years_left: usize) -> &Prospect {
        let prospects = if years_left == 1 { &self.last } else { &self.usual };
        &prospects[set_without_roads]
    }
}

impl Prospect {
    fn new(owner: &Nation, years_played: usize, lucks: &[Luck]) -> Self {
        let prices = owner.figures.weather.prices;
        let count = prices.width() as usize + 1;
        let mut prospect =
            Self { by_price: Vec::with_capacity(count), average: Wealths::default() };
        for price in prices.least..=prices.most {
            let nation =
                owner.imagined_in(Circumstances { years_played, price, ..owner.circumstances() });
            let growth = Growth::of(&nation, lucks);
            for (average, wealth) in prospect.average.iter_mut().zip(WEALTHS) {
                *average += growth.next_wealth(&nation, wealth) / count as f32;
            }
            prospect.by_price.push(growth);
        }
        prospect
    }

    /// What `nation` should be worth next year at today's price, in bushels for each person.
    #[inline(always)]
    pub fn next_wealth(&self, nation: &Nation) -> f32 {
        let growth = self.by_price[(nation.price() - nation.figures.weather.prices.least) as usize];
        growth.next_wealth(nation, nation.wealth() as f32 / nation.people() as f32)
    }
}
