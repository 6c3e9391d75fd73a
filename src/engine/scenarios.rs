//! Which scenarios each game has. This is the one place that knows all the games' rules.

use super::kind::Kind;
use super::reign::{Reign, Scenario, Variant};
use super::{chaco, nearly, outliers, works};

impl Kind {
    pub fn reigns() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|kind| !kind.scenarios().is_empty())
    }

    /// The game's scenarios, with the usual one first. Nearly is not a reign, and has none.
    pub fn scenarios(self) -> &'static [Scenario] {
        match self {
            Self::Nearly => &[],
            Self::Chaco => &chaco::SCENARIOS,
            Self::Works => std::slice::from_ref(&works::SCENARIO),
            Self::Outliers => &outliers::SCENARIOS,
        }
    }

    /// The scenario for a player who names none: in Outliers the canyon that `number` picks, and
    /// otherwise the usual one.
    pub fn scenario_for(self, number: i64) -> Option<&'static Scenario> {
        let scenarios = self.scenarios();
        let choices = if scenarios.first()?.canyon().is_some() { scenarios.len() } else { 1 };
        scenarios.get(number.rem_euclid(choices as i64) as usize)
    }

    /// The scenario that has this name in codes, in any letter case.
    pub fn scenario_named(self, name: &str) -> Option<&'static Scenario> {
        self.scenarios().iter().find(|scenario| match scenario.variant {
            Variant::Only => false,
            Variant::Rules(rules) => rules.name().eq_ignore_ascii_case(name),
            Variant::Canyon(canyon) => canyon.is_named(name),
        })
    }

    /// The version that its codes are written in.
    pub fn version(self) -> u32 {
        self.scenarios().first().map_or(nearly::CODE_VERSION, |scenario| scenario.version)
    }

    /// A new reign for a player who names only the seed. Returns `None` for Nearly.
    pub fn reign(self, seed: i64) -> Option<Reign> {
        Some(Reign::new(self.scenario_for(seed)?, seed))
    }
}
