//! Playing Nearly.

use ratatui::prelude::*;

use super::board::Board;
use super::review::ReviewScreen;
use crate::engine::nearly;
use crate::model::Game;
use crate::saves::Session;
use crate::ui::command::{self, bind};
use crate::ui::game_over;
use crate::ui::keys::Key;
use crate::ui::screen::{Command, DrawContext, Next, Screen};
use crate::ui::widgets::Header;

pub struct Play {
    session: Session,
    board: Board,
}

impl Play {
    pub fn new(game: nearly::Game, session: Session) -> Self {
        Self { session, board: Board::new(game, 0) }
    }

    /// The move is saved before anything of it is shown.
    fn roll(&mut self, roll: fn(&mut nearly::Game)) -> Next {
        let mut game = self.board.game().clone();
        roll(&mut game);
        self.session.advance(Game::Nearly(game.clone()));
        let new_rolls = game.rolls().len() - self.board.game().rolls().len();
        self.board = Board::new(game, new_rolls);
        Next::Animate(self.board.animation())
    }
}

impl Screen for Play {
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) {
        self.board.draw(frame, area, context);
    }

    fn commands(&self) -> Vec<Command> {
        let game = self.session.game();
        let mut commands = if game.is_finished() {
            vec![
                game_over::same_seed(game),
                game_over::new_seed(game),
                game_over::REVIEW
                    .to(|this: &mut Self| Next::open(ReviewScreen::new(this.board.game().clone()))),
                game_over::code(game),
            ]
        } else {
            vec![
                bind(&[Key::Char(' '), Key::Enter], "Space", "roll", "Roll once; so does Enter")
                    .to(|this: &mut Self| this.roll(|game| _ = game.roll())),
                bind(&[Key::Char('a')], "a", "roll to the end", "Roll to the end")
                    .to(|this: &mut Self| this.roll(nearly::Game::roll_to_end)),
            ]
        };
        commands.extend(command::of_part(self.board.commands(), |this: &mut Self| &mut this.board));
        commands
    }

    fn header(&self) -> Option<Header> {
        self.board.header()
    }

    fn guide(&self) -> String {
        self.board.guide()
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }
}
