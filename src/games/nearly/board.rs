//! A read-only view of a game of Nearly, for play and replay alike: the roll log, and beside it
//! the die, the value, the track and the odds.

use std::time::Duration;

use ratatui::prelude::*;

use super::die::Die;
use super::spread::Spread;
use super::track::Track;
use super::words;
use crate::engine::nearly::{Game, Odds};
use crate::ui::animation::{Phase, Progress};
use crate::ui::keys::Step;
use crate::ui::palette::TURQUOISE;
use crate::ui::screen::DrawContext;
use crate::ui::theme;
use crate::ui::widgets::{Lettering, Log, Passage, Prose, fits, framed, inset, panel, section};

const ONE_ROLL: Duration = Duration::from_millis(450);
const ALL_ROLLS: Duration = Duration::from_millis(1800);
const DIE_TUMBLES: Phase = 0.0..0.5;
const MARKER_RUNS: Phase = 0.5..1.0;

/// The longest roll, with its mark, the scrollbar and the border.
const LEAST_LOG_WIDTH: u16 = 34;
/// From this height, the parts of the side have a row between them.
const AIRY_HEIGHT: u16 = 21;
const ROOM_FOR_LARGE_DIE: Size = Size::new(66, 10);

pub struct Board {
    /// Those that the animation passes through. The last is the game as it stands.
    turns: Vec<Turn>,
    log: Log,
    /// How many rolls the log holds so far.
    logged: usize,
}

struct Turn {
    game: Game,
    /// From where the game stands or, once it is finished, from its start.
    odds: Odds,
}

impl Board {
    /// The animation shows the last `new_rolls`.
    pub fn new(game: Game, new_rolls: usize) -> Self {
        let last = game.rolls().len();
        let turns =
            (last.saturating_sub(new_rolls)..=last).map(|turn| Turn::new(game.rewound(turn)));
        let start = log_line("  ", format!("Start at {}", game.start().get()), theme::MUTED);
        Self { turns: turns.collect(), log: Log::from_end(vec![start]), logged: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.turns[self.new_rolls()].game
    }

    pub fn animation(&self) -> Duration {
        ALL_ROLLS.min(ONE_ROLL * self.new_rolls() as u32)
    }

    pub fn scroll(&mut self, step: Step) {
        self.log.scroll(step);
    }

    /// While it is animated, this is the board of an earlier turn with the next roll under way.
    pub fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) {
        let log_width = (area.width / 3).max(LEAST_LOG_WIDTH);
        let columns = [Constraint::Length(log_width), Constraint::Fill(1)];
        let [log, side] = area.layout(&Layout::horizontal(columns));
        let table_rows = (area.height * 2 / 5).clamp(7, 18);
        let rows = [Constraint::Length(table_rows), Constraint::Length(2), Constraint::Fill(1)];
        let spacing = u16::from(area.height >= AIRY_HEIGHT);
        let [table, track, odds] = side.layout(&Layout::vertical(rows).spacing(spacing));

        let rolled = context.progress.0 * self.new_rolls() as f32;
        self.catch_up_log(rolled as usize);
        let turn = &self.turns[rolled as usize];
        let (value, rolls) = (turn.game.value(), turn.game.rolls());
        let (face, marker) = match self.game().rolls().get(rolls.len()) {
            Some(&roll) => {
                let progress = Progress(rolled.fract());
                let face = Die::tumbling(roll.face, progress.of(DIE_TUMBLES));
                (Some(face), Track::running(value, roll, progress.of(MARKER_RUNS)))
            }
            None => (rolls.last().map(|roll| roll.face), value as f32),
        };

        let buf = frame.buffer_mut();
        turn.render_table(face, context.is_ascii, table, buf);
        Track { start: turn.game.start().get(), marker }.render(inset(track), buf);
        turn.render_odds(odds, buf);
        self.log.render(framed(&panel("Rolls"), log, buf), buf);
    }

    fn new_rolls(&self) -> usize {
        self.turns.len() - 1
    }

    /// Adds the rolls that have landed by one of the `turns`.
    fn catch_up_log(&mut self, turn: usize) {
        let game = &self.turns[turn].game;
        for roll in game.rolls().iter().skip(self.logged) {
            let (mark, style) =
                if roll.rose { ("▲ ", theme::ALARM) } else { ("  ", theme::PLAIN) };
            self.log.push(log_line(mark, words::roll(roll), style));
            self.logged += 1;
            if roll.value == 0 {
                self.log.push(log_line("  ", words::ending(game), theme::HEADING));
            }
        }
    }
}

fn log_line(mark: &str, text: String, style: Style) -> Passage {
    Passage::new(text, style).led_by(mark, style)
}

impl Turn {
    fn new(game: Game) -> Self {
        let odds = if game.is_finished() { Odds::of(&game.rewound(0)) } else { Odds::of(&game) };
        Self { game, odds }
    }

    fn render_table(&self, face: Option<u32>, is_ascii: bool, area: Rect, buf: &mut Buffer) {
        let title = format!("Turn {} · value {}", self.game.rolls().len(), self.game.value());
        let inner = framed(&panel(&title), area, buf);
        let die = Die { face, is_large: fits(ROOM_FOR_LARGE_DIE, inner) };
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
        let Self { game, odds } = self;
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
