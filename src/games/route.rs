//! A route names the screen that an action leads to. The navigator then makes that screen.

use crate::engine::kind::Kind;
use crate::engine::nearly;
use crate::engine::reign::Reign;
use crate::model::Game;
use crate::model::review::Review;
use crate::saves::{Entry, Opening, Tags};

/// What every screen of the arcade returns.
pub type Transition = crate::ui::screen::Transition<Route>;

pub enum Route {
    Setup(Kind),
    Play(Opening),
    /// A game that the menu has chosen. Continue forgets it if the player leaves it untouched.
    PlayDealt(Opening),
    /// A game like this one, on a fresh seed.
    Redeal(Game),
    /// The game that the menu offers to carry on with.
    Continue,
    /// The game in play, as another window has left it.
    CatchUp {
        has_dropped_a_move: bool,
    },
    Replay(Recording),
    NearlyReview(nearly::Game),
    /// The review of a reign, beside a rival's if there is one. Either may have years that are not
    /// yet evaluated.
    ReignReview {
        review: Box<Review>,
        rival: Option<Box<Review>>,
        tags: Tags,
    },
    ShareCard {
        review: Box<Review>,
        tags: Tags,
    },
    Code(Game),
    History,
    CodeEntry,
    /// Whatever this game leads to, when it comes as a link, a code or a card.
    Invitation(Game),
    /// The question of what to do with somebody else's unfinished game.
    UnfinishedGame(Game),
}

/// A game to watch, and where it came from.
pub enum Recording {
    /// A game from a code. The player may not have seen its luck before.
    Code(Game),
    Saved(Box<Entry>),
    Leader {
        game: Game,
        name: &'static str,
    },
}

impl Route {
    /// A new `game` from a screen that suggested a seed, which the player may have replaced.
    pub fn new_game(game: Game, suggested_seed: i64) -> Self {
        let route = if game.seed() == suggested_seed { Self::PlayDealt } else { Self::Play };
        route(Opening::New(game))
    }

    pub fn review(game: Game, rival: Option<Reign>, tags: Tags) -> Self {
        let begin = |reign| Box::new(Review::begin(reign));
        match game {
            Game::Nearly(game) => Self::NearlyReview(game),
            Game::Reign(reign) => {
                Self::ReignReview { review: begin(reign), rival: rival.map(begin), tags }
            }
        }
    }
}
