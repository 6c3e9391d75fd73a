//! The read-only view of a game of any kind, for a replay.

use std::time::Duration;

use ratatui::prelude::*;

use super::{nearly, reign};
use crate::model::Game;
use crate::ui::command::{self, Command};
use crate::ui::keys::Step;
use crate::ui::screen::DrawContext;

pub enum Board {
    Nearly(Box<nearly::Board>),
    Reign(Box<reign::Board>),
}

impl Board {
    /// Its animation shows the game's last move.
    pub fn new(game: Game) -> Self {
        match game {
            Game::Nearly(game) => Self::Nearly(Box::new(nearly::Board::new(game, 1))),
            Game::Reign(reign) => Self::Reign(Box::new(reign::Board::new(reign, None))),
        }
    }

    pub fn scroll_commands<A>(&self, action: fn(Step) -> A) -> Vec<Command<A>> {
        match self {
            Self::Nearly(_) => command::scrolling(true, action).into(),
            Self::Reign(board) => board.scroll_commands(action),
        }
    }

    pub fn scroll(&mut self, step: Step) {
        match self {
            Self::Nearly(board) => board.scroll(step),
            Self::Reign(board) => board.scroll(step),
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) {
        match self {
            Self::Nearly(board) => board.draw(frame, area, context),
            Self::Reign(board) => board.draw(frame, area, context),
        }
    }

    pub fn animation(&self) -> Duration {
        match self {
            Self::Nearly(board) => board.animation(),
            Self::Reign(board) => board.animation(),
        }
    }
}
