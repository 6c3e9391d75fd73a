//! The screen on which a game of any kind is played.

use super::dyn_screen::{DynScreen, Mounted};
use crate::games::{nearly, reign};
use crate::model::Game;
use crate::saves::Session;

pub enum GameScreen {
    Nearly(Box<Mounted<nearly::Play>>),
    Reign(Box<Mounted<reign::Play>>),
}

impl GameScreen {
    pub fn new(game: Game, session: Session) -> Self {
        match game {
            Game::Nearly(game) => {
                Self::Nearly(Box::new(Mounted::new(nearly::Play::new(game, session))))
            }
            Game::Reign(game) => {
                Self::Reign(Box::new(Mounted::new(reign::Play::new(game, session))))
            }
        }
    }

    pub fn screen(&self) -> &dyn DynScreen {
        match self {
            Self::Nearly(play) => play.as_ref(),
            Self::Reign(play) => play.as_ref(),
        }
    }

    pub fn screen_mut(&mut self) -> &mut dyn DynScreen {
        match self {
            Self::Nearly(play) => play.as_mut(),
            Self::Reign(play) => play.as_mut(),
        }
    }

    pub fn session(&self) -> &Session {
        match self {
            Self::Nearly(play) => &play.screen.session,
            Self::Reign(play) => &play.screen.session,
        }
    }

    /// Brings the screen up to date with its save. Returns whether another window had played on.
    pub fn catch_up(&mut self) -> bool {
        let shown = self.game();
        let session = match self {
            Self::Nearly(play) => &mut play.screen.session,
            Self::Reign(play) => &mut play.screen.session,
        };
        if let Some(game) = session.catch_up(&shown) {
            *self = Self::new(game, session.clone());
            return true;
        }
        if let Self::Reign(play) = self {
            play.screen.show_notes();
        }
        false
    }

    /// Whether the menu dealt this game, and the player has done nothing in it.
    pub fn may_be_forgotten(&self) -> bool {
        let is_touched = matches!(self, Self::Reign(play) if play.screen.is_past_introduction());
        self.session().is_dealt && !self.session().has_begun() && !is_touched
    }

    /// A copy of the game as it stands.
    pub fn game(&self) -> Game {
        match self {
            Self::Nearly(play) => play.screen.game.clone().into(),
            Self::Reign(play) => play.screen.reign.clone().into(),
        }
    }
}
