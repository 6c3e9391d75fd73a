//! The player's records. Only finished games that are not retries count.

use super::history::Entry;
use crate::engine::kind::Kind;
use crate::engine::reign::{Reign, Scenario, Verdict};
use crate::model::Game;

const RECENT: usize = 10;

pub struct Records<'a> {
    /// The games that count, with the newest first.
    entries: Vec<&'a Entry>,
}

/// How well somebody has played lately.
pub struct RecentSkill {
    /// The mean skill of the last ten reigns that count, or of as many as there are.
    pub mean: i32,
    pub reigns: usize,
    /// How much `mean` has changed since the ten reigns before those.
    pub trend: Option<i32>,
}

impl<'a> Records<'a> {
    pub fn of(kind: Kind, entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        let counts = |entry: &&Entry| {
            entry.game().kind() == kind && entry.game().is_finished() && !entry.is_retry
        };
        Self { entries: entries.into_iter().filter(counts).collect() }
    }

    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.entries.iter().map(|entry| entry.game())
    }

    pub fn best_score(&self, scenario: &Scenario) -> Option<u32> {
        let reigns =
            self.games().filter_map(Game::reign).filter(|reign| reign.scenario() == scenario);
        reigns.filter_map(Reign::score).max()
    }

    /// The most sound years in one unadvised reign.
    pub fn most_sound(&self, scenario: &Scenario) -> Option<u32> {
        let is_under =
            |entry: &Entry| entry.game().reign().is_some_and(|reign| reign.scenario() == scenario);
        let counting = self.entries.iter().filter(|entry| is_under(entry) && !entry.is_advised());
        counting.filter_map(|entry| entry.stored.save.notes.sound).max()
    }

    pub fn count_of(&self, verdict: Verdict) -> usize {
        let outcomes = self.games().filter_map(|game| game.reign()?.outcome());
        outcomes.filter(|outcome| outcome.verdict == verdict).count()
    }

    pub fn best_skill(&self) -> Option<i32> {
        self.skills().max()
    }

    pub fn recent_skill(&self) -> Option<RecentSkill> {
        let skills: Vec<_> = self.skills().take(2 * RECENT).collect();
        let mean = |skills: &[i32]| {
            (skills.iter().copied().map(f64::from).sum::<f64>() / skills.len() as f64).round()
                as i32
        };
        let mut means = skills.chunks(RECENT).map(mean);
        let mean = means.next()?;
        let trend = means.next().map(|earlier| mean.saturating_sub(earlier));
        Some(RecentSkill { mean, reigns: skills.len().min(RECENT), trend })
    }

    /// Games with advice are left out, because their skill is partly the coach's.
    fn skills(&self) -> impl Iterator<Item = i32> {
        self.entries.iter().filter(|entry| !entry.is_advised()).filter_map(|entry| entry.skill())
    }
}
