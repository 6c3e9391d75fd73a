//! Reading what a game's save says about it: whether it is a retry, any advice, and any rival.

use super::Session;
use crate::model::Game;
use crate::saves::history::{Entry, History};
use crate::saves::retry;

impl Session {
    /// The game that this session saves to, as far as any window has played it.
    pub(super) fn own_entry<'a>(&self, game: &Game, history: &'a History) -> Option<&'a Entry> {
        if let Some(last) = &self.last {
            return history.carrying_on(last);
        }
        if self.notes.luck_known {
            return None;
        }
        let start = game.rewound(0);
        // A game that would have been the first try joins the one that has become it.
        let would_be_first = self.is_retry == Some(false);
        let first_try =
            history.first_from(&start).filter(|first| would_be_first && !first.is_retry);
        // A challenge or a request for advice leaves a save with no moves. The next game on that seed
        // takes it over, and so keeps its rival or its advice. But that must not make a first try of a
        // game whose luck has become known since.
        let is_luck_unseen = history.entries.iter().all(|entry| entry.game().moves() == 0);
        let is_unplayed = |entry: &&Entry| {
            *entry.game() == start
                && !entry.stored.save.notes.luck_known
                && (entry.is_retry || is_luck_unseen)
        };
        first_try.or_else(|| history.entries.iter().find(is_unplayed))
    }

    /// `history` must hold the games that have the same luck as `game`, and no others.
    pub(super) fn take_notes(&mut self, game: &Game, history: &History) {
        let Some(own) = self.own_entry(game, history) else {
            // A game whose save was deleted keeps what it knew.
            if self.last.is_none() {
                self.is_retry = Some(!retry::is_first_try(&self.notes, history.entries.len()));
            }
            return;
        };
        let saved = &own.stored.save.notes;
        self.is_retry = Some(own.is_retry);
        self.notes.advised = self.notes.advised.max(saved.advised);
        // With saving turned off, the session's rival is newer than any that is saved.
        if saved.rival.is_some() && (self.store.saves_moves || self.notes.rival.is_none()) {
            self.notes.rival.clone_from(&saved.rival);
        }
    }
}
