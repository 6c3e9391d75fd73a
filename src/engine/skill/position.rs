//! What a player knows at some moment, and what that is worth.

use super::future::Future;
use crate::engine::reign::{
    Decision, Luck, Move, Nation, Offer, Refusal, Reign, Report, Scenario, Tally, Work, play_year,
};

/// A position holds no seed, so the real weather cannot leak into a worth.
#[derive(Clone, Copy)]
pub struct Position {
    nation: Nation,
    scenario: &'static Scenario,
    is_fair: bool,
    /// This year's decision. If it is `None`, the advisor decides.
    decision: Option<Decision>,
    /// If this is set, every later work is a storey until the great house is complete, whatever the
    /// advisor would choose.
    builds_house: bool,
    /// If this is not set, a lookout forecasts nothing. That shows what its forecasts are worth.
    has_forecasts: bool,
}

/// A worth, and two of its parts in a game with works. The rest is land and maize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MeanScore {
    pub total: i32,
    pub for_people: i32,
    pub for_house: i32,
}

impl Reign {
    /// The worth at the latest report, before that year's offer was seen. At the start of a reign
    /// it is par, and at the end it is the score.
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
        match self.scenario().final_score(report) {
            Some(score) => score.cast_signed(),
            None => Position::new(self, report.nation).worth(),
        }
    }
}

impl Position {
    pub fn new(reign: &Reign, nation: Nation) -> Self {
        Self {
            nation,
            scenario: reign.scenario(),
            is_fair: reign.is_fair(),
            decision: None,
            builds_house: false,
            has_forecasts: true,
        }
    }

    pub fn deciding(self, decision: Decision) -> Self {
        Self { decision: Some(decision), ..self }
    }

    pub fn building_the_house(self) -> Self {
        Self { builds_house: true, ..self }
    }

    pub fn without_forecasts(self) -> Self {
        Self { has_forecasts: false, ..self }
    }

    pub fn worth(&self) -> i32 {
        self.mean_score().total
    }

    pub fn mean_score(&self) -> MeanScore {
        self.mean_score_given(self.scenario.futures, |imagined| imagined)
    }

    /// The average score over so many `futures`. In each of them, `this_year` may replace some of
    /// the coming year's imagined luck with real luck.
    pub fn mean_score_given(&self, futures: u32, this_year: impl Fn(Luck) -> Luck) -> MeanScore {
        let (mut total, mut for_people, mut for_house) = (0, 0, 0);
        for future in Future::all(futures) {
            let luck = this_year(future.luck(&self.nation, self.is_fair));
            let report = self.play_out(&luck, future);
            if !report.ousted {
                let tally = Tally::of(&report.nation);
                total += (self.scenario.score)(&report.nation);
                for_people += tally.people;
                for_house += tally.house;
            }
        }
        let mean = |sum: u32| ((sum + futures / 2) / futures).cast_signed();
        MeanScore { total: mean(total), for_people: mean(for_people), for_house: mean(for_house) }
    }

    /// Plays one future to its last report, beginning with this year's `luck`.
    #[inline(always)]
    fn play_out(&self, luck: &Luck, future: Future) -> Report {
        let mut report = self.play(self.nation, self.decision, luck, future);
        while !report.ends_the_reign() {
            let luck = future.luck(&report.nation, self.is_fair);
            report = self.play(report.nation, None, &luck, future);
        }
        report
    }

    fn play(
        &self,
        nation: Nation,
        decision: Option<Decision>,
        luck: &Luck,
        future: Future,
    ) -> Report {
        let mut nation = self.with_this_years_work(nation, future);
        if self.has_forecasts {
            nation = nation.looking_out(luck);
        }
        let decision = decision.unwrap_or_else(|| (self.scenario.advise)(&nation));
        play_year(&nation, &decision, luck, self.scenario.rules())
    }

    #[inline(always)]
    fn with_this_years_work(&self, nation: Nation, future: Future) -> Nation {
        let Some(advise) = self.scenario.advise_work.filter(|_| !nation.has_built_this_year) else {
            return nation;
        };
        if self.builds_house && nation.has_room_for(Work::Storey) {
            return nation.with(Work::Storey);
        }
        let offer = Offer::drawn(&nation, |index| future.draw_for_work(&nation, index));
        let work = advise(&nation, &offer, self.is_fair);
        work.map_or(nation, |work| nation.with(work))
    }
}
