//! What a player knows at some moment, and what that is worth.

use super::future::Future;
use crate::engine::reign::{
    Decision, Luck, Move, Nation, Offer, Refusal, Reign, Report, RuleSet, play_year,
};

/// It holds no seed, so nothing of the real weather can leak into a worth.
#[derive(Clone, Copy)]
pub struct Position {
    nation: Nation,
    rule_set: &'static RuleSet,
    is_fair: bool,
    /// This year's, if it is not left to the advisor.
    decision: Option<Decision>,
}

impl Reign {
    /// At the latest report, before its offer was seen. It begins as par and ends as the score.
    pub fn worth(&self) -> i32 {
        self.worth_at(self.latest_report())
    }

    pub fn worth_of(&self, next: Move) -> Result<i32, Refusal> {
        self.check(next)?;
        let position = match next {
            Move::Build(work) => Position::new(self, self.nation().with(work)),
            Move::Decide(decision) => Position::new(self, *self.nation()).deciding(decision),
        };
        Ok(position.worth())
    }

    pub(super) fn worth_at(&self, report: &Report) -> i32 {
        match self.rule_set().final_score(report) {
            Some(score) => score.cast_signed(),
            None => Position::new(self, report.nation).worth(),
        }
    }
}

impl Position {
    pub fn new(reign: &Reign, nation: Nation) -> Self {
        Self { nation, rule_set: reign.rule_set(), is_fair: reign.is_fair(), decision: None }
    }

    pub fn deciding(self, decision: Decision) -> Self {
        Self { decision: Some(decision), ..self }
    }

    pub fn worth(&self) -> i32 {
        self.worth_given(self.rule_set.futures, |imagined| imagined)
    }

    /// The worth over so many `futures`, in each of which `this_year` may put some real luck.
    pub fn worth_given(&self, futures: u32, this_year: impl Fn(Luck) -> Luck) -> i32 {
        let score = |future: Future| {
            let luck = this_year(future.luck(&self.nation, self.is_fair));
            let mut report = self.play(self.nation, self.decision, &luck, future);
            loop {
                if let Some(score) = self.rule_set.final_score(&report) {
                    return score;
                }
                let luck = future.luck(&report.nation, self.is_fair);
                report = self.play(report.nation, None, &luck, future);
            }
        };
        let total: u32 = Future::all(futures).map(score).sum();
        ((total + futures / 2) / futures).cast_signed()
    }

    fn play(
        &self,
        nation: Nation,
        decision: Option<Decision>,
        luck: &Luck,
        future: Future,
    ) -> Report {
        let nation = self.with_this_years_work(nation, future).looking_out(luck);
        let decision = decision.unwrap_or_else(|| (self.rule_set.advise)(&nation));
        play_year(&nation, &decision, luck, self.rule_set.rules())
    }

    fn with_this_years_work(&self, nation: Nation, future: Future) -> Nation {
        let Some(advise) = self.rule_set.advise_work.filter(|_| !nation.has_built_this_year) else {
            return nation;
        };
        let offer = Offer::drawn(&nation, |index| future.draw_for_work(&nation, index));
        advise(&nation, &offer, self.is_fair).map_or(nation, |work| nation.with(work))
    }
}
