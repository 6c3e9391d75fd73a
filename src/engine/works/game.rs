//! One reign of Great Works.

use super::offer::Offer;
use super::{THRESHOLDS, advise, advise_work, score};
use crate::engine::reign::{Course, Decision, Nation, Refusal, Report, Rules, Verdict, Work};
use crate::engine::skill::{Appraisal, Position, Yardstick};

/// A reign, finished or under way. Each year has two moves: [`Self::build`], then
/// [`Self::decide`]. It prints as its code and parses from it.
///
/// A clone has the same seed, so playing on one shows the real weather and offers to come.
/// [`Self::worth_of`] and [`Self::worth_of_building`] are the honest ways to look ahead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(Course);

impl Game {
    /// A reign before its first work.
    pub fn new(seed: i64) -> Self {
        Self(Course::new(Rules::Standard, seed))
    }

    /// The works to choose from. Empty once this year's is built, or the reign is over.
    pub fn offer(&self) -> Vec<Work> {
        if self.awaits_work() { self.offer_at(self.latest_report()) } else { Vec::new() }
    }

    /// Builds this year's work. A refusal changes nothing.
    pub fn build(&mut self, work: Work) -> Result<(), Refusal> {
        self.check_work(work)?;
        self.0.build(work);
        Ok(())
    }

    /// Plays the year, once its work is built. A refusal changes nothing.
    pub fn decide(&mut self, decision: Decision) -> Result<&Report, Refusal> {
        self.check_decision(&decision)?;
        self.0.decide(decision)
    }

    /// This reign as it stood after its first `moves`, of which a year has two.
    pub fn rewound(&self, moves: usize) -> Self {
        let mut course = self.0.rewound(moves / 2);
        let years = course.decisions.len();
        if let Some(&work) = self.built().get(years).filter(|_| moves > 2 * years) {
            course.build(work);
        }
        Self(course)
    }

    /// The seed of the luck.
    pub fn seed(&self) -> i64 {
        self.0.seed
    }

    /// Whether the reign has at most one drought, which the player is told.
    pub fn is_fair(&self) -> bool {
        self.0.is_fair()
    }

    /// The works so far, in the order built.
    pub fn built(&self) -> &[Work] {
        &self.0.built
    }

    /// The decisions so far. Decision `n` follows work `n` and leads to report `n + 1`.
    pub fn decisions(&self) -> &[Decision] {
        &self.0.decisions
    }

    /// The reports so far, beginning with that of the year 1000.
    pub fn reports(&self) -> &[Report] {
        &self.0.reports
    }

    /// The last of [`Self::reports`].
    pub fn latest_report(&self) -> &Report {
        self.0.latest_report()
    }

    /// The nation as it stands, with this year's work and forecast once that is built.
    pub fn nation(&self) -> &Nation {
        &self.0.nation
    }

    /// `None` while the reign goes on.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(THRESHOLDS.judge(self.latest_report(), self.score()?))
    }

    /// The final score, which is 0 for an ousted leader. `None` while the reign goes on.
    pub fn score(&self) -> Option<u32> {
        Self::final_score(self.latest_report())
    }

    /// The mean final score if the advisor played on from the latest report, before its offer was
    /// seen. At the start this is par, and at the end it is the score.
    pub fn worth(&self) -> i32 {
        Position::<Self>::worth_at_latest_report(&self.0)
    }

    /// The [worth](Self::worth) of building `work` now, before any forecast.
    pub fn worth_of_building(&self, work: Work) -> Result<i32, Refusal> {
        self.check_work(work)?;
        Ok(Position::<Self>::of(&self.0, self.nation().with(work)).worth())
    }

    /// The [worth](Self::worth) of making `decision` now, given any forecast.
    pub fn worth_of(&self, decision: Decision) -> Result<i32, Refusal> {
        self.check_decision(&decision)?;
        Ok(Position::<Self>::now(&self.0).deciding(decision).worth())
    }

    /// The skill and luck of one year, where 0 is the first. `None` if it has not been played.
    pub fn appraise(&self, year: usize) -> Option<Appraisal> {
        Appraisal::of::<Self>(&self.0, year, &self.offer_at(self.reports().get(year)?))
    }

    fn awaits_work(&self) -> bool {
        !self.nation().has_built_this_year && !self.latest_report().ends_the_reign()
    }

    fn offer_at(&self, report: &Report) -> Vec<Work> {
        Offer::on_seed(self.seed(), &report.nation).as_ref().to_vec()
    }

    fn check_work(&self, work: Work) -> Result<(), Refusal> {
        match Offer::on_seed(self.seed(), self.nation()) {
            _ if self.latest_report().ends_the_reign() => Err(Refusal::TermOver),
            _ if self.nation().has_built_this_year => Err(Refusal::AlreadyBuilt),
            offer if offer.as_ref().contains(&work) => Ok(()),
            _ => Err(Refusal::NotOffered(work)),
        }
    }

    fn check_decision(&self, decision: &Decision) -> Result<(), Refusal> {
        if self.awaits_work() { Err(Refusal::WorkFirst) } else { self.0.check(decision) }
    }
}

impl Yardstick for Game {
    const FUTURES: u32 = 1024;

    fn offer(nation: &Nation, draw: impl FnMut(usize) -> f64) -> impl AsRef<[Work]> {
        Offer::drawn(nation, draw)
    }

    fn pick(nation: &Nation, offer: &[Work], is_fair: bool) -> Option<Work> {
        advise_work(nation, offer, is_fair)
    }

    fn decide(nation: &Nation) -> Decision {
        advise(nation)
    }

    fn score(nation: &Nation) -> u32 {
        score(nation)
    }
}
