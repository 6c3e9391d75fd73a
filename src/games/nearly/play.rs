//! Playing Nearly: the smallest whole screen, and the one to read first.

use ratatui::prelude::*;

use super::board::{Board, BoardState};
use super::words;
use crate::engine::nearly;
use crate::games::{GameOver, Route, Transition};
use crate::saves::Session;
use crate::ui::command::{self, Binding, Command};
use crate::ui::keys::{Key, Step};
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::target::Target;
use crate::ui::widgets::Header;

pub struct Play {
    /// The game being played. The board and the session only borrow it.
    pub game: nearly::Game,
    pub session: Session,
    board: BoardState,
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
        Self { game, session, board: BoardState::new(0) }
    }

    /// Saves the game before the board shows anything of its newest rolls.
    fn save_and_animate(&mut self, new_rolls: usize) -> Transition {
        self.session.save_move(self.game.clone());
        self.board = BoardState::new(new_rolls);
        Transition::Animate(self.board.animation_length())
    }
}

impl Screen for Play {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        let mut commands = if self.game.is_finished() {
            let offered = [GameOver::Review, GameOver::SameSeed, GameOver::NewSeed, GameOver::Code];
            Vec::from(offered.map(|choice| choice.binding().to(Action::GameOver(choice))))
        } else {
            vec![
                Binding::new(&[Key::Char(' '), Key::Enter])
                    .in_key_bar("roll")
                    .in_help("Roll the die once")
                    .to(Action::Roll),
                Binding::new(&[Key::Char('a')])
                    .in_key_bar("roll to the end")
                    .in_help("Roll to the end")
                    .to(Action::RollToEnd),
                GameOver::CODE_IN_PLAY.to(Action::GameOver(GameOver::Code)),
            ]
        };
        commands.extend(command::scrolling(true, Action::Scroll));
        commands
    }

    fn update(&mut self, action: Action) -> Transition {
        match action {
            Action::Roll => {
                self.game.roll();
                self.save_and_animate(1)
            }
            Action::RollToEnd => {
                let rolls_before = self.game.rolls().len();
                self.game.roll_to_end();
                self.save_and_animate(self.game.rolls().len() - rolls_before)
            }
            Action::Scroll(step) => {
                self.board.log.scroll(step);
                Transition::Stay
            }
            Action::GameOver(choice) => choice.transition(&self.game.clone().into(), None),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) {
        frame.render_stateful_widget(Board { game: &self.game, context }, area, &mut self.board);
    }

    fn targets(&self) -> Vec<Target<Action>> {
        let mut targets =
            self.board.log.targets(Action::Scroll(Step::Up), Action::Scroll(Step::Down));
        if !self.game.is_finished() {
            targets.push(Target { area: self.board.table, action: Action::Roll });
        }
        targets
    }

    fn header(&self) -> Option<Header> {
        Some(words::header(&self.game))
    }

    fn guide(&self) -> String {
        words::GUIDE.to_owned()
    }
}
