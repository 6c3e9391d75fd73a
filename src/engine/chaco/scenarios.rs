//! Chaco Canyon's rows in the table of scenarios.

use super::advise;
use crate::engine::kind::Kind;
use crate::engine::reign::{Figures, Nation, Rules, Scenario, Thresholds, Variant};

/// The least score for each verdict.
pub const THRESHOLDS: Thresholds = Thresholds { revered: 1000, respected: 750, tolerated: 500 };

/// One scenario for each of [`Rules::ALL`], in that order.
pub static SCENARIOS: [Scenario; 2] = [under(Rules::Standard), under(Rules::Original)];

pub fn scenario(rules: Rules) -> &'static Scenario {
    &SCENARIOS[rules as usize]
}

const fn under(rules: Rules) -> Scenario {
    Scenario {
        kind: Kind::Chaco,
        version: 1,
        variant: Variant::Rules(rules),
        figures: Figures::USUAL,
        score: Nation::score,
        thresholds: THRESHOLDS,
        advise,
        advise_work: None,
        futures: 2048,
        margin: 8,
        daily_offset: 0,
    }
}
