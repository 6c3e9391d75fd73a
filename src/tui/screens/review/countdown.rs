//! A game of Nearly among all the games from its start.

use canyon_arcade::engine::nearly::{self, Odds};
use ratatui::prelude::*;

use crate::game::Game;
use crate::text::nearly as text;
use crate::tui::keys::{Command, Key, action_for};
use crate::tui::screens::Next;
use crate::tui::screens::finished::{self, Sequel};
use crate::tui::screens::nearly::{Spread, header};
use crate::tui::theme;
use crate::tui::widgets::{Passage, Prose, framed, inset, section};

pub struct CountdownReview {
    game: nearly::Game,
    odds: Odds,
}

impl CountdownReview {
    pub fn new(game: nearly::Game) -> Self {
        Self { odds: Odds::of(&game.rewound(0)), game }
    }

    pub fn commands(&self) -> Vec<Command<Sequel>> {
        vec![finished::SAME_SEED.to(Sequel::SameSeed), finished::NEW_SEED.to(Sequel::NewSeed)]
    }

    pub fn on_key(&self, key: Key) -> Next {
        action_for(self.commands(), key)
            .map_or(Next::Stay, |sequel| sequel.of(Game::Nearly(self.game.clone())))
    }

    pub fn render(&self, area: Rect, buf: &mut Buffer) {
        let area = header(&self.game, "review", area, buf);
        let passages = [
            Passage::blank(),
            Passage::new(text::ending(&self.game), theme::STRONG),
            Passage::plain(text::luck(&self.game, &self.odds)).with_bold_figures(),
            Passage::plain(text::typical_game(&self.game, &self.odds)).with_bold_figures(),
            Passage::blank(),
        ];
        let summary = Prose::new(&passages, inset(area).width);
        let [summary_rows, chart] = area
            .layout(&Layout::vertical([Constraint::Length(summary.height()), Constraint::Max(40)]));
        summary.render(inset(summary_rows), buf);
        let chart = framed(section("How long games from this start take"), chart, buf);
        Spread { odds: &self.odds, played: Some(self.game.rolls().len()) }.render(chart, buf);
    }
}
