//! The game being played, its place in the store and any failure to save it.

use jiff::{SignedDuration, Timestamp};

use super::history::History;
use super::store::{Notes, Save, Store, Stored};
use crate::engine::reign::Reign;
use crate::model::Game;
use crate::model::spelling::printable;

/// How a player comes to a game.
#[derive(Clone)]
pub enum Opening {
    /// A new game, which is a first try if its seed is new too.
    New(Game),
    /// A new game whose luck the player has seen.
    Retry(Game),
    Saved(Box<Stored>),
    /// The saved game that equals this code or, if there is none, a new one from where it ends.
    Code(Game),
    /// The player's first game on this reign's seed and rules, finished or not, or else a new one.
    First(Reign),
    /// The game against this finished reign that is under way, or else a new one.
    Challenge(Reign),
}

/// How well a finished reign was played.
pub struct Rating {
    pub skill: i32,
    /// The number of sound or inspired years.
    pub sound: u32,
}

impl Rating {
    pub(super) fn add_to(&self, notes: &mut Notes) {
        notes.skill = Some(self.skill);
        notes.sound = Some(self.sound);
    }
}

pub struct Session {
    store: Store,
    game: Game,
    notes: Notes,
    /// `None` until a move has been saved.
    stored: Option<Stored>,
    has_moved: bool,
    failure: Option<String>,
}

impl Session {
    pub fn open(store: &Store, opening: Opening) -> Self {
        let new = |game, notes| Self {
            store: store.clone(),
            game,
            notes,
            stored: None,
            has_moved: false,
            failure: None,
        };
        let saved = |stored: Stored| {
            let Save { game, notes, .. } = stored.save.clone();
            Self { stored: Some(stored), ..new(game, notes) }
        };
        match opening {
            Opening::New(game) => new(game, Notes::default()),
            Opening::Retry(game) => new(game, Notes { luck_known: true, ..Notes::default() }),
            Opening::Saved(stored) => saved(*stored),
            Opening::Code(game) if game.moves() == 0 => Self::open(store, Opening::New(game)),
            Opening::Code(game) => store
                .newest_unfinished(|saved| *saved == game, &mut Vec::new())
                .map_or_else(|| Self::open(store, Opening::Retry(game)), saved),
            Opening::First(reign) => match History::load(store).first_on(&reign) {
                Some(entry) => saved(entry.stored.clone()),
                None => Self::open(store, Opening::New(reign.into())),
            },
            Opening::Challenge(rival) => {
                let notes = Notes { rival: Some(rival.to_string()), ..Notes::default() };
                // A script's dialog must not depend on what somebody once saved.
                let begun = store
                    .newest_unfinished(|saved| saved.is_dealt_as(&rival), &mut Vec::new())
                    .filter(|begun| store.saves_moves && begun.save.notes.rival == notes.rival);
                begun.map_or_else(|| new(rival.rewound(0).into(), notes), saved)
            }
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn started_at(&self) -> Option<Timestamp> {
        self.stored.as_ref().map(|stored| stored.save.started_at)
    }

    pub fn rival(&self) -> Option<Reign> {
        self.notes.rival_of(&self.game)
    }

    /// Whether nothing has been played, and nothing of the luck seen.
    pub fn is_new(&self) -> bool {
        self.game.moves() == 0 && !self.notes.luck_known
    }

    pub fn is_advised(&self) -> bool {
        self.notes.advised == Some(true)
    }

    /// Whether this game would count for a skill record or for stars, as long as the player sees
    /// no advice. It reads every save, to learn whether the seed was played before.
    pub fn would_advice_cost_a_record(&self) -> bool {
        if !self.store.saves_moves || self.notes.luck_known || self.is_advised() {
            return false;
        }
        let history = History::load(&self.store);
        match self.started_at() {
            Some(started_at) => !history.entries.iter().any(|entry| {
                entry.stored.save.started_at == started_at
                    && *entry.game() == self.game
                    && entry.is_retry
            }),
            None => !history.knows_luck_of(&self.game),
        }
    }

    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    /// Whether a move has been made that no file holds.
    pub fn is_unsaved(&self) -> bool {
        self.has_moved && self.stored.as_ref().is_none_or(|stored| stored.save.game != self.game)
    }

    /// A sentence on why the last save failed, until one succeeds.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// Takes the game as it stands after a move, and saves it.
    pub fn advance(&mut self, game: Game) {
        self.game = game;
        self.has_moved = true;
        if self.game.reign().is_some() {
            self.notes.advised.get_or_insert(false);
        }
        self.save();
    }

    /// Saved at once, even before the first move, or else quitting and reopening would hide it.
    pub fn note_advice(&mut self) {
        if self.notes.advised.replace(true) != Some(true) {
            self.save();
        }
    }

    /// A finished game that is only being looked at is left as it is.
    pub fn note_rating(&mut self, rating: &Rating) {
        if self.has_moved {
            rating.add_to(&mut self.notes);
            self.save();
        }
    }

    pub fn save_again_if_failed(&mut self) {
        if self.failure.is_some() {
            self.save();
        }
    }

    fn save(&mut self) {
        if !self.store.saves_moves {
            return;
        }
        let _lock = self.store.storage.lock();
        let mut others = Vec::new();
        if self.stored.is_none() {
            others = self.store.all(&mut Vec::new());
            self.take_over_unplayed(&others);
        }
        let save = match self.stored.clone() {
            None => self.first_save(&others),
            Some(last) => self.save_after(last.save),
        };
        self.failure = match self.store.write(save, self.stored.as_ref()) {
            Ok(stored) => {
                self.stored = Some(stored);
                None
            }
            Err(error) => {
                let folder =
                    self.store.storage.root().map(|root| format!(" in {}", root.display()));
                let folder = printable(&folder.unwrap_or_default());
                Some(format!("This game is not being saved{folder}: {error}."))
            }
        };
    }

    /// A save with no move holds only that advice was asked, and this game carries on from it.
    fn take_over_unplayed(&mut self, others: &[Stored]) {
        let start = self.game.rewound(0);
        let Some(unplayed) = others.iter().find(|other| other.save.game == start) else { return };
        if !self.notes.luck_known {
            self.notes = Notes { rival: self.notes.rival.take(), ..unplayed.save.notes.clone() };
            self.stored = Some(unplayed.clone());
        }
    }

    /// Settles for good whether this is a first try.
    fn first_save(&mut self, others: &[Stored]) -> Save {
        let is_tried = others.iter().any(|other| other.save.game.shares_luck_with(&self.game));
        self.notes.first_try = Some(!self.notes.luck_known && !is_tried);
        // Two games that began in one tick of a coarse clock would pass for copies.
        let mut now = self.store.clock.now();
        while others.iter().any(|other| other.save.started_at == now) {
            now += SignedDuration::from_nanos(1);
        }
        Save { game: self.game.clone(), started_at: now, played_at: now, notes: self.notes.clone() }
    }

    fn save_after(&mut self, last: Save) -> Save {
        for copy in self.store.copies_of(&last) {
            // Another window has played this year already, so a different move is a second try.
            let agrees = copy.game.continues(&self.game) || self.game.continues(&copy.game);
            if copy.supersedes(&last) && !agrees {
                self.notes.first_try = Some(false);
            }
            if agrees && copy.notes.advised == Some(true) {
                self.notes.advised = Some(true);
            }
        }
        // A game's times never run backwards, even if the clock does.
        let now = self.store.clock.now().max(last.played_at);
        let played_at = if self.game == last.game { last.played_at } else { now };
        Save { game: self.game.clone(), played_at, notes: self.notes.clone(), ..last }
    }
}
