//! The review of a game of Nearly, which compares it with all games from the same starting value.

use ratatui::prelude::*;

use super::spread::Spread;
use super::words;
use crate::engine::nearly::{self, Odds};
use crate::games::{GameOver, Route, Transition};
use crate::model::Game;
use crate::ui::command::Command;
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::theme;
use crate::ui::widgets::{Header, Passage, Prose, framed, inset, section};

pub struct ReviewScreen {
    game: nearly::Game,
    odds: Odds,
}

impl ReviewScreen {
    pub fn new(game: nearly::Game) -> Self {
        Self { odds: Odds::of(&game.rewound(0)), game }
    }
}

impl Screen for ReviewScreen {
    type Action = GameOver;
    type Route = Route;

    fn commands(&self) -> Vec<Command<GameOver>> {
        let offered = [GameOver::SameSeed, GameOver::NewSeed];
        GameOver::commands(&offered, &Game::Nearly(self.game.clone()), |choice| choice)
    }

    fn update(&mut self, choice: GameOver) -> Transition {
        choice.transition(&Game::Nearly(self.game.clone()), None)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) {
        let passages = [
            Passage::blank(),
            Passage::new(words::ending(&self.game), theme::STRONG),
            Passage::plain(words::luck(&self.game, &self.odds)).with_bold_figures(),
            Passage::plain(words::typical_game(&self.game, &self.odds)).with_bold_figures(),
            Passage::blank(),
        ];
        let summary = Prose::new(&passages, inset(area).width);
        let rows = Layout::vertical([Constraint::Length(summary.height()), Constraint::Fill(1)]);
        let [summary_rows, chart] = area.layout(&rows);
        frame.render_widget(&summary, inset(summary_rows));
        let chart =
            framed(&section("How long games from this start take"), chart, frame.buffer_mut());
        frame.render_widget(
            Spread { odds: &self.odds, played: Some(self.game.rolls().len()) },
            chart,
        );
    }

    fn header(&self) -> Option<Header> {
        Some(Header { detail: "review".to_owned(), ..words::header(&self.game) })
    }

    fn guide(&self) -> String {
        words::GUIDE.to_owned()
    }
}
