//! Which rule sets each game has. This is the one place that knows all the games' rules.

use super::kind::Kind;
use super::reign::{Reign, RuleSet, Variant};
use super::{chaco, nearly, outliers, works};

impl Kind {
    pub fn reigns() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|kind| !kind.rule_sets().is_empty())
    }

    /// The usual one first. Empty for a game that is no reign.
    pub fn rule_sets(self) -> &'static [RuleSet] {
        match self {
            Self::Nearly => &[],
            Self::Chaco => &chaco::RULE_SETS,
            Self::Works => std::slice::from_ref(&works::RULE_SET),
            Self::Outliers => &outliers::RULE_SETS,
        }
    }

    /// The rule set for a player who names none: in Outliers the canyon that `number` picks, and
    /// otherwise the usual one.
    pub fn rule_set_for(self, number: i64) -> Option<&'static RuleSet> {
        let rule_sets = self.rule_sets();
        let choices = if rule_sets.first()?.canyon().is_some() { rule_sets.len() } else { 1 };
        rule_sets.get(number.rem_euclid(choices as i64) as usize)
    }

    /// By its name in codes, in any letter case.
    pub fn rule_set_named(self, name: &str) -> Option<&'static RuleSet> {
        self.rule_sets().iter().find(|rule_set| match rule_set.variant {
            Variant::Only => false,
            Variant::Rules(rules) => rules.name().eq_ignore_ascii_case(name),
            Variant::Canyon(canyon) => canyon.is_named(name),
        })
    }

    /// The version that its codes are written in.
    pub fn version(self) -> u32 {
        self.rule_sets().first().map_or(nearly::CODE_VERSION, |rule_set| rule_set.version)
    }

    /// A new reign for a player who names only the seed. `None` for a game that is no reign.
    pub fn reign(self, seed: i64) -> Option<Reign> {
        Some(Reign::new(self.rule_set_for(seed)?, seed))
    }
}
