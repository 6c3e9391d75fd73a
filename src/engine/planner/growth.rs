//! How a nation's wealth should grow in a year, when the advisor chooses its plan.

use crate::engine::reign::{Luck, Nation, SEED_PER_ACRE, Work};
use crate::engine::works::Returns;

/// The advisor puts each spare bushel where it returns most. So next year's wealth is a sum of three
/// terms, whatever the wealth is today, and these are their factors.
#[derive(Clone, Copy, Default)]
pub struct Growth {
    /// The return on a bushel that is not spent on farming.
    unfarmed: f32,
    /// How much more a bushel returns if it is spent on farming. It is 0 if farming does not pay.
    farming_bonus: f32,
    /// What the rats leave of one person's wage.
    wage: f32,
}

impl Growth {
    /// The growth before the year's forecast is known. For a nation with a lookout, that is the
    /// average over the forecasts that each of `lucks` would give.
    pub fn of(nation: &Nation, lucks: &[Luck]) -> Self {
        if !nation.has(Work::Lookout) {
            return Self::as_informed(nation);
        }
        let (mut mean, share) = (Self::default(), 1.0 / lucks.len() as f32);
        for luck in lucks {
            let growth = Self::as_informed(&nation.looking_out(luck));
            mean.unfarmed += share * growth.unfarmed;
            mean.farming_bonus += share * growth.farming_bonus;
            mean.wage += share * growth.wage;
        }
        mean
    }

    fn as_informed(nation: &Nation) -> Self {
        let Returns { stored, idle, planted } = Returns::of(nation);
        let unfarmed = stored.max(idle);
        Self {
            unfarmed: unfarmed as f32,
            farming_bonus: (planted - unfarmed).max(0.0) as f32,
            wage: (f64::from(nation.wage()) * stored) as f32,
        }
    }

    /// Next year's wealth, from today's `wealth`. Both are in bushels for each of today's people.
    #[inline(always)]
    pub fn next_wealth(&self, nation: &Nation, wealth: f32) -> f32 {
        let spare = (wealth - nation.food_per_person() as f32).max(0.0);
        let cost_of_fields = nation.acres_per_person() * (nation.price() + SEED_PER_ACRE);
        spare * self.unfarmed + spare.min(cost_of_fields as f32) * self.farming_bonus + self.wage
    }
}
