//! The public interface to a game of Great Works or Outliers.

use super::SCENARIO;
use crate::engine::reign::{Decision, Move, Nation, Refusal, Reign, Report, Verdict, Work};
use crate::engine::skill::Appraisal;

/// A reign, finished or under way. Each year has two moves: [`Self::build`], then
/// [`Self::decide`]. It prints as its code and parses from it.
///
/// A clone has the same seed, so playing on one shows the real weather and offers to come.
/// [`Self::worth_of`] and [`Self::worth_of_building`] are the honest ways to look ahead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(pub(crate) Reign);

impl Game {
    /// A reign before its first work.
    pub fn new(seed: i64) -> Self {
        Self(Reign::new(&SCENARIO, seed))
    }

    /// The works to choose from. Empty once this year's is built, or the reign is over.
    pub fn offer(&self) -> Vec<Work> {
        self.0.offer()
    }

    /// Builds this year's work. A refusal changes nothing.
    pub fn build(&mut self, work: Work) -> Result<(), Refusal> {
        self.0.play(Move::Build(work))
    }

    /// Plays the year, once its work is built. A refusal changes nothing.
    pub fn decide(&mut self, decision: Decision) -> Result<&Report, Refusal> {
        self.0.play(Move::Decide(decision))?;
        Ok(self.latest_report())
    }

    /// This reign as it stood after its first `moves`, of which a year has two.
    pub fn rewound(&self, moves: usize) -> Self {
        Self(self.0.rewound(moves))
    }

    /// The seed of the luck.
    pub fn seed(&self) -> i64 {
        self.0.seed()
    }

    /// Whether the reign has at most one drought, which the player is told.
    pub fn is_fair(&self) -> bool {
        self.0.is_fair()
    }

    /// The works so far, in the order built.
    pub fn built(&self) -> &[Work] {
        self.0.built()
    }

    /// The decisions so far. Decision `n` follows work `n` and leads to report `n + 1`.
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

    /// The nation as it stands, with this year's work and forecast once that is built.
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

    /// The average final score if the advisor played on from the latest report, before its offer
    /// was seen. At the start this is the typical score, and at the end it is the score itself.
    pub fn worth(&self) -> i32 {
        self.0.worth()
    }

    /// The [worth](Self::worth) of building `work` now, before any forecast.
    pub fn worth_of_building(&self, work: Work) -> Result<i32, Refusal> {
        self.0.worth_of(Move::Build(work))
    }

    /// The [worth](Self::worth) of making `decision` now, given any forecast.
    pub fn worth_of(&self, decision: Decision) -> Result<i32, Refusal> {
        self.0.worth_of(Move::Decide(decision))
    }

    /// The skill and luck of one year, where 0 is the first. `None` if it has not been played.
    pub fn appraise(&self, year: usize) -> Option<Appraisal> {
        self.0.appraise(year)
    }
}
