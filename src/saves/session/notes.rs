//! Reading what a game's save says about it: whether it is a retry, any advice, and any rival.

use super::Session;
use crate::model::Game;
use crate::saves::history::{Entry, History};
use crate::saves::retry;

impl Session {
    /// The game that this session saves to. Before its first save, that can only be a save with no
    /// moves, which a request for advice has left.
    pub(super) fn own_entry<'a>(&self, game: &Game, history: &'a History) -> Option<&'a Entry> {
        match &self.last {
            Some(last) => history.carrying_on(last),
            None if self.notes.luck_known => None,
            None => history.entries.iter().find(|entry| {
                *entry.game() == game.rewound(0) && !entry.stored.save.notes.luck_known
            }),
        }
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
        // Until the game has a save of its own, its rival is newer than any that is saved.
        if saved.rival.is_some() && (self.last.is_some() || self.notes.rival.is_none()) {
            self.notes.rival.clone_from(&saved.rival);
        }
    }
}
