//! The score of Great Works.

use crate::engine::reign::{Nation, Tally};

/// What a reign that ended like this would score: a point an acre, a point for 20 bushels, 10 a
/// person and the great house, less 50 for everyone who starved.
pub fn score(nation: &Nation) -> u32 {
    let Tally { land, maize, people, house, starved } = Tally::of(nation);
    (land + maize + people + house).saturating_sub(starved)
}

/// What the great house adds to the score.
pub fn house_score(nation: &Nation) -> u32 {
    Tally::of(nation).house
}
