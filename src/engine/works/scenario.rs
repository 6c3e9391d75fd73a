//! Great Works' row in the table of scenarios.

use super::{advise, advise_work, score};
use crate::engine::kind::Kind;
use crate::engine::reign::{Figures, Scenario, Thresholds, Variant};

/// The least score for each verdict.
pub const THRESHOLDS: Thresholds = Thresholds { revered: 9000, respected: 7000, tolerated: 5000 };

pub static SCENARIO: Scenario = Scenario {
    kind: Kind::Works,
    version: 1,
    variant: Variant::Only,
    figures: Figures::USUAL,
    score,
    thresholds: THRESHOLDS,
    advise,
    advise_work: Some(advise_work),
    futures: 1024,
    margin: 50,
    daily_offset: 50,
};
