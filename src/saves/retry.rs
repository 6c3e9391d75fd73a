//! Which games are retries. Only a game that is begun before its seed's luck is known can set a record.
//!
//! A save records the answer, and nothing that arrives later changes it. So two games on one seed can
//! both be first tries, if they were begun on two computers.

use std::collections::HashSet;

use super::store::{Notes, Save, Stored};
use crate::model::LuckId;

/// Whether a new game is a first try, given how many saves already have its luck.
pub fn is_first_try(notes: &Notes, saves_with_its_luck: usize) -> bool {
    !notes.luck_known && saves_with_its_luck == 0
}

/// Whether the move from `last` to `next` parts from the first try, which another window has played
/// on. That year's luck was then already known when this move was made.
pub fn leaves_the_first_try(last: &Save, next: &Save, others: &[Stored]) -> bool {
    others.iter().any(|Stored { save: other, .. }| {
        let agrees = next.continues(other) || other.continues(next);
        other.continues(last) && !agrees && other.notes.first_try != Some(false)
    })
}

/// Tells the retries from the first tries, among games that it is shown in the order of their start.
/// Among saves that are too old to record that, the earliest on each seed is the first try.
#[derive(Default)]
pub struct Tries {
    tried_in_old_saves: HashSet<LuckId>,
}

impl Tries {
    /// Counts the next game, and returns whether it is a retry.
    pub fn count(&mut self, Save { game, notes, .. }: &Save) -> bool {
        let is_first_begun = || self.tried_in_old_saves.insert(game.luck_id()) && !notes.luck_known;
        !notes.first_try.unwrap_or_else(is_first_begun)
    }
}
