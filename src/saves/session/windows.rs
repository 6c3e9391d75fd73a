//! One game in several windows. The save is the game, and a window only shows it.
//!
//! So a window looks at the save before it changes it. If another window has played on, this one is
//! *behind*, and must catch up. If only the notes have changed, it takes them and carries on.

use super::{Change, Session};
use crate::model::Game;
use crate::saves::history::{Entry, History};

/// Another window has played on, so what this one shows is out of date. The session is unchanged.
pub struct Behind;

impl Session {
    /// Takes the notes from the game's save.
    pub fn look(&mut self, game: &Game) -> Result<(), Behind> {
        let history = History::with_luck_of(&self.store, game);
        if self.entry_ahead(game, &history).is_some() {
            return Err(Behind);
        }
        self.take_notes(game, &history);
        Ok(())
    }

    /// Saves the game as it stands after a `change`, unless the change was meant for an old
    /// position. Looking and saving happen under one lock, so two windows cannot both move.
    pub fn save_unless_behind(
        &mut self,
        game: impl Into<Game>,
        change: Change,
    ) -> Result<(), Behind> {
        let game = game.into();
        let locked = self.lock_saves(&game);
        if self.entry_ahead(&game, &self.history_of(&locked.saves)).is_some() {
            return Err(Behind);
        }
        self.write(game, change, &locked);
        Ok(())
    }

    /// Brings the session up to date. Returns the game as it is now, if it has been played on.
    pub fn catch_up(&mut self, game: &Game) -> Option<Game> {
        let history = History::with_luck_of(&self.store, game);
        let Some(ahead) = self.entry_ahead(game, &history) else {
            self.take_notes(game, &history);
            return None;
        };
        self.notes = ahead.stored.save.notes.clone();
        self.last = Some(ahead.stored.save.clone());
        self.is_retry = Some(ahead.is_retry);
        Some(ahead.game().clone())
    }

    /// Whether no other window has played on in this game, or deleted its save.
    pub fn is_up_to_date(&self, game: &Game) -> bool {
        let history = History::with_luck_of(&self.store, game);
        let is_deleted = self.last.is_some() && self.own_entry(game, &history).is_none();
        !is_deleted && self.entry_ahead(game, &history).is_none()
    }

    /// The same game, if another window has played on in it. A window that cannot save plays on by
    /// itself, because catching up would lose its moves.
    fn entry_ahead<'a>(&self, game: &Game, history: &'a History) -> Option<&'a Entry> {
        if !self.store.saves_moves || self.store.failure().is_some() {
            return None;
        }
        let moves_shown = self.last.as_ref().map_or(0, |last| last.game.moves());
        self.own_entry(game, history).filter(|own| own.game().moves() > moves_shown)
    }
}
