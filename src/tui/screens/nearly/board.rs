//! A read-only view of a game of Nearly, for play and replay alike.

use canyon_arcade::engine::nearly::{Game, Odds};
use ratatui::prelude::*;

use super::Spread;
use crate::game::Kind;
use crate::text::nearly as text;
use crate::tui::keys::Key;
use crate::tui::theme;
use crate::tui::widgets::sprite::{self, Sprite};
use crate::tui::widgets::{
    Die, Header, Log, Passage, Prose, framed, panel, section, split_columns, split_rows,
};

pub struct Board {
    game: Game,
    log: Log,
    /// From where the game stands or, once it is finished, from its start.
    odds: Odds,
}

pub fn header(game: &Game, detail: &str, area: Rect, buf: &mut Buffer) -> Rect {
    let seed = format!("seed {} · from {}", game.seed(), game.start().get());
    Header { title: Kind::Nearly.title(), detail, seed: &seed }.render(area, buf)
}

impl Board {
    pub fn new(game: Game) -> Self {
        let mut passages = vec![
            Passage::new(format!("Start at {}", game.start().get()), theme::MUTED)
                .led_by("  ", theme::PLAIN),
        ];
        passages.extend(game.rolls().iter().map(|roll| match roll.rose {
            true => Passage::new(text::roll(roll), theme::ALARM).led_by("▲ ", theme::ALARM),
            false => Passage::plain(text::roll(roll)).led_by("  ", theme::PLAIN),
        }));
        let odds = if game.is_finished() { Odds::of(&game.rewound(0)) } else { Odds::of(&game) };
        Self { game, log: Log::from_end(passages), odds }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn scroll(&mut self, key: Key) {
        self.log.scroll(key);
    }

    pub fn render(&self, detail: &str, area: Rect, buf: &mut Buffer) {
        let area = header(&self.game, detail, area, buf);
        let top_rows = area.height.saturating_sub(10).clamp(7, (area.height * 3 / 5).max(7));
        let [top, bottom] = split_rows(area, top_rows);
        let log_width = (top.width * 2 / 5).max(34);
        let [table, log] =
            top.layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(log_width)]));
        self.render_die_and_value(table, buf);
        self.log.render(panel("Rolls"), log, buf);
        self.render_odds(bottom, buf);
    }

    fn render_die_and_value(&self, area: Rect, buf: &mut Buffer) {
        let title = format!("Turn {} · value {}", self.game.rolls().len(), self.game.value());
        let inner = framed(panel(&title), area, buf);
        let face = self.game.rolls().last().map(|roll| roll.face);
        let die = Die { face, is_large: inner.height >= 10 && inner.width >= 40 };
        let die_width = die.size().width.max(inner.width * 2 / 5);
        let [left, right] = split_columns(inner, die_width);

        let room = Size::new(right.width, die.size().height);
        die.render(left, buf);
        if let Some(value) = Sprite::new(&sprite::numeral(self.game.value())).fitted(room) {
            value.render(right, buf);
        }
    }

    fn render_odds(&self, area: Rect, buf: &mut Buffer) {
        let Self { game, odds, .. } = self;
        let played = game.is_finished().then(|| game.rolls().len());
        let title = if game.is_finished() { text::ending(game) } else { "Odds".to_owned() };
        let passages = match played {
            Some(_) => vec![
                Passage::plain(text::luck(game, odds)).with_bold_figures(),
                Passage::new(game.to_string(), theme::ACCENT).led_by("Game code: ", theme::PLAIN),
            ],
            None => vec![Passage::plain(text::prospects(odds)).with_bold_figures()],
        };
        let inner = framed(section(&title), area, buf);
        let summary = Prose::new(&passages, inner.width);
        let rows = Layout::vertical([Constraint::Length(summary.height()), Constraint::Fill(1)]);
        let [summary_rows, chart] = inner.layout(&rows.spacing(u16::from(inner.height >= 9)));
        summary.render(summary_rows, buf);
        Spread { odds, played }.render(chart, buf);
    }
}
