//! Playing Nearly.

mod board;
mod spread;

use canyon_arcade::engine::nearly;
use ratatui::prelude::*;

pub use board::{Board, header};
pub use spread::Spread;

use super::Next;
use super::finished::Sequel;
use crate::game::Game;
use crate::tui::keys::{Command, Key, SCROLL, action_for, bind};

pub struct NearlyScreen {
    board: Board,
}

pub enum Action {
    Roll,
    RollToEnd,
    Scroll,
    Then(Sequel),
}

impl NearlyScreen {
    pub fn new(game: nearly::Game) -> Self {
        Self { board: Board::new(game) }
    }

    pub fn game(&self) -> Game {
        Game::Nearly(self.board.game().clone())
    }

    pub fn commands(&self) -> Vec<Command<Action>> {
        let mut commands = match self.board.game().is_finished() {
            true => Sequel::commands(Action::Then),
            false => vec![
                bind(&[Key::Char(' '), Key::Enter], "Space", "roll", "Roll once; so does Enter")
                    .to(Action::Roll),
                bind(&[Key::Char('a')], "a", "roll to the end", "Roll to the end")
                    .to(Action::RollToEnd),
            ],
        };
        commands.push(SCROLL.to(Action::Scroll));
        commands
    }

    pub fn on_key(&mut self, key: Key) -> Next {
        let mut game = self.board.game().clone();
        match action_for(self.commands(), key) {
            Some(Action::Roll) => _ = game.roll(),
            Some(Action::RollToEnd) => game.roll_to_end(),
            Some(Action::Then(sequel)) => return sequel.of(self.game()),
            Some(Action::Scroll) => {
                self.board.scroll(key);
                return Next::Stay;
            }
            None => return Next::Stay,
        }
        self.board = Board::new(game);
        Next::Save(self.game())
    }

    pub fn render(&self, area: Rect, buf: &mut Buffer) {
        self.board.render("", area, buf);
    }
}
