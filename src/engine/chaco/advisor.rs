//! The advisor of Chaco Canyon: a simple computer player that does not know the luck.

use crate::engine::reign::{Decision, Nation, Plan};

/// From this price up, the advisor expects land to fall and sells what is not planted.
pub const DEAR_LAND: u32 = 24;

/// A legal decision: feed everyone, farm all that can be tended and paid for, and keep the rest in
/// land, which rats cannot eat, unless it is dear. In the last year, turn everything into land.
///
/// A [`Nation`] holds neither seed nor luck, so the advisor sees only what the player sees.
pub fn advise(nation: &Nation) -> Decision {
    let plan = if nation.years_left() <= 1 {
        Plan::HoldUnfarmed
    } else if nation.price() >= DEAR_LAND {
        Plan::FarmAndStore
    } else {
        Plan::FarmAndHold
    };
    plan.decision(nation)
}
