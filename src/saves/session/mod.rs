//! A session ties a game that is being played to its save. It knows the game's last save, but does
//! not hold the game.

mod notes;
mod opening;
mod saving;
mod windows;

pub use opening::Opening;
pub use saving::Change;
pub use windows::Behind;

use super::history::Entry;
use super::store::{Notes, Save, Store};
use super::tags::Tags;
use crate::engine::reign::Reign;

#[derive(Clone)]
pub struct Session {
    store: Store,
    notes: Notes,
    /// The save that was last read or made, even if it could not be written.
    last: Option<Save>,
    has_moved: bool,
    /// Whether the game is a retry, or will be once it has a move. It is `None` until the session
    /// has looked at the saves.
    is_retry: Option<bool>,
    /// The rival that the game had until it was opened as another challenge.
    pub replaced_rival: Option<Reign>,
    /// Whether the menu chose this game, and the player did not ask for it in particular.
    pub is_dealt: bool,
}

impl Session {
    /// A session for a game that has no save yet.
    pub fn new(store: &Store) -> Self {
        let (store, notes) = (store.clone(), Notes::default());
        Self {
            store,
            notes,
            last: None,
            has_moved: false,
            is_retry: None,
            replaced_rival: None,
            is_dealt: false,
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// What the saves said about the game when the session last looked at them, or last saved.
    pub fn tags(&self) -> Tags {
        Tags {
            is_retry: self.is_retry.unwrap_or(self.notes.luck_known),
            is_advised: self.notes.is_advised(),
            ..Tags::default()
        }
    }

    /// Whether the screen should call the game a retry. A finished code that is only being looked at is
    /// nobody's try.
    pub fn shows_as_retry(&self, is_finished: bool) -> bool {
        self.tags().is_retry && (self.has_begun() || !is_finished)
    }

    /// Whether the game would count for a skill record or for stars, as long as the player sees no
    /// advice.
    pub fn would_advice_cost_a_record(&self) -> bool {
        self.store.saves_moves
            && matches!(self.tags(), Tags { is_retry: false, is_advised: false, .. })
    }

    /// Whether `other` would carry on the same save, against the same rival.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.last.is_some() && self.last == other.last && self.notes.rival == other.notes.rival
    }

    /// Whether `entry` is this session's own save.
    pub fn owns(&self, entry: &Entry) -> bool {
        self.last.as_ref().is_some_and(|save| {
            save.started_at == entry.stored.save.started_at && save.game == *entry.game()
        })
    }

    /// Whether the player has made a move since the game was opened.
    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    /// Whether the game has a save, or a move that should have made one.
    pub fn has_begun(&self) -> bool {
        self.has_moved || self.last.is_some()
    }

    /// Whether moves have been made that the store never saw, because saving is turned off.
    pub fn is_off_the_record(&self) -> bool {
        self.has_moved && !self.store.saves_moves
    }
}
