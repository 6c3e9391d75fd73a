//! What a player knows at some moment, and what that is worth.

use super::future::Future;
use crate::engine::reign::{
    Decision, Luck, Move, Nation, Offer, Refusal, Reign, Report, Scenario, Tally, Work, play_year,
};
use crate::engine::remembered::remembered;

/// Chooses a work from an offer.
type WorkChooser<'a> = &'a dyn Fn(&Nation, &[Work]) -> Option<Work>;

/// A position holds no seed, so the real weather cannot leak into a worth.
#[derive(Clone, Copy)]
pub struct Position {
    nation: Nation,
    scenario: &'static Scenario,
    is_fair: bool,
    /// This year's decision. If it is `None`, the advisor decides.
    decision: Option<Decision>,
    /// If this is not set, a lookout forecasts nothing. That shows what its forecasts are worth.
    has_forecasts: bool,
}

/// An average final score, and two of its parts in a game with works. The rest is land and maize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MeanScore {
    pub total: i32,
    pub for_people: i32,
    pub for_house: i32,
}

impl MeanScore {
    /// The average over the last reports of some futures.
    pub fn of(endings: &[Report], scenario: &Scenario) -> Self {
        let (mut total, mut for_people, mut for_house) = (0, 0, 0);
        for Report { nation, .. } in endings.iter().filter(|ending| !ending.ousted) {
            let tally = Tally::of(nation);
            total += (scenario.score)(nation);
            for_people += tally.people;
            for_house += tally.house;
        }
        let mean = |sum| mean(sum, endings.len() as u32);
        Self { total: mean(total), for_people: mean(for_people), for_house: mean(for_house) }
    }
}

impl Reign {
    /// The worth at the latest report, before that year's offer was seen. At the start of a reign
    /// it is par, and at the end it is the score.
    pub fn worth(&self) -> i32 {
        remembered(self, || self.worth_at(self.latest_report()))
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
            has_forecasts: true,
        }
    }

    pub fn deciding(self, decision: Decision) -> Self {
        Self { decision: Some(decision), ..self }
    }

    pub fn without_forecasts(self) -> Self {
        Self { has_forecasts: false, ..self }
    }

    pub fn worth(&self) -> i32 {
        self.worth_given(self.scenario.futures, |imagined| imagined)
    }

    /// The worth over so many `futures`. In each of them, `this_year` may replace some of the coming
    /// year's imagined luck with real luck.
    pub fn worth_given(&self, futures: u32, this_year: impl Fn(Luck) -> Luck) -> i32 {
        let advise_work = |nation: &Nation, offer: &[Work]| {
            self.scenario.advise_work.and_then(|advise| advise(nation, offer, self.is_fair))
        };
        let final_score = |future: Future| {
            let luck = this_year(future.luck(&self.nation, self.is_fair));
            let ending = self.play_out(&luck, future, &advise_work);
            self.scenario.final_score(&ending).expect("a future is played to its end")
        };
        mean(Future::all(futures).map(final_score).sum(), futures)
    }

    /// The last report of each of so many `futures`, if `choose` picks the later works in place of the
    /// advisor.
    pub fn endings(&self, futures: u32, choose: WorkChooser) -> Vec<Report> {
        let ending = |future: Future| {
            self.play_out(&future.luck(&self.nation, self.is_fair), future, choose)
        };
        Future::all(futures).map(ending).collect()
    }

    /// Plays one future to its last report, beginning with this year's `luck`.
    #[inline(always)]
    fn play_out(&self, luck: &Luck, future: Future, choose: WorkChooser) -> Report {
        let mut report = self.play(self.nation, self.decision, luck, future, choose);
        while !report.ends_the_reign() {
            let luck = future.luck(&report.nation, self.is_fair);
            report = self.play(report.nation, None, &luck, future, choose);
        }
        report
    }

    fn play(
        &self,
        mut nation: Nation,
        decision: Option<Decision>,
        luck: &Luck,
        future: Future,
        choose: WorkChooser,
    ) -> Report {
        if self.scenario.has_works() && !nation.has_built_this_year {
            let offer = Offer::drawn(&nation, |index| future.draw_for_work(&nation, index));
            nation = choose(&nation, &offer).map_or(nation, |work| nation.with(work));
        }
        if self.has_forecasts {
            nation = nation.looking_out(luck);
        }
        let decision = decision.unwrap_or_else(|| (self.scenario.advise)(&nation));
        play_year(&nation, &decision, luck, self.scenario.rules())
    }
}

fn mean(sum: u32, futures: u32) -> i32 {
    ((sum + futures / 2) / futures).cast_signed()
}
