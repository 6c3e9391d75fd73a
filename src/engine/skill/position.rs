//! What a player knows at some moment, and what that is worth.

use std::marker::PhantomData;

use super::future::Future;
use crate::engine::reign::{Course, Decision, Luck, Nation, Report, Rules, Work, play_year};

/// A game's advisor and score, by which its moves are measured.
pub trait Yardstick {
    /// How many futures a worth is the mean of: a power of two.
    const FUTURES: u32;

    /// The works to choose from, given the draw for each place in [`Work::ALL`].
    fn offer(nation: &Nation, draw: impl FnMut(usize) -> f64) -> impl AsRef<[Work]>;
    fn pick(nation: &Nation, offer: &[Work], is_fair: bool) -> Option<Work>;
    fn decide(nation: &Nation) -> Decision;
    fn score(nation: &Nation) -> u32;

    /// `None` while the reign goes on.
    fn final_score(report: &Report) -> Option<u32> {
        report.ends_the_reign().then(|| if report.ousted { 0 } else { Self::score(&report.nation) })
    }
}

/// It holds no seed, so nothing of the real weather can leak into a worth.
pub struct Position<Game> {
    nation: Nation,
    rules: Rules,
    is_fair: bool,
    /// This year's, if it is not left to the advisor.
    decision: Option<Decision>,
    game: PhantomData<Game>,
}

impl<Game: Yardstick> Position<Game> {
    pub fn of(course: &Course, nation: Nation) -> Self {
        let (rules, is_fair) = (course.rules, course.is_fair());
        Self { nation, rules, is_fair, decision: None, game: PhantomData }
    }

    pub fn now(course: &Course) -> Self {
        Self::of(course, course.nation)
    }

    pub fn deciding(self, decision: Decision) -> Self {
        Self { decision: Some(decision), ..self }
    }

    pub fn worth_at_latest_report(course: &Course) -> i32 {
        Self::worth_at(course, course.latest_report())
    }

    pub fn worth_at(course: &Course, report: &Report) -> i32 {
        let score = Game::final_score(report).map(u32::cast_signed);
        score.unwrap_or_else(|| Self::of(course, report.nation).worth())
    }

    pub fn worth(&self) -> i32 {
        self.worth_given(Game::FUTURES, |imagined| imagined)
    }

    /// The worth over so many `futures`, in each of which `this_year` may put some real luck.
    pub fn worth_given(&self, futures: u32, this_year: impl Fn(Luck) -> Luck) -> i32 {
        let score = |future: Future| {
            let luck = this_year(future.luck(&self.nation, self.is_fair));
            let mut report = self.play(self.nation, self.decision, &luck, future);
            loop {
                if let Some(score) = Game::final_score(&report) {
                    return score;
                }
                let luck = future.luck(&report.nation, self.is_fair);
                report = self.play(report.nation, None, &luck, future);
            }
        };
        ((Future::all(futures).map(score).sum::<u32>() + futures / 2) / futures).cast_signed()
    }

    fn play(
        &self,
        mut nation: Nation,
        decision: Option<Decision>,
        luck: &Luck,
        future: Future,
    ) -> Report {
        if !nation.has_built_this_year {
            let before = nation;
            let offer = Game::offer(&before, |index| future.draw_for_work(&before, index));
            let pick = Game::pick(&before, offer.as_ref(), self.is_fair);
            nation = pick.map_or(before, |work| before.with(work));
        }
        let nation = nation.looking_out(luck);
        play_year(&nation, &decision.unwrap_or_else(|| Game::decide(&nation)), luck, self.rules)
    }
}
