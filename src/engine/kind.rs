//! The games.

use super::reign::RuleSet;
use super::{chaco, nearly, works};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Nearly,
    Chaco,
    Works,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Nearly, Self::Chaco, Self::Works];

    pub fn reigns() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|kind| !kind.rule_sets().is_empty())
    }

    /// As in commands, codes and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Nearly => "nearly",
            Self::Chaco => "chaco",
            Self::Works => "works",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Nearly => "Nearly",
            Self::Chaco => "Chaco Canyon",
            Self::Works => "Great Works",
        }
    }

    /// The usual one first. Empty for a game that is no reign.
    pub fn rule_sets(self) -> &'static [RuleSet] {
        match self {
            Self::Nearly => &[],
            Self::Chaco => &chaco::RULE_SETS,
            Self::Works => std::slice::from_ref(&works::RULE_SET),
        }
    }

    /// By its name in codes, in any letter case.
    pub fn rule_set_named(self, name: &str) -> Option<&'static RuleSet> {
        let is_named = |own: String| own.eq_ignore_ascii_case(name);
        self.rule_sets().iter().find(|rule_set| rule_set.variant_name().is_some_and(is_named))
    }

    /// The version that its codes are written in.
    pub fn version(self) -> u32 {
        self.rule_sets().first().map_or(nearly::CODE_VERSION, |rule_set| rule_set.version)
    }

    /// A new reign under the usual rules. `None` for a game that is no reign.
    #[cfg(test)]
    pub fn reign(self, seed: i64) -> Option<super::reign::Reign> {
        Some(super::reign::Reign::new(self.rule_sets().first()?, seed))
    }
}
