//! Writing a game's next save.

use std::fs::File;

use jiff::SignedDuration;

use super::Session;
use crate::engine::reign::Reign;
use crate::model::Game;
use crate::model::review::{Rating, Review};
use crate::saves::history::History;
use crate::saves::retry;
use crate::saves::store::{Save, Stored};

/// The reason for a save.
pub enum Change {
    Move,
    /// A reign's last move is saved with its rating, so that neither is ever found alone.
    LastMove(Rating),
    /// Advice is saved at once, even before the first move. Otherwise, quitting and opening the
    /// game again would hide that the player has seen it.
    Advice,
    /// The player has accepted a challenge from the game with this code.
    Rival(String),
}

/// The saves with one game's luck. No other run can save while this exists, so they still hold when
/// the game's next save is written.
pub(super) struct LockedSaves {
    pub saves: Vec<Stored>,
    _lock: Option<File>,
}

impl Session {
    /// Saves the game as it stands after a `change`, whatever another window has done meanwhile.
    /// This is for a dialog or a bot, which cannot jump ahead. No move is lost, because a different
    /// move becomes a retry.
    pub fn save(&mut self, game: impl Into<Game>, change: Change) {
        let game = game.into();
        let locked = self.lock_saves(&game);
        self.write(game, change, &locked);
    }

    /// Saves a move that was made in a dialog or by a bot. The last move needs a review of the
    /// whole reign for its rating, and that review is returned.
    pub fn save_and_review(&mut self, reign: &Reign) -> Option<Review> {
        // If games are not being saved, the review is skipped, so that a script does not wait for
        // it.
        let is_rated = reign.outcome().is_some() && self.store.saves_moves;
        let review = is_rated.then(|| Review::of(reign));
        self.save(reign.clone(), Change::of_move(review.as_ref()));
        review
    }

    /// With saving turned off, this touches no file.
    pub(super) fn lock_saves(&self, game: &Game) -> LockedSaves {
        if !self.store.saves_moves {
            return LockedSaves { saves: Vec::new(), _lock: None };
        }
        let _lock = self.store.storage.lock();
        LockedSaves { saves: self.store.with_luck_of(game), _lock }
    }

    pub(super) fn write(&mut self, game: Game, change: Change, locked: &LockedSaves) {
        if !self.store.saves_moves {
            return self.note(change, &game);
        }
        let before = self.history_of(&locked.saves);
        self.take_notes(&game, &before);
        self.note(change, &game);
        let save = match self.last.clone().or_else(|| self.join(&game, &before)) {
            Some(last) => self.save_after(game, last, &locked.saves),
            None => self.first_save(game, &locked.saves),
        };
        if self.last.as_ref() == Some(&save) {
            return;
        }

        let (replaced, mut others): (Vec<_>, Vec<_>) =
            locked.saves.iter().cloned().partition(|other| save.continues(&other.save));
        // A change to the notes is not a move, so it does not make this the latest game.
        let unmoved = replaced.iter().find(|other| other.save.game == save.game);
        let filed_at =
            unmoved.map_or_else(|| self.store.next_filing(save.played_at), |same| same.filed_at);
        let files = replaced.into_iter().filter_map(|other| other.file).collect();
        self.store.keep(save.clone(), filed_at, files);

        self.last = Some(save.clone());
        let game = save.game.clone();
        others.push(Stored { save, filed_at, file: None });
        self.take_notes(&game, &self.history_of(&others));
    }

    pub(super) fn history_of(&self, saves: &[Stored]) -> History {
        History::of(saves.to_vec(), &self.store)
    }

    fn note(&mut self, change: Change, game: &Game) {
        self.has_moved |= matches!(change, Change::Move | Change::LastMove(_));
        if self.has_moved && game.reign().is_some() {
            self.notes.advised.get_or_insert(false);
        }
        match change {
            Change::Move => {}
            Change::LastMove(rating) => self.notes.rate(rating),
            Change::Advice => self.notes.advised = Some(true),
            Change::Rival(code) => self.notes.rival = Some(code),
        }
    }

    /// The save that a game with none of its own carries on, if there is one.
    fn join(&mut self, game: &Game, history: &History) -> Option<Save> {
        let joined = &self.own_entry(game, history)?.stored.save;
        self.notes.first_try = joined.notes.first_try;
        Some(joined.clone())
    }

    fn first_save(&mut self, game: Game, others: &[Stored]) -> Save {
        self.notes.first_try = Some(retry::is_first_try(&self.notes, others.len()));
        let mut now = self.store.clock.now();
        // Saves with the same start time count as one game, so this one must not share its time
        // with another.
        while others.iter().any(|other| other.save.started_at == now) {
            now += SignedDuration::from_nanos(1);
        }
        Save { game, started_at: now, played_at: now, notes: self.notes.clone() }
    }

    fn save_after(&mut self, game: Game, last: Save, others: &[Stored]) -> Save {
        let played_at = if game == last.game { last.played_at } else { self.store.clock.now() };
        let mut save =
            Save { game, played_at, notes: self.notes.clone(), started_at: last.started_at };
        if retry::leaves_the_first_try(&last, &save, others) {
            save.notes.first_try = Some(false);
        }
        // A dialog that had fallen behind may have shown advice, and saved that in a shorter copy.
        if others.iter().any(|other| save.continues(&other.save) && other.save.notes.is_advised()) {
            save.notes.advised = Some(true);
        }
        self.notes = save.notes.clone();
        save
    }
}

impl Change {
    /// `review` is that of the whole reign, if this move has ended it.
    pub fn of_move(review: Option<&Review>) -> Self {
        review.map_or(Self::Move, |review| Self::LastMove(review.rating()))
    }
}
