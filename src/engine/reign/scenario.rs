//! A scenario holds everything that sets one kind of reign apart from another: its figures, its
//! score and its advisor.

use super::{Decision, Figures, Nation, Report, Rules, Thresholds, Work};
use crate::engine::canyon::Canyon;
use crate::engine::kind::Kind;

/// A function that chooses a work from an offer. Its last argument says whether the seed is fair.
pub type WorkAdvisor = fn(&Nation, &[Work], bool) -> Option<Work>;

#[derive(Debug)]
pub struct Scenario {
    pub kind: Kind,
    /// The version in its codes. Any change to how the scenario plays needs a new version.
    pub version: u32,
    pub variant: Variant,
    pub figures: Figures,
    pub score: fn(&Nation) -> u32,
    pub thresholds: Thresholds,
    pub advise: fn(&Nation) -> Decision,
    /// `None` in a game without works.
    pub advise_work: Option<WorkAdvisor>,
    /// How many simulated futures are averaged to get a worth. It must be a power of two.
    pub futures: u32,
    /// A year that loses no more than this many points is sound. Smaller differences are within the
    /// error of the simulation.
    pub margin: i32,
    /// Each date has a hundred daily seeds, and this is where this game starts among them. The
    /// games have the same weather on the same seed, so each game needs a different start.
    pub daily_offset: i64,
}

/// Which of a game's scenarios this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    Only,
    Rules(Rules),
    Canyon(Canyon),
}

impl Scenario {
    /// The scenario's name in a code, where it comes before the seed.
    pub fn variant_name(&self) -> Option<String> {
        match self.variant {
            Variant::Only => None,
            Variant::Rules(rules) => Some(rules.to_string()),
            Variant::Canyon(canyon) => Some(canyon.to_string()),
        }
    }

    pub fn rules(&self) -> Rules {
        match self.variant {
            Variant::Rules(rules) => rules,
            Variant::Only | Variant::Canyon(_) => Rules::Standard,
        }
    }

    pub fn canyon(&self) -> Option<Canyon> {
        match self.variant {
            Variant::Canyon(canyon) => Some(canyon),
            Variant::Only | Variant::Rules(_) => None,
        }
    }

    pub fn has_works(&self) -> bool {
        self.advise_work.is_some()
    }

    /// The score, or `None` if this `report` does not end the reign.
    pub fn final_score(&self, report: &Report) -> Option<u32> {
        report
            .ends_the_reign()
            .then(|| if report.ousted { 0 } else { (self.score)(&report.nation) })
    }
}

impl PartialEq for Scenario {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.variant == other.variant
    }
}
