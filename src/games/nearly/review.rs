//! The review of a game of Nearly, which compares it with all games from the same starting value.

use ratatui::prelude::*;

use super::spread::Spread;
use super::words;
use crate::engine::nearly::{self, Odds};
use crate::games::{GameOver, Route, Transition};
use crate::ui::command::{Binding, Command};
use crate::ui::drawn::Drawn;
use crate::ui::keys::Key;
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::theme;
use crate::ui::widgets::{Header, Passage, Prose, framed, inset, section};

pub struct ReviewScreen {
    game: nearly::Game,
    odds: Odds,
}

#[derive(Clone, Copy)]
pub enum Action {
    Close,
    GameOver(GameOver),
}

impl ReviewScreen {
    pub fn new(game: nearly::Game) -> Self {
        Self { odds: Odds::of(&game.rewound(0)), game }
    }
}

impl Screen for ReviewScreen {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        let close = Binding::new(&[Key::Enter]).in_key_bar("close").in_help("Close the review");
        vec![
            close.to(Action::Close),
            GameOver::SameSeed.command(Action::GameOver),
            GameOver::NewSeed.command(Action::GameOver),
        ]
    }

    fn update(&mut self, action: Action) -> Transition {
        match action {
            Action::Close => Transition::Back,
            Action::GameOver(choice) => choice.transition(&self.game.clone().into(), None),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) -> Drawn<Action> {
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
        Drawn::default()
    }

    fn header(&self) -> Option<Header> {
        Some(Header { detail: "review".to_owned(), ..words::header(&self.game) })
    }

    fn guide(&self) -> String {
        words::GUIDE.to_owned()
    }
}
