//! A game of Nearly among all the games from its start.

use ratatui::prelude::*;

use super::spread::Spread;
use super::words;
use crate::engine::nearly::{self, Odds};
use crate::model::Game;
use crate::ui::screen::{Command, DrawContext, Screen};
use crate::ui::widgets::{Header, Passage, Prose, framed, inset, section};
use crate::ui::{game_over, theme};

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

    fn commands(&self) -> Vec<Command> {
        let game = Game::Nearly(self.game.clone());
        vec![game_over::same_seed(&game), game_over::new_seed(&game)]
    }

    fn header(&self) -> Option<Header> {
        Some(Header { detail: "review".to_owned(), ..words::header(&self.game) })
    }

    fn guide(&self) -> String {
        words::GUIDE.to_owned()
    }
}
