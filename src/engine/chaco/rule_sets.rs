//! Chaco Canyon's rows in the table of rules.

use super::advise;
use crate::engine::kind::Kind;
use crate::engine::reign::{Figures, Nation, RuleSet, Rules, Thresholds, Variant};

/// The least score for each verdict.
pub const THRESHOLDS: Thresholds = Thresholds { revered: 1000, respected: 750, tolerated: 500 };

/// In the order of [`Rules::ALL`].
pub static RULE_SETS: [RuleSet; 2] = [under(Rules::Standard), under(Rules::Original)];

pub fn rule_set(rules: Rules) -> &'static RuleSet {
    &RULE_SETS[rules as usize]
}

const fn under(rules: Rules) -> RuleSet {
    RuleSet {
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
