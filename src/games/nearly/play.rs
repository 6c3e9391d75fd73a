//! Playing Nearly: the smallest whole screen, and the one to read first.

use ratatui::prelude::*;

use super::board::Board;
use super::words;
use crate::engine::nearly;
use crate::games::{GameOver, Route, Transition};
use crate::model::Game;
use crate::saves::Session;
use crate::ui::command::{self, Binding, Command};
use crate::ui::keys::{Key, Step};
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::widgets::Header;

pub struct Play {
    pub session: Session,
    board: Board,
}

#[derive(Clone, Copy)]
pub enum Action {
    Roll,
    RollToEnd,
    Scroll(Step),
    GameOver(GameOver),
}

impl Play {
    pub fn new(game: nearly::Game, session: Session) -> Self {
        Self { session, board: Board::new(game, 0) }
    }

    /// Takes the `game` after some more rolls. It is saved before anything of them is shown.
    fn advance(&mut self, game: nearly::Game) -> Transition {
        self.session.advance(Game::Nearly(game.clone()));
        let new_rolls = game.rolls().len() - self.board.game().rolls().len();
        self.board = Board::new(game, new_rolls);
        Transition::Animate(self.board.animation())
    }
}

impl Screen for Play {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        let game = self.session.game();
        let mut commands = if game.is_finished() {
            let offered = [GameOver::SameSeed, GameOver::NewSeed, GameOver::Review, GameOver::Code];
            GameOver::commands(&offered, game, Action::GameOver)
        } else {
            vec![
                Binding::new(&[Key::Char(' '), Key::Enter])
                    .in_key_bar("roll")
                    .in_help("Roll once; so does Enter")
                    .to(Action::Roll),
                Binding::new(&[Key::Char('a')])
                    .in_key_bar("roll to the end")
                    .in_help("Roll to the end")
                    .to(Action::RollToEnd),
            ]
        };
        commands.extend(command::scrolling(true, Action::Scroll));
        commands
    }

    fn update(&mut self, action: Action) -> Transition {
        let mut game = self.board.game().clone();
        match action {
            Action::Roll => {
                game.roll();
                self.advance(game)
            }
            Action::RollToEnd => {
                game.roll_to_end();
                self.advance(game)
            }
            Action::Scroll(step) => {
                self.board.scroll(step);
                Transition::Stay
            }
            Action::GameOver(choice) => choice.transition(self.session.game(), None),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) {
        self.board.draw(frame, area, context);
    }

    fn header(&self) -> Option<Header> {
        Some(words::header(self.board.game()))
    }

    fn guide(&self) -> String {
        words::GUIDE.to_owned()
    }
}
