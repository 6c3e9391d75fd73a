//! What a friend's code or card leads to, given the player's own games.

use crate::engine::reign::Reign;
use crate::games::{Recording, Route};
use crate::model::Game;
use crate::model::find::Sent;
use crate::saves::{History, Opening};

pub enum Invitation {
    /// A seed to play from its start.
    Deal {
        game: Game,
        is_retry: bool,
    },
    /// The player's own first game on a card's seed.
    Own(Reign),
    PlayOn(Game),
    Challenge {
        rival: Reign,
        is_retry: bool,
    },
    /// Both have finished the same deal.
    Compare {
        own: Reign,
        rival: Box<Reign>,
    },
    Watch(Game),
}

impl Invitation {
    pub fn of(sent: Sent, history: &History) -> Self {
        let deal = |game| Self::Deal { is_retry: history.knows_luck_of(&game), game };
        match sent {
            Sent::Card(reign) if history.first_on(&reign).is_some() => Self::Own(reign),
            Sent::Card(reign) => deal(reign.into()),
            Sent::Code(game) if game.moves() == 0 => deal(game),
            Sent::Code(game) if !game.is_finished() => Self::PlayOn(game),
            Sent::Code(Game::Reign(rival)) => {
                match history.first_finished_on(&rival).and_then(|entry| entry.game().reign()) {
                    Some(own) => Self::Compare { own: own.clone(), rival: Box::new(rival) },
                    None => {
                        let is_retry = history.knows_luck_of(&rival.clone().into());
                        Self::Challenge { rival, is_retry }
                    }
                }
            }
            Sent::Code(game) => Self::Watch(game),
        }
    }

    /// What accepting it does, as the rest of a sentence.
    pub fn effect(&self) -> &'static str {
        match self {
            Self::Deal { .. } => "deals that game",
            Self::Own(_) => "opens your own game on that seed",
            Self::PlayOn(_) => "plays on from where it ends",
            Self::Challenge { .. } => {
                "challenges it: you play the same seed, with that score to beat"
            }
            Self::Compare { .. } => "sets it beside your own reign on that seed, year by year",
            Self::Watch(_) => "watches it",
        }
    }

    pub fn warning(&self) -> Option<&'static str> {
        matches!(self, Self::Deal { is_retry: true, .. } | Self::Challenge { is_retry: true, .. })
            .then_some("You have played that seed before, so this is a retry, and sets no record.")
    }

    pub fn route(self) -> Route {
        match self {
            Self::Deal { game, .. } => Route::Play(Opening::New(game)),
            Self::Own(reign) => Route::Play(Opening::First(reign)),
            Self::PlayOn(game) => Route::Play(Opening::Code(game)),
            Self::Challenge { rival, .. } => Route::Play(Opening::Challenge(rival)),
            Self::Compare { own, rival } => Route::review(own.into(), Some(*rival)),
            Self::Watch(game) => Route::Replay(Recording::Code(game)),
        }
    }
}
