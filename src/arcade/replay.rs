//! Stepping through a game on its own board.

use ratatui::prelude::*;

use crate::games;
use crate::games::reign::share;
use crate::model::Game;
use crate::saves::{Entry, Opening};
use crate::ui::command::{self, bind};
use crate::ui::keys::Key;
use crate::ui::screen::{Binding, Command, DrawContext, Next, Screen};
use crate::ui::widgets::{Header, Passage, Prose, inset};
use crate::ui::{game_over, theme};

pub struct Replay {
    whole: Game,
    /// For the header.
    whose: &'static str,
    /// If it is one of the player's saves.
    entry: Option<Entry>,
    moves_shown: usize,
    /// Until some has been seen, playing the seed can still be a first try.
    is_luck_known: bool,
    board: Box<dyn Screen>,
}

impl Replay {
    pub fn of_code(whole: Game) -> Self {
        let board = games::board(whole.rewound(0));
        Self { whole, whose: "replay", entry: None, moves_shown: 0, is_luck_known: false, board }
    }

    pub fn of_entry(entry: Entry) -> Self {
        Self { entry: Some(entry.clone()), ..Self::of_leader(entry.stored.save.game, "replay") }
    }

    pub fn of_leader(whole: Game, whose: &'static str) -> Self {
        Self { whose, is_luck_known: true, ..Self::of_code(whole) }
    }

    fn shows_the_end(&self) -> bool {
        self.whole.is_finished() && self.moves_shown == self.whole.moves()
    }

    /// Only a single step on is shown in motion.
    fn show(&mut self, moves: usize) -> Next {
        let is_step_on = moves == self.moves_shown + 1;
        self.is_luck_known |= moves > 0;
        (self.moves_shown, self.board) = (moves, games::board(self.whole.rewound(moves)));
        if is_step_on { Next::Animate(self.board.animation()) } else { Next::Stay }
    }

    fn play_on(&mut self) -> Next {
        let game = self.whole.rewound(self.moves_shown);
        Next::Play(match self.whole.reign() {
            _ if self.is_luck_known => Opening::Retry(game),
            Some(rival) if self.whole.is_finished() => Opening::Challenge(rival.clone()),
            Some(_) | None => Opening::New(game),
        })
    }

    /// What the next step will bring.
    fn caption(&self) -> Option<Passage> {
        let text = match games::describe_move(&self.whole, self.moves_shown) {
            Some(deed) => format!("Next: {deed}."),
            None if self.moves_shown < self.whole.moves() => return None,
            None if self.whole.is_finished() => {
                return self.whole.reign().map(|_| Passage::new("The end.", theme::HINT));
            }
            None => "The game was left here, unfinished.".to_owned(),
        };
        Some(Passage::new(text, theme::HINT).with_bold_figures())
    }

    fn commands_at_the_end(&self) -> Vec<Command> {
        let (game, rival) = (self.whole.clone(), self.entry.as_ref().and_then(Entry::rival));
        let share = share::command(&self.whole, self.entry.as_ref());
        let review = game_over::REVIEW.to(|_: &mut Self| Next::Open(games::review(game, rival)));
        [review, game_over::code(&self.whole)].into_iter().chain(share).collect()
    }
}

impl Screen for Replay {
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) {
        let caption = Prose::new(&self.caption(), inset(area).width);
        let [board, caption_rows] = area
            .layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(caption.height())]));
        self.board.draw(frame, board, context);
        frame.render_widget(&caption, inset(caption_rows));
    }

    fn commands(&self) -> Vec<Command> {
        let (shown, last) = (self.moves_shown, self.whole.moves());
        let show =
            |binding: Binding, moves: usize| binding.to(move |this: &mut Self| this.show(moves));
        let mut commands = vec![
            show(bind(&[Key::Right], "←→", "step", "Step on a move"), last.min(shown + 1)),
            show(bind(&[Key::Left], "←", "", "Step back a move"), shown.saturating_sub(1)),
            show(bind(&[Key::Home], "Home", "", "Go to the start"), 0),
            show(bind(&[Key::End], "End", "", "Go to the last move"), last),
        ];
        if self.shows_the_end() {
            commands.extend(self.commands_at_the_end());
        } else {
            let help = "Play on from here as a new game, which leaves this one whole";
            commands.push(bind(&[Key::Char('p')], "p", "play from here", help).to(Self::play_on));
        }
        commands
            .extend(command::of_part(self.board.commands(), |this: &mut Self| this.board.as_mut()));
        commands
    }

    fn header(&self) -> Option<Header> {
        let detail = format!("{}, move {} of {}", self.whose, self.moves_shown, self.whole.moves());
        Some(Header { detail, ..self.board.header()? })
    }

    fn guide(&self) -> String {
        self.board.guide()
    }
}
