//! A read-only view of a game of Nearly, for play and replay alike: the roll log, and beside it
//! the die, the value, the track and the odds.

use std::time::Duration;

use ratatui::prelude::*;

use super::die::Die;
use super::spread::Spread;
use super::track::Track;
use super::words;
use crate::engine::nearly::{Game, Odds, Roll};
use crate::ui::palette::TURQUOISE;
use crate::ui::screen::{Command, DrawContext, Progress, Screen};
use crate::ui::widgets::{Header, Lettering, Log, Passage, Prose, framed, inset, panel, section};
use crate::ui::{command, theme};

const ONE_ROLL: Duration = Duration::from_millis(450);
const ALL_ROLLS: Duration = Duration::from_millis(1800);
/// The longest roll, with its mark, the scrollbar and the border.
const LEAST_LOG_WIDTH: u16 = 34;

pub struct Board {
    game: Game,
    /// How many of the last rolls the motion shows.
    new_rolls: usize,
    log: Log,
    /// From where the game stands or, once it is finished, from its start.
    odds: Odds,
}

/// A roll that is being shown.
struct Rolling {
    roll: Roll,
    progress: Progress,
}

impl Board {
    pub fn new(game: Game, new_rolls: usize) -> Self {
        let start = Passage::new(format!("Start at {}", game.start().get()), theme::MUTED);
        let mut passages = vec![start.led_by("  ", theme::PLAIN)];
        passages.extend(game.rolls().iter().map(|roll| match roll.rose {
            true => Passage::new(words::roll(roll), theme::ALARM).led_by("▲ ", theme::ALARM),
            false => Passage::plain(words::roll(roll)).led_by("  ", theme::PLAIN),
        }));
        if game.is_finished() {
            passages.push(
                Passage::new(words::ending(&game), theme::HEADING).led_by("  ", theme::PLAIN),
            );
        }
        let odds = if game.is_finished() { Odds::of(&game.rewound(0)) } else { Odds::of(&game) };
        Self {
            new_rolls: new_rolls.min(game.rolls().len()),
            game,
            log: Log::from_end(passages),
            odds,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    fn render(&mut self, rolling: Option<Rolling>, is_ascii: bool, area: Rect, buf: &mut Buffer) {
        let log_width = (area.width / 3).max(LEAST_LOG_WIDTH);
        let columns = [Constraint::Length(log_width), Constraint::Fill(1)];
        let [log, side] = area.layout(&Layout::horizontal(columns));
        let table_rows = (area.height * 2 / 5).clamp(7, 18);
        let rows = [Constraint::Length(table_rows), Constraint::Length(2), Constraint::Fill(1)];
        let [table, track, odds] =
            side.layout(&Layout::vertical(rows).spacing(u16::from(area.height > 20)));

        let (value, start) = (self.game.value(), self.game.start().get());
        let last_face = self.game.rolls().last().map(|roll| roll.face);
        let (face, marker) = match rolling {
            Some(Rolling { roll, progress }) => (
                Some(Die::tumbling(roll.face, progress.part(0.0, 0.5))),
                Track::running(value, roll, progress.part(0.5, 1.0)),
            ),
            None => (last_face, value as f32),
        };
        self.log.render(framed(&panel("Rolls"), log, buf), buf);
        self.render_table(face, is_ascii, table, buf);
        Track { start, marker }.render(inset(track), buf);
        self.render_odds(odds, buf);
    }

    fn render_table(&self, face: Option<u32>, is_ascii: bool, area: Rect, buf: &mut Buffer) {
        let title = format!("Turn {} · value {}", self.game.rolls().len(), self.game.value());
        let inner = framed(&panel(&title), area, buf);
        let die = Die { face, is_large: inner.height >= 10 && inner.width >= 66 };
        let columns =
            [Constraint::Length(die.size().width.max(inner.width * 2 / 5)), Constraint::Fill(1)];
        let [left, right] = inner.layout(&Layout::horizontal(columns));
        // Three digits are 11 pixels wide, and 5 high.
        let scale = (right.width / 11).min(die.size().height * 2 / 5).max(1);
        let text = &self.game.value().to_string();
        Lettering { text, ink: TURQUOISE, scale, is_ascii }.render(right, buf);
        die.render(left, buf);
    }

    fn render_odds(&self, area: Rect, buf: &mut Buffer) {
        let Self { game, odds, .. } = self;
        let played = game.is_finished().then(|| game.rolls().len());
        let passages = match played {
            Some(_) => vec![
                Passage::plain(words::luck(game, odds)).with_bold_figures(),
                Passage::new(game.to_string(), theme::ACCENT).led_by("Code: ", theme::PLAIN),
            ],
            None => vec![Passage::plain(words::prospects(odds).join("\n")).with_bold_figures()],
        };
        let inner = framed(&section("Odds"), area, buf);
        let summary = Prose::new(&passages, inner.width);
        let rows = Layout::vertical([Constraint::Length(summary.height()), Constraint::Fill(1)]);
        let [summary_rows, chart] = inner.layout(&rows);
        summary.render(summary_rows, buf);
        Spread { odds, played }.render(chart, buf);
    }
}

impl Screen for Board {
    /// In motion, it is the board of an earlier turn with the next roll under way.
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) {
        let rolled = context.progress.0 * self.new_rolls as f32;
        let turn = self.game.rolls().len() - self.new_rolls + rolled as usize;
        let buf = frame.buffer_mut();
        match self.game.rolls().get(turn) {
            Some(&roll) => {
                let rolling = Some(Rolling { roll, progress: Progress(rolled.fract()) });
                Self::new(self.game.rewound(turn), 0).render(rolling, context.is_ascii, area, buf);
            }
            None => self.render(None, context.is_ascii, area, buf),
        }
    }

    fn commands(&self) -> Vec<Command> {
        command::scrolling("scroll", |this: &mut Self, step| this.log.scroll(step)).into()
    }

    fn header(&self) -> Option<Header> {
        Some(words::header(&self.game))
    }

    fn guide(&self) -> String {
        words::GUIDE.to_owned()
    }

    fn animation(&self) -> Duration {
        ALL_ROLLS.min(ONE_ROLL * self.new_rolls as u32)
    }
}
