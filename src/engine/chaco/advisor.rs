//! A rule of thumb for playing well without knowing the luck.

use crate::engine::reign::{Decision, Nation, SEED_PER_ACRE};

/// From this price up, the advisor expects land to fall and sells what is not planted.
pub const DEAR_LAND: u32 = 24;

/// A legal decision: feed everyone, farm all that can be tended and paid for, and keep the rest in
/// land, which rats cannot eat, unless it is dear. In the last year, turn everything into land.
///
/// A [`Nation`] holds neither seed nor luck, so the advisor sees only what the player sees.
pub fn advise(nation: &Nation) -> Decision {
    let feed = nation.food_needed().min(nation.wealth());
    let spare = nation.wealth() - feed;
    if nation.years_left() <= 1 {
        return nation.decision_to_hold(spare / nation.price(), feed, 0);
    }
    let plant = nation.tendable_acres().min(spare / (nation.price() + SEED_PER_ACRE));
    let acres = match nation.price() {
        DEAR_LAND.. => plant,
        _ => (spare - plant * SEED_PER_ACRE) / nation.price(),
    };
    nation.decision_to_hold(acres, feed, plant)
}
