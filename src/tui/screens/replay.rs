//! Stepping through a game on its own board.

use ratatui::prelude::*;

use super::finished::{self, Sequel};
use super::{Next, chaco, nearly};
use crate::game::{Game, Kind};
use crate::store::Session;
use crate::text;
use crate::tui::keys::{Command, Key, SCROLL, action_for, bind};
use crate::tui::theme;
use crate::tui::widgets::{Passage, Prose, inset};

pub struct Replay {
    whole: Game,
    /// Whose game this is, for the header.
    name: &'static str,
    moves_shown: usize,
    board: Board,
}

enum Board {
    Nearly(nearly::Board),
    Chaco(chaco::Board),
}

pub enum Action {
    Back,
    Forward,
    PlayOn,
    Scroll,
    Then(Sequel),
}

impl Board {
    fn of(game: Game) -> Self {
        match game {
            Game::Nearly(game) => Self::Nearly(nearly::Board::new(game)),
            Game::Chaco(game) => Self::Chaco(chaco::Board::new(game)),
        }
    }
}

impl Replay {
    pub fn new(whole: Game, name: &'static str) -> Self {
        Self { board: Board::of(whole.rewound(0)), whole, name, moves_shown: 0 }
    }

    pub fn kind(&self) -> Kind {
        self.whole.kind()
    }

    fn shows_the_end(&self) -> bool {
        self.whole.is_finished() && self.moves_shown == self.whole.moves()
    }

    pub fn commands(&self) -> Vec<Command<Action>> {
        let mut commands = Vec::new();
        if self.moves_shown > 0 {
            commands.push(bind(&[Key::Left], "←", "back", "Step back a move").to(Action::Back));
        }
        if self.moves_shown < self.whole.moves() {
            commands.push(bind(&[Key::Right], "→", "step", "Step on a move").to(Action::Forward));
        }
        if self.shows_the_end() {
            commands.push(finished::REVIEW.to(Action::Then(Sequel::Review)));
            commands.push(finished::COPY.to(Action::Then(Sequel::Copy)));
        } else {
            let help = "Play on from here as a new game, which leaves this one whole";
            commands.push(bind(&[Key::Char('p')], "p", "play from here", help).to(Action::PlayOn));
        }
        commands.push(SCROLL.to(Action::Scroll));
        commands
    }

    pub fn on_key(&mut self, key: Key) -> Next {
        match action_for(self.commands(), key) {
            Some(Action::Back) => self.show(self.moves_shown - 1),
            Some(Action::Forward) => self.show(self.moves_shown + 1),
            Some(Action::PlayOn) => {
                return Next::Play(Session::retry(self.whole.rewound(self.moves_shown)));
            }
            Some(Action::Then(sequel)) => return sequel.of(self.whole.clone()),
            Some(Action::Scroll) => match &mut self.board {
                Board::Nearly(board) => board.scroll(key),
                Board::Chaco(board) => board.scroll(key),
            },
            None => {}
        }
        Next::Stay
    }

    fn show(&mut self, moves: usize) {
        self.moves_shown = moves;
        self.board = Board::of(self.whole.rewound(moves));
    }

    pub fn render(&self, area: Rect, buf: &mut Buffer) {
        let detail = format!("{} {} of {}", self.name, self.moves_shown, self.whole.moves());
        let caption = Prose::new(&self.caption(), inset(area).width);
        let rows = Layout::vertical([Constraint::Fill(1), Constraint::Length(caption.height())]);
        let [board_rows, caption_rows] = area.layout(&rows);
        match &self.board {
            Board::Nearly(board) => board.render(&detail, board_rows, buf),
            Board::Chaco(board) => board.render(&detail, board_rows, buf),
        }
        caption.render(inset(caption_rows), buf);
    }

    /// What the next step will bring.
    fn caption(&self) -> Option<Passage> {
        let text = match &self.whole {
            _ if self.shows_the_end() => return None,
            _ if self.moves_shown == self.whole.moves() => {
                "The game was left here, unfinished.".to_owned()
            }
            Game::Nearly(_) => return None,
            Game::Chaco(game) => {
                format!("Next: {}.", text::chaco::deeds(&game.decisions()[self.moves_shown]))
            }
        };
        Some(Passage::new(text, theme::HINT).with_bold_figures())
    }
}
