//! What a friend's link, code or card leads to, given the player's own games.

use crate::engine::reign::Reign;
use crate::games::{Recording, Route};
use crate::model::Game;
use crate::saves::{Entry, History, Opening, Stored, Tags};

pub enum Invitation {
    /// A seed to play from its start.
    Deal {
        game: Game,
        is_retry: bool,
    },
    /// A game that the player has already begun, or finished.
    Own(Box<Stored>),
    /// Somebody else's game, which would give away the weather if it were simply opened.
    Unfinished(Game),
    Challenge {
        rival: Reign,
        is_retry: bool,
    },
    /// The player has an unfinished game on the rival's seed.
    ChallengeUnderWay {
        own: Box<Stored>,
        rival: Reign,
    },
    /// The player and the friend have both finished the same seed.
    Compare {
        own: Reign,
        rival: Box<Reign>,
        tags: Tags,
    },
    Watch(Game),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    Person,
    /// A script's questions must not change because of a game that it did not begin itself.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page has no pipes"))]
    Script,
}

impl Invitation {
    pub fn of(game: Game, history: &History, player: Player) -> Self {
        let exactly = || history.find(&game).filter(|_| game.moves() > 0);
        if let Some(entry) = exactly().or_else(|| history.first_from(&game)) {
            return Self::Own(Box::new(entry.stored.clone()));
        }
        match game {
            _ if game.moves() == 0 => Self::Deal { is_retry: history.knows_luck_of(&game), game },
            _ if !game.is_finished() => Self::Unfinished(game),
            Game::Reign(rival) => Self::against(rival, history, player),
            Game::Nearly(_) => Self::Watch(game),
        }
    }

    fn against(rival: Reign, history: &History, player: Player) -> Self {
        let finished = history.first_finished_on(&rival);
        // A finished game is compared, unless it is a retry and the first try is still under way.
        let is_open = |entry: &Entry| finished.is_none_or(|done| done.is_retry && !entry.is_retry);
        let is_joined = |entry: &&Entry| {
            entry.rival().as_ref() == Some(&rival) || player == Player::Person && is_open(entry)
        };
        if let Some(entry) = history.under_way_on(&rival).into_iter().find(is_joined) {
            Self::ChallengeUnderWay { own: Box::new(entry.stored.clone()), rival }
        } else if let Some(own) = finished.and_then(|entry| entry.game().reign()) {
            Self::Compare { own: own.clone(), rival: Box::new(rival), tags: Tags::of(finished) }
        } else {
            Self::Challenge { is_retry: history.knows_luck_of(&rival.clone().into()), rival }
        }
    }

    /// What accepting the invitation does, as the rest of a sentence that begins "Enter".
    pub fn effect(&self) -> &'static str {
        match self {
            Self::Deal { .. } => "starts that game",
            Self::Own(_) => "opens your own game on that seed",
            Self::Unfinished(_) => "asks whether to play that seed, watch it, or carry on",
            Self::Challenge { .. } => {
                "starts a challenge: you play the same seed, and try to beat that score"
            }
            Self::ChallengeUnderWay { .. } => {
                "resumes your own game on that seed, with that score to beat"
            }
            Self::Compare { .. } => "compares it with your own game on that seed, year by year",
            Self::Watch(_) => "replays it",
        }
    }

    /// What the player should know before accepting the invitation.
    pub fn warning(&self) -> Option<&'static str> {
        matches!(self, Self::Deal { is_retry: true, .. } | Self::Challenge { is_retry: true, .. })
            .then_some("You have played that seed before, so this is a retry, and sets no record.")
    }

    /// What the player is told once the invitation has been accepted.
    pub fn notice(&self) -> Option<&'static str> {
        match self {
            Self::Own(stored) if stored.save.game.is_finished() => {
                Some("You have already finished this seed. This is your own game.")
            }
            Self::Own(_) => Some("You had already begun this seed, so your own game has resumed."),
            Self::ChallengeUnderWay { .. } => {
                Some("Your own game has resumed, with their score to beat.")
            }
            _ => self.warning(),
        }
    }

    pub fn route(self) -> Route {
        match self {
            Self::Deal { game, .. } => Route::Play(Opening::New(game)),
            Self::Own(stored) => Route::Play(Opening::Saved(stored)),
            Self::Unfinished(game) => Route::UnfinishedGame(game),
            Self::Challenge { rival, .. } | Self::ChallengeUnderWay { rival, .. } => {
                Route::Play(Opening::Challenge(rival))
            }
            Self::Compare { own, rival, tags } => Route::review(own.into(), Some(*rival), tags),
            Self::Watch(game) => Route::Replay(Recording::Code(game)),
        }
    }
}
