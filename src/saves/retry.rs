//! Which games are retries. Only the player's first game on a seed can set a record.

use std::collections::HashSet;

use super::store::{Notes, Save, Stored};
use crate::model::LuckId;

/// Whether a new game is a first try, given how many saves already have its luck. Its first save
/// records the answer, so deleting those others later changes nothing.
pub fn is_first_try(notes: &Notes, saves_with_its_luck: usize) -> bool {
    !notes.luck_known && saves_with_its_luck == 0
}

/// Whether another copy of this game has played some year differently, and is still the first try.
/// That year's luck was then already known when this move was made.
pub fn leaves_the_first_try(save: &Save, others: &[Stored]) -> bool {
    others.iter().any(|Stored { save: other, .. }| {
        let agrees = save.continues(other) || other.continues(save);
        other.started_at == save.started_at && !agrees && other.notes.first_try != Some(false)
    })
}

/// Tells the retries from the first tries, among games that it is shown in the order of their start.
///
/// A save normally records whether it was a first try. Among saves that are too old to record that,
/// the earliest on each seed is the first try. If games from two computers both claim to be the
/// first try on a seed, the later one becomes a retry.
#[derive(Default)]
pub struct Tries {
    tried_in_old_saves: HashSet<LuckId>,
    first_tries: HashSet<LuckId>,
}

impl Tries {
    /// Counts the next game, and returns whether it is a retry.
    pub fn count(&mut self, save: &Save) -> bool {
        let (luck, notes) = (save.game.luck_id(), &save.notes);
        let is_first_begun = || self.tried_in_old_saves.insert(luck) && !notes.luck_known;
        let claims_first_try = notes.first_try.unwrap_or_else(is_first_begun);
        !(claims_first_try && self.first_tries.insert(luck))
    }
}
