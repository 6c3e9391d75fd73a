//! Saving a game as it is played. A session knows the game's file, but does not hold the game.

use jiff::SignedDuration;

use super::history::{Entry, History};
use super::store::{Notes, Save, Store, Stored};
use crate::engine::reign::Reign;
use crate::model::Game;
use crate::model::review::{Rating, Review};
use crate::model::spelling::printable;

/// The ways in which a game can be opened. The way decides which save it uses, and whether it is a
/// retry.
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

pub struct Session {
    store: Store,
    notes: Notes,
    /// The save that was last read or written. It is `None` until a move has been saved.
    stored: Option<Stored>,
    has_moved: bool,
    is_unsaved: bool,
    failure: Option<Failure>,
}

/// A save that could not be written.
struct Failure {
    save: Save,
    message: String,
}

impl Session {
    /// A session for a game that has no save yet.
    pub fn new(store: &Store) -> Self {
        Self {
            store: store.clone(),
            notes: Notes::default(),
            stored: None,
            has_moved: false,
            is_unsaved: false,
            failure: None,
        }
    }

    /// Finds the game that `opening` means, and returns it with the session that will save it.
    pub fn open(store: &Store, opening: Opening) -> (Game, Self) {
        let new = |game, notes| (game, Self { notes, ..Self::new(store) });
        let saved = |stored: Stored| {
            let Save { game, notes, .. } = stored.save.clone();
            (game, Self { notes, stored: Some(stored), ..Self::new(store) })
        };
        match opening {
            Opening::New(game) => new(game, Notes::default()),
            Opening::Retry(game) => new(game, Notes { luck_known: true, ..Notes::default() }),
            Opening::Saved(stored) => saved(*stored),
            Opening::Code(game) if game.moves() == 0 => Self::open(store, Opening::New(game)),
            Opening::Code(game) => store
                .newest_unfinished(|saved| *saved == game)
                .found
                .map_or_else(|| Self::open(store, Opening::Retry(game)), saved),
            Opening::First(reign) => match History::load(store).first_on(&reign) {
                Some(entry) => saved(entry.stored.clone()),
                None => Self::open(store, Opening::New(reign.into())),
            },
            Opening::Challenge(rival) => {
                let notes = Notes { rival: Some(rival.to_string()), ..Notes::default() };
                // A script's dialog must not depend on what somebody once saved.
                let begun = store
                    .newest_unfinished(|saved| saved.is_dealt_as(&rival))
                    .found
                    .filter(|begun| store.saves_moves && begun.save.notes.rival == notes.rival);
                begun.map_or_else(|| new(rival.rewound(0).into(), notes), saved)
            }
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    pub fn stored(&self) -> Option<&Stored> {
        self.stored.as_ref()
    }

    /// Whether `entry` is this session's own save.
    pub fn owns(&self, entry: &Entry) -> bool {
        self.stored.as_ref().is_some_and(|Stored { save, .. }| {
            save.started_at == entry.stored.save.started_at && save.game == *entry.game()
        })
    }

    /// Whether `reign` would count for a skill record or for stars, as long as the player sees
    /// no advice. It reads every save, to learn whether the seed was played before.
    pub fn would_advice_cost_a_record(&self, reign: &Reign) -> bool {
        if !self.store.saves_moves || self.notes.luck_known || self.notes.is_advised() {
            return false;
        }
        let history = History::load(&self.store);
        match self.stored {
            Some(_) => !history.entries.iter().any(|entry| self.owns(entry) && entry.is_retry),
            None => !history.knows_luck_of(&reign.clone().into()),
        }
    }

    /// Whether the player has made a move since the game was opened.
    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    /// Whether the game has a save, or a move that should have made one.
    pub fn has_begun(&self) -> bool {
        self.has_moved || self.stored.is_some()
    }

    /// Whether the save is still there, and no other window has played on from it.
    pub fn is_up_to_date(&self) -> bool {
        self.stored.as_ref().is_some_and(|Stored { save, file }| {
            self.store.storage.load(file).is_ok()
                && !self.store.copies_of(save).iter().any(|copy| copy.supersedes(save))
        })
    }

    /// Whether a move has been made that no file holds.
    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// A sentence on why the last save failed, until one succeeds.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_ref().map(|failure| failure.message.as_str())
    }

    /// The save that could not be written, until a later one is.
    pub fn unwritten(&self) -> Option<&Save> {
        self.failure.as_ref().map(|failure| &failure.save)
    }

    /// Saves the game as it stands after a move.
    pub fn save_move(&mut self, game: impl Into<Game>) {
        let game = game.into();
        self.has_moved = true;
        self.is_unsaved = true;
        if game.reign().is_some() {
            self.notes.advised.get_or_insert(false);
        }
        self.save(game);
    }

    /// Saves a reign's last move and its rating in one file, so that neither is ever found alone.
    pub fn save_last_move(&mut self, reign: Reign, rating: Rating) {
        self.notes.rate(rating);
        self.save_move(reign);
    }

    /// Saves a move that was made in a dialog or by a bot. The last move needs a review of the
    /// whole reign for its rating, and that review is returned.
    pub fn save_and_review(&mut self, reign: &Reign) -> Option<Review> {
        // If games are not being saved, the review is skipped, so that a script does not wait for
        // it.
        let is_rated = reign.outcome().is_some() && self.store.saves_moves;
        let review = is_rated.then(|| Review::of(reign));
        match &review {
            Some(review) => self.save_last_move(reign.clone(), review.rating()),
            None => self.save_move(reign.clone()),
        }
        review
    }

    /// Saves at once, even before the first move. Otherwise, quitting and opening the game again
    /// would hide that the player has seen advice.
    pub fn save_as_advised(&mut self, reign: &Reign) {
        if self.notes.advised.replace(true) != Some(true) {
            self.save(reign.clone().into());
        }
    }

    pub fn save_again_if_failed(&mut self, game: Game) {
        if self.failure.is_some() {
            self.save(game);
        }
    }

    fn save(&mut self, game: Game) {
        if !self.store.saves_moves {
            return;
        }
        let _lock = self.store.storage.lock();
        let mut others = Vec::new();
        if self.stored.is_none() {
            others = self.store.all().found;
            self.take_over_unplayed(&game, &others);
        }
        let mut save = match self.stored.clone() {
            None => self.first_save(game, &others),
            Some(last) => self.save_after(game, last.save),
        };
        // Trying a save again is not a move, so the game keeps its place in History.
        if let Some(failed) = self.unwritten().filter(|failed| failed.game == save.game) {
            save.played_at = failed.played_at;
        }
        self.failure = match self.store.write(save.clone(), self.stored.as_ref()) {
            Ok(stored) => {
                self.stored = Some(stored);
                self.is_unsaved = false;
                None
            }
            Err(error) => {
                let folder =
                    self.store.storage.root().map(|root| format!(" in {}", root.display()));
                let folder = printable(&folder.unwrap_or_default());
                let message = format!("This game is not being saved{folder}: {error}.");
                Some(Failure { save, message })
            }
        };
    }

    /// If the player asked for advice on this seed and then left without moving, there is a save
    /// with no moves. This game takes that save over, so that it still counts as advised.
    fn take_over_unplayed(&mut self, game: &Game, others: &[Stored]) {
        let start = game.rewound(0);
        let Some(unplayed) = others.iter().find(|other| other.save.game == start) else { return };
        if !self.notes.luck_known {
            self.notes = Notes { rival: self.notes.rival.take(), ..unplayed.save.notes.clone() };
            self.stored = Some(unplayed.clone());
        }
    }

    /// The game's first save. This decides, once and for all, whether the game is a first try.
    fn first_save(&mut self, game: Game, others: &[Stored]) -> Save {
        let is_tried = others.iter().any(|other| other.save.game.shares_luck_with(&game));
        self.notes.first_try = Some(!self.notes.luck_known && !is_tried);
        let mut now = self.store.clock.now();
        // A download may already hold the save that failed. Keeping its start time makes the two
        // count as one game.
        if let Some(&Save { started_at, .. }) = self.unwritten() {
            let played_at = now.max(started_at);
            return Save { game, started_at, played_at, notes: self.notes.clone() };
        }
        // Saves with the same start time count as one game, so this one must not share its time
        // with another.
        while others.iter().any(|other| other.save.started_at == now) {
            now += SignedDuration::from_nanos(1);
        }
        Save { game, started_at: now, played_at: now, notes: self.notes.clone() }
    }

    fn save_after(&mut self, game: Game, last: Save) -> Save {
        for copy in self.store.copies_of(&last) {
            // If another window has already played this year, a different move here makes this game
            // a retry.
            let agrees = copy.game.continues(&game) || game.continues(&copy.game);
            if copy.supersedes(&last) && !agrees {
                self.notes.first_try = Some(false);
            }
            if agrees && copy.notes.is_advised() {
                self.notes.advised = Some(true);
            }
        }
        // A game's times never run backwards, even if the clock does.
        let now = self.store.clock.now().max(last.played_at);
        let played_at = if game == last.game { last.played_at } else { now };
        Save { game, played_at, notes: self.notes.clone(), ..last }
    }
}
