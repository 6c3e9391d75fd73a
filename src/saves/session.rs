//! Saving a game as it is played. A session knows the game's last save, but does not hold the game.

use jiff::SignedDuration;

use super::history::{Entry, History};
use super::store::{Notes, Save, Store, Stored};
use super::tags::Tags;
use crate::engine::reign::Reign;
use crate::model::Game;
use crate::model::review::{Rating, Review};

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
    /// A game against this finished reign: the one under way on its seed, or else a new one.
    Challenge(Reign),
    /// A script's challenge carries on only a game that it began against the same rival.
    #[cfg(not(target_family = "wasm"))]
    ScriptedChallenge(Reign),
}

pub struct Session {
    store: Store,
    notes: Notes,
    /// The save that was last read or made, even if it could not be written.
    last: Option<Save>,
    has_moved: bool,
}

impl Session {
    /// A session for a game that has no save yet.
    pub fn new(store: &Store) -> Self {
        Self { store: store.clone(), notes: Notes::default(), last: None, has_moved: false }
    }

    /// Finds the game that `opening` means, and returns it with the session that will save it.
    pub fn open(store: &Store, opening: Opening) -> (Game, Self) {
        let new = |game, notes| (game, Self { notes, ..Self::new(store) });
        let saved = |Stored { save, .. }| {
            (
                save.game.clone(),
                Self { notes: save.notes.clone(), last: Some(save), ..Self::new(store) },
            )
        };
        let against = |rival: &Reign| Notes { rival: Some(rival.to_string()), ..Notes::default() };
        match opening {
            Opening::New(game) => new(game, Notes::default()),
            Opening::Retry(game) => new(game, Notes { luck_known: true, ..Notes::default() }),
            Opening::Saved(stored) => saved(*stored),
            Opening::Code(game) if game.moves() == 0 => Self::open(store, Opening::New(game)),
            Opening::Code(game) => store
                .latest_unfinished(|saved| *saved == game)
                .found
                .map_or_else(|| Self::open(store, Opening::Retry(game)), saved),
            Opening::First(reign) => match History::load(store).first_on(&reign) {
                Some(entry) => saved(entry.stored.clone()),
                None => Self::open(store, Opening::New(reign.into())),
            },
            Opening::Challenge(rival) => match History::load(store).under_way_on(&rival).first() {
                Some(entry) => {
                    let (game, mut session) = saved(entry.stored.clone());
                    if entry.rival().as_ref() != Some(&rival) {
                        session.notes.rival = Some(rival.to_string());
                        session.save(game.clone());
                    }
                    (game, session)
                }
                None => new(rival.rewound(0).into(), against(&rival)),
            },
            #[cfg(not(target_family = "wasm"))]
            Opening::ScriptedChallenge(rival) => {
                let notes = against(&rival);
                let begun = store.latest_unfinished(|saved| saved.is_dealt_as(&rival)).found;
                begun
                    .filter(|begun| store.saves_moves && begun.save.notes.rival == notes.rival)
                    .map_or_else(|| new(rival.rewound(0).into(), notes), saved)
            }
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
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

    /// Whether `reign` is a retry or advised, or will be once it has a move. This reads every save,
    /// to learn whether the seed was played before.
    pub fn tags(&self, reign: &Reign) -> Tags {
        let (history, game) = (History::load(&self.store), Game::from(reign.clone()));
        let own = history.entries.iter().find(|entry| match self.last {
            Some(_) => self.owns(entry),
            None => *entry.game() == game.rewound(0),
        });
        let is_retry = own.map_or_else(|| history.knows_luck_of(&game), |own| own.is_retry);
        Tags {
            is_retry: is_retry || self.notes.luck_known,
            is_advised: self.notes.is_advised() || own.is_some_and(Entry::is_advised),
            streak: None,
        }
    }

    /// Whether `reign` would count for a skill record or for stars, as long as the player sees no
    /// advice.
    pub fn would_advice_cost_a_record(&self, reign: &Reign) -> bool {
        self.store.saves_moves
            && !self.notes.is_advised()
            && matches!(self.tags(reign), Tags { is_retry: false, is_advised: false, .. })
    }

    /// Whether the player has made a move since the game was opened.
    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    /// Whether the game has a save, or a move that should have made one.
    pub fn has_begun(&self) -> bool {
        self.has_moved || self.last.is_some()
    }

    /// Whether the save is still there, and no other window has played on from it.
    pub fn is_up_to_date(&self) -> bool {
        self.last.as_ref().is_some_and(|last| {
            let copies = self.store.with_luck_of(&last.game);
            copies.iter().any(|copy| copy.save == *last)
                && !copies.iter().any(|copy| copy.save.supersedes(last))
        })
    }

    /// Whether moves have been made that the store never saw, because saving is turned off.
    pub fn is_off_the_record(&self) -> bool {
        self.has_moved && !self.store.saves_moves
    }

    /// Saves the game as it stands after a move.
    pub fn save_move(&mut self, game: impl Into<Game>) {
        let game = game.into();
        self.has_moved = true;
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

    fn save(&mut self, game: Game) {
        if !self.store.saves_moves {
            return;
        }
        let _lock = self.store.storage.lock();
        let others = self.store.with_luck_of(&game);
        if self.last.is_none() {
            self.take_over_unplayed(&game, &others);
        }
        let save = match self.last.take() {
            None => self.first_save(game, &others),
            Some(last) => self.save_after(game, last, &others),
        };
        let replaced: Vec<_> = others.iter().filter(|other| save.continues(&other.save)).collect();
        // A change to the notes is not a move, so it does not make this the latest game.
        let unmoved = replaced.iter().find(|other| other.save.game == save.game);
        let filed_at =
            unmoved.map_or_else(|| self.store.next_filing(save.played_at), |same| same.filed_at);
        let files = replaced.iter().filter_map(|other| other.file.clone()).collect();
        self.last = Some(save.clone());
        self.store.keep(save, filed_at, files);
    }

    /// If the player asked for advice on this seed and then left without moving, there is a save
    /// with no moves. This game takes that save over, so that it still counts as advised.
    fn take_over_unplayed(&mut self, game: &Game, others: &[Stored]) {
        let start = game.rewound(0);
        let Some(unplayed) = others.iter().find(|other| other.save.game == start) else { return };
        if !self.notes.luck_known {
            self.notes = Notes { rival: self.notes.rival.take(), ..unplayed.save.notes.clone() };
            self.last = Some(unplayed.save.clone());
        }
    }

    /// The game's first save. This decides, once and for all, whether the game is a first try.
    fn first_save(&mut self, game: Game, others: &[Stored]) -> Save {
        let is_tried = !others.is_empty();
        self.notes.first_try = Some(!self.notes.luck_known && !is_tried);
        let mut now = self.store.clock.now();
        // Saves with the same start time count as one game, so this one must not share its time
        // with another.
        while others.iter().any(|other| other.save.started_at == now) {
            now += SignedDuration::from_nanos(1);
        }
        Save { game, started_at: now, played_at: now, notes: self.notes.clone() }
    }

    fn save_after(&mut self, game: Game, last: Save, others: &[Stored]) -> Save {
        let copies = others.iter().map(|other| &other.save);
        for copy in copies.filter(|other| other.started_at == last.started_at) {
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
        let played_at = if game == last.game { last.played_at } else { self.store.clock.now() };
        Save { game, played_at, notes: self.notes.clone(), ..last }
    }
}
