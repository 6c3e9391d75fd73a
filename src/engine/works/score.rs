//! The score of Great Works.

use crate::engine::reign::{Nation, Thresholds, Work};

/// The least score for each verdict.
pub const THRESHOLDS: Thresholds = Thresholds { revered: 9000, respected: 7000, tolerated: 5000 };

/// What a reign that ended like this would score: a point an acre, a point for 20 bushels, 10 a
/// person and the great house, less 50 for everyone who starved.
pub fn score(nation: &Nation) -> u32 {
    let gains = nation.acres() + nation.maize() / 20 + 10 * nation.people() + house_score(nation);
    gains.saturating_sub(50 * nation.starved())
}

/// What the great house adds to the score.
pub fn house_score(nation: &Nation) -> u32 {
    // 250 for the first, and 100 more for each than the one below.
    let storeys = nation.count(Work::Storey);
    storeys * (200 + 50 * storeys)
}
