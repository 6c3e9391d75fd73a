//! The board for one moment of a replay, whichever game it is of.

use std::time::Duration;

use ratatui::prelude::*;

use super::{nearly, reign};
use crate::engine;
use crate::engine::reign::Reign;
use crate::model::Game;
use crate::ui::command::{self, Command};
use crate::ui::drawn::Drawn;
use crate::ui::keys::Step;
use crate::ui::screen::DrawContext;
use crate::ui::widgets::Shape;

pub enum ReplayBoard {
    Nearly(engine::nearly::Game, nearly::BoardState),
    Reign(Reign, Box<reign::BoardState>),
}

impl ReplayBoard {
    /// A board that shows `game`, with an animation of its last move.
    pub fn new(game: Game) -> Self {
        match game {
            Game::Nearly(game) => Self::Nearly(game, nearly::BoardState::new(1)),
            Game::Reign(reign) => {
                let state = reign::BoardState::new(&reign, None);
                Self::Reign(reign, Box::new(state))
            }
        }
    }

    pub fn scroll_commands<A>(&self, action: fn(Step) -> A) -> Vec<Command<A>> {
        match self {
            Self::Nearly(..) => command::scrolling(true, action),
            Self::Reign(_, state) => state.scroll_commands(action),
        }
    }

    pub fn scroll(&mut self, step: Step) {
        match self {
            Self::Nearly(_, state) => state.log.scroll(step),
            Self::Reign(_, state) => state.scroll(step),
        }
    }

    pub fn draw(&mut self, area: Rect, buf: &mut Buffer, context: DrawContext) -> Drawn<Step> {
        match self {
            Self::Nearly(game, state) => {
                nearly::Board { game, context }.render(area, buf, state);
                state.drawn(area)
            }
            Self::Reign(reign, state) => {
                reign::Board::new(reign, context.progress, Shape::of(area)).draw(area, buf, state)
            }
        }
    }

    pub fn animation_length(&self) -> Duration {
        match self {
            Self::Nearly(_, state) => state.animation_length(),
            Self::Reign(reign, _) => reign::animation_length(reign),
        }
    }
}
