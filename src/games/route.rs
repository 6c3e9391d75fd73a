//! The places that a screen can lead to. The app makes the screen for each.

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
    /// A game like this one, on a fresh seed.
    Redeal(Game),
    /// The game that the menu offers to carry on with.
    Continue,
    Replay(Recording),
    NearlyReview(nearly::Game),
    /// Either review may have years that are still to be weighed.
    ReignReview {
        review: Box<Review>,
        rival: Option<Box<Review>>,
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

/// A game to step through, and whose it is.
pub enum Recording {
    /// Its luck may be new to the player.
    Code(Game),
    Saved(Box<Entry>),
    Leader {
        game: Game,
        name: &'static str,
    },
}

impl Route {
    pub fn review(game: Game, rival: Option<Reign>) -> Self {
        let begin = |reign| Box::new(Review::begin(reign));
        match game {
            Game::Nearly(game) => Self::NearlyReview(game),
            Game::Reign(reign) => {
                Self::ReignReview { review: begin(reign), rival: rival.map(begin) }
            }
        }
    }
}
