//! The public interface to a game of Chaco Canyon.

use super::scenario;
use crate::engine::reign::{Decision, Move, Nation, Refusal, Reign, Report, Rules, Verdict};
use crate::engine::skill::Appraisal;

/// A game of Chaco Canyon, finished or under way. It prints as its code, and parses from its code.
///
/// A clone has the same seed, so playing on a clone shows the real weather to come, which no player
/// can see. [`Self::worth_of`] is the fair way to look ahead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(pub(crate) Reign);

impl Game {
    /// A reign before its first decision.
    pub fn new(rules: Rules, seed: i64) -> Self {
        Self(Reign::new(scenario(rules), seed))
    }

    /// Plays one year. A refusal changes nothing.
    pub fn decide(&mut self, decision: Decision) -> Result<&Report, Refusal> {
        self.0.play(Move::Decide(decision))?;
        Ok(self.latest_report())
    }

    /// This reign as it stood after its first `years` decisions.
    pub fn rewound(&self, years: usize) -> Self {
        Self(self.0.rewound(years))
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.0.rules()
    }

    /// The seed of the luck.
    pub fn seed(&self) -> i64 {
        self.0.seed()
    }

    /// The decisions so far. Decision `n` answers report `n` and leads to report `n + 1`.
    pub fn decisions(&self) -> &[Decision] {
        self.0.decisions()
    }

    /// The reports so far, beginning with that of the year 1000.
    pub fn reports(&self) -> &[Report] {
        self.0.reports()
    }

    /// The last of [`Self::reports`].
    pub fn latest_report(&self) -> &Report {
        self.0.latest_report()
    }

    /// The nation as it stands.
    pub fn nation(&self) -> &Nation {
        self.0.nation()
    }

    /// The verdict on the game, or `None` if the game is not finished.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.0.outcome()?.verdict)
    }

    /// The final score, which is 0 for an ousted leader. `None` while the reign goes on.
    pub fn score(&self) -> Option<u32> {
        self.0.score()
    }

    /// The average final score if the advisor played on from here, knowing only what the player
    /// knows. At the start this is the typical score, and at the end it is the score itself.
    pub fn worth(&self) -> i32 {
        self.0.worth()
    }

    /// The [worth](Self::worth) of making `decision` now, over the same futures.
    pub fn worth_of(&self, decision: Decision) -> Result<i32, Refusal> {
        self.0.worth_of(Move::Decide(decision))
    }

    /// The skill and luck of one year, where 0 is the first. `None` if it has not been played.
    pub fn appraise(&self, year: usize) -> Option<Appraisal> {
        self.0.appraise(year)
    }
}

/// `game`, played on to the highest score that can be reached with nobody more starving.
/// `None` if no such leader finishes the reign.
pub fn best_finish(game: &Game) -> Option<Game> {
    game.0.best_finish().map(Game)
}
