//! What a work gives in the coming year, as a sum that the player can check against its card.

use crate::engine::reign::{Nation, Plan, SEED_PER_ACRE, Work};
use crate::engine::works::{advise, expected_wealth};

/// So many acres, people or stored bushels, which each gain so many bushels.
#[derive(Clone, Copy, Debug)]
pub struct Gain {
    pub work: Work,
    pub count: u32,
    /// It is rounded, so that the player can multiply the figures shown and get the same result.
    pub each: f64,
}

impl Gain {
    /// `None` for a work that does not pay in bushels. It is also `None` if the sum is far from the
    /// whole gain, as it is when people must stop farming to earn a workshop's wages.
    pub fn of(work: Work, now: &Nation) -> Option<Self> {
        let (with, figures) = (&now.with(work), &now.figures.works);
        let farmable = |nation: &Nation| Plan::FarmAndHold.decision(nation).plant;
        let plan = advise(with);
        let (count, each) = match work {
            Work::Canal | Work::Dams => (farmable(now), with.usual_yield() - now.usual_yield()),
            Work::Terraces => {
                (farmable(with) - farmable(now), now.usual_yield() - f64::from(SEED_PER_ACRE))
            }
            Work::Turkeys => {
                (now.people(), (now.food_per_person() - with.food_per_person()).into())
            }
            Work::Granary => (with.expected_maize(&advise(now)), now.usual_rats_share()),
            Work::Groves => {
                (with.after_trade(&plan).acres() - plan.plant, figures.grove_yield.into())
            }
            Work::Workshop => {
                let farmers = plan.plant.div_ceil(now.acres_per_person());
                (now.people().saturating_sub(farmers), figures.wage.into())
            }
            Work::Clearing => (figures.clearing_acres, now.price().into()),
            Work::Road | Work::Lookout | Work::Storey => return None,
        };
        let gain = Self { work, count, each: (each * 100.0).round() / 100.0 };
        let net = expected_wealth(with, &plan).saturating_sub(expected_wealth(now, &advise(now)));
        // Rats alone never take 30% of a gain.
        (10 * net.abs_diff(gain.bushels()) <= 3 * gain.bushels()).then_some(gain)
    }

    pub fn bushels(self) -> u32 {
        (f64::from(self.count) * self.each).round() as u32
    }
}
