//! Playing Nearly: the smallest whole screen, and the one to read first.

use ratatui::prelude::*;

use super::board::{Areas, Board, BoardState};
use super::words;
use crate::engine::nearly;
use crate::games::{GameOver, Route, Transition};
use crate::saves::{Behind, Change, Session};
use crate::ui::command::{self, Binding, Command};
use crate::ui::drawn::Drawn;
use crate::ui::keys::{Key, Step};
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::target::Target;
use crate::ui::widgets::Header;

pub struct Play {
    /// The game being played. The board only borrows it, and the session saves a copy.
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

    /// Rolls in a copy of the game, and shows the new rolls only once they are saved.
    fn play(&mut self, roll: impl FnOnce(&mut nearly::Game)) -> Transition {
        let mut game = self.game.clone();
        roll(&mut game);
        if let Err(Behind) = self.session.save_unless_behind(game.clone(), Change::Move) {
            return Transition::Open(Route::CatchUp { has_dropped_a_move: true });
        }
        let new_rolls = game.rolls().len() - self.game.rolls().len();
        self.board = BoardState::new(new_rolls);
        self.game = game;
        Transition::Animate(self.board.animation_length())
    }
}

impl Screen for Play {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        let is_over = self.game.is_finished();
        let mut commands = vec![
            Binding::new(&[Key::Char(' '), Key::Enter])
                .in_key_bar("roll")
                .in_help("Roll the die once")
                .repeating()
                .to(Action::Roll)
                .only_if(!is_over),
            Binding::new(&[Key::Char('a')])
                .in_key_bar("roll to the end")
                .in_help("Roll to the end")
                .to(Action::RollToEnd)
                .only_if(!is_over),
            GameOver::MAIN_REVIEW.to(Action::GameOver(GameOver::Review)).only_if(is_over),
            GameOver::Code.command(Action::GameOver).only_if(is_over),
            // The code can be copied during play too, but then the key bar does not list it.
            GameOver::CODE_IN_PLAY.to(Action::GameOver(GameOver::Code)).only_if(!is_over),
        ];
        commands.extend(command::scrolling(true, Action::Scroll));
        commands.extend([
            GameOver::SameSeed.command(Action::GameOver).only_if(is_over),
            GameOver::NewSeed.command(Action::GameOver).only_if(is_over),
        ]);
        commands
    }

    fn update(&mut self, action: Action) -> Transition {
        match action {
            Action::Roll => self.play(|game| {
                game.roll();
            }),
            Action::RollToEnd => self.play(|game| game.roll_to_end()),
            Action::Scroll(step) => {
                self.board.log.scroll(step);
                Transition::Stay
            }
            Action::GameOver(choice) => choice.transition(&self.game.clone().into(), None),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) -> Drawn<Action> {
        frame.render_stateful_widget(Board { game: &self.game, context }, area, &mut self.board);
        let mut drawn = self.board.drawn(area).map(Action::Scroll);
        if !self.game.is_finished() {
            drawn.targets.push(Target::new(Areas::new(area).table, Action::Roll).repeating());
        }
        drawn
    }

    fn header(&self) -> Option<Header> {
        let is_retry = self.session.shows_as_retry(self.game.is_finished());
        Some(Header { is_retry, ..words::header(&self.game) })
    }

    fn guide(&self) -> String {
        words::GUIDE.to_owned()
    }
}
