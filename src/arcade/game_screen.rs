//! The screen on which a game of any kind is played.

use super::dyn_screen::DynScreen;
use crate::games::{nearly, reign};
use crate::model::Game;
use crate::saves::Session;

pub enum GameScreen {
    Nearly(Box<nearly::Play>),
    Reign(Box<reign::Play>),
}

impl GameScreen {
    pub fn new(session: Session) -> Self {
        match session.game().clone() {
            Game::Nearly(game) => Self::Nearly(Box::new(nearly::Play::new(game, session))),
            Game::Reign(game) => Self::Reign(Box::new(reign::Play::new(game, session))),
        }
    }

    pub fn screen(&mut self) -> &mut dyn DynScreen {
        match self {
            Self::Nearly(play) => play.as_mut(),
            Self::Reign(play) => play.as_mut(),
        }
    }

    pub fn session(&self) -> &Session {
        match self {
            Self::Nearly(play) => &play.session,
            Self::Reign(play) => &play.session,
        }
    }

    pub fn into_session(self) -> Session {
        match self {
            Self::Nearly(play) => play.session,
            Self::Reign(play) => play.session,
        }
    }
}
