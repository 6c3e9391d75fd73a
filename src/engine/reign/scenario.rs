//! One row of the table of scenarios: all that sets one kind of reign apart from another.

use super::{Decision, Figures, Nation, Report, Rules, Thresholds, Work};
use crate::engine::canyon::Canyon;
use crate::engine::kind::Kind;

/// Picks from an offer, knowing whether the reign is fair.
pub type WorkAdvisor = fn(&Nation, &[Work], bool) -> Option<Work>;

#[derive(Debug)]
pub struct Scenario {
    pub kind: Kind,
    /// Of its codes. Any change to how it plays needs a new one.
    pub version: u32,
    pub variant: Variant,
    pub figures: Figures,
    pub score: fn(&Nation) -> u32,
    pub thresholds: Thresholds,
    pub advise: fn(&Nation) -> Decision,
    /// `None` in a game without works.
    pub advise_work: Option<WorkAdvisor>,
    /// How many futures a worth is the mean of: a power of two.
    pub futures: u32,
    /// How far a difference of worths can be trusted. Moves this near each other are a tie.
    pub margin: i32,
    /// Where its daily seeds begin among a date's hundred. The games have the same weather on the
    /// same seed, so each needs a range of its own.
    pub daily_offset: i64,
}

/// Which of its game's scenarios it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    Only,
    Rules(Rules),
    Canyon(Canyon),
}

impl Scenario {
    /// What stands for it in a code, before the seed.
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

    /// `None` while the reign goes on.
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
