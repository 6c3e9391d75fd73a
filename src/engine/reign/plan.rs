//! The four plans that a player can choose from in Great Works and Outliers.

use super::{Decision, Nation, SEED_PER_ACRE};

/// Every plan feeds everyone, as far as the nation's wealth allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    FarmAndHold,
    FarmAndStore,
    HoldUnfarmed,
    SellAndStore,
}

impl Plan {
    pub const ALL: [Self; 4] =
        [Self::FarmAndHold, Self::FarmAndStore, Self::HoldUnfarmed, Self::SellAndStore];
    /// Whether it plants all that can be tended and paid for, or nothing.
    fn farms(self) -> bool {
        matches!(self, Self::FarmAndHold | Self::FarmAndStore)
    }

    /// Whether the rest is held as land, or as maize.
    fn holds_land(self) -> bool {
        matches!(self, Self::FarmAndHold | Self::HoldUnfarmed)
    }

    /// The decision that carries out this plan. It is always legal.
    pub fn decision(self, nation: &Nation) -> Decision {
        let feed = nation.food_needed().min(nation.wealth());
        let spare = nation.wealth() - feed;
        let affordable = spare / (nation.price() + SEED_PER_ACRE);
        let plant = if self.farms() { affordable.min(nation.tendable_acres()) } else { 0 };
        let acres = if self.holds_land() {
            (spare - plant * SEED_PER_ACRE) / nation.price()
        } else {
            plant
        };
        nation.decision_to_hold(acres, feed, plant)
    }
}
