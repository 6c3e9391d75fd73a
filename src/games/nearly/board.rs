//! A read-only view of a game of Nearly: the log of rolls, and beside it the die, the value, the
//! track and the odds. Playing and replaying both draw it.

use std::time::Duration;

use ratatui::prelude::*;

use super::die::Die;
use super::spread::Spread;
use super::track::Track;
use super::words;
use crate::engine::nearly::{Game, Odds};
use crate::ui::animation::{Phase, Progress};
use crate::ui::drawn::Drawn;
use crate::ui::keys::Step;
use crate::ui::outline::Outline;
use crate::ui::palette::TURQUOISE;
use crate::ui::screen::DrawContext;
use crate::ui::theme;
use crate::ui::widgets::{
    Lettering, Passage, Prose, ScrollState, Scrolling, fits, framed, inset, is_narrow, panel,
    section,
};

const ONE_ROLL: Duration = Duration::from_millis(450);
const ALL_ROLLS: Duration = Duration::from_millis(1800);
const DIE_TUMBLES: Phase = 0.0..0.5;
const MARKER_RUNS: Phase = 0.5..1.0;

/// This fits the longest roll, with its mark, the scrollbar and the border.
const LEAST_LOG_WIDTH: u16 = 34;
/// From this height on, a blank row separates the parts beside the log.
const AIRY_HEIGHT: u16 = 21;
const HEIGHT_FOR_STACKED_CHART: u16 = 30;
const ROOM_FOR_LARGE_DIE: Size = Size::new(66, 10);

/// The widget. It is made anew for every frame, and only borrows the game.
pub struct Board<'a> {
    pub game: &'a Game,
    pub context: DrawContext,
}

/// All that the board remembers between frames.
pub struct BoardState {
    pub log: ScrollState,
    /// The animation shows this many of the game's latest rolls.
    new_rolls: usize,
}

impl BoardState {
    pub fn new(new_rolls: usize) -> Self {
        Self { log: ScrollState::at_end(), new_rolls }
    }

    /// The parts of the board that has just been drawn in `area`.
    pub fn drawn(&self, area: Rect) -> Drawn<Step> {
        let Areas { log, table, .. } = Areas::new(area);
        Drawn::new(Vec::new(), Outline::of_parts([log, table])).and(self.log.drawn())
    }

    pub fn animation_length(&self) -> Duration {
        ALL_ROLLS.min(ONE_ROLL * self.new_rolls as u32)
    }
}

pub struct Areas {
    log: Rect,
    /// The die and the value.
    pub table: Rect,
    track: Rect,
    odds: Rect,
}

impl Areas {
    pub fn new(area: Rect) -> Self {
        if is_narrow(area) { Self::stacked(area) } else { Self::side_by_side(area) }
    }

    fn side_by_side(area: Rect) -> Self {
        let log_width = (area.width / 3).max(LEAST_LOG_WIDTH);
        let columns = [Constraint::Length(log_width), Constraint::Fill(1)];
        let [log, side] = area.layout(&Layout::horizontal(columns));
        let table_rows = (area.height * 2 / 5).clamp(7, 18);
        let rows = [Constraint::Length(table_rows), Constraint::Length(2), Constraint::Fill(1)];
        let spacing = u16::from(area.height >= AIRY_HEIGHT);
        let [table, track, odds] = side.layout(&Layout::vertical(rows).spacing(spacing));
        Self { log, table, track, odds }
    }

    fn stacked(area: Rect) -> Self {
        let odds_rows = if area.height >= HEIGHT_FOR_STACKED_CHART { 11 } else { 4 };
        let rows = [
            Constraint::Length(7),
            Constraint::Length(2),
            Constraint::Fill(1),
            Constraint::Length(odds_rows),
        ];
        let [table, track, log, odds] = area.layout(&Layout::vertical(rows));
        Self { log, table, track, odds }
    }
}

impl StatefulWidget for Board<'_> {
    type State = BoardState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut BoardState) {
        let Areas { log, table, track, odds } = Areas::new(area);

        // During the animation the board shows an earlier turn, with the next roll under way.
        let rolled = self.context.progress.0 * state.new_rolls as f32;
        let turn = self.game.rolls().len().saturating_sub(state.new_rolls) + rolled as usize;
        let shown = &self.game.rewound(turn);
        let (face, marker) = match self.game.rolls().get(turn) {
            Some(&roll) => {
                let progress = Progress(rolled.fract());
                let face = Die::tumbling(roll.face, progress.of(DIE_TUMBLES));
                (Some(face), Track::running(shown.value(), roll, progress.of(MARKER_RUNS)))
            }
            None => (shown.rolls().last().map(|roll| roll.face), shown.value() as f32),
        };

        render_log(shown, log, buf, &mut state.log);
        render_table(shown, face, self.context.is_ascii, table, buf);
        Track { start: shown.start().get(), marker }.render(inset(track), buf);
        render_odds(shown, odds, buf);
    }
}

fn render_log(game: &Game, area: Rect, buf: &mut Buffer, scroll: &mut ScrollState) {
    let line = |mark, text, style| Passage::new(text, style).led_by(mark, style);
    let opening = [words::TITLE.to_owned(), format!("Start at {}", game.start().get())];
    let mut lines = Vec::from(opening.map(|text| line("  ", text, theme::MUTED)));
    for roll in game.rolls() {
        let (mark, style) = if roll.rose { ("▲ ", theme::ALARM) } else { ("  ", theme::PLAIN) };
        lines.push(line(mark, words::roll(roll), style));
    }
    if game.is_finished() {
        lines.push(line("  ", words::ending(game), theme::HEADING));
    }
    let inner = framed(&panel("Rolls"), area, buf);
    // The scrollbar stands in the padding. Next to a number, its arrow would look like a rise.
    let with_padding = Rect { width: inner.width + 1, ..inner };
    Scrolling(&Prose::new(&lines, inner.width - 1)).render(with_padding, buf, scroll);
}

fn render_table(game: &Game, face: Option<u32>, is_ascii: bool, area: Rect, buf: &mut Buffer) {
    let title = format!("Turn {} · value {}", game.rolls().len(), game.value());
    let inner = framed(&panel(&title), area, buf);
    let die = Die { face, is_large: fits(ROOM_FOR_LARGE_DIE, inner) };
    let columns =
        [Constraint::Length(die.size().width.max(inner.width * 2 / 5)), Constraint::Fill(1)];
    let [left, right] = inner.layout(&Layout::horizontal(columns));
    // Three digits are 11 pixels wide, and 5 high.
    let scale = (right.width / 11).min(die.size().height * 2 / 5).max(1);
    let text = &game.value().to_string();
    Lettering { text, ink: TURQUOISE, scale, is_ascii }.render(right, buf);
    die.render(left, buf);
}

/// A game under way shows the odds from where it stands. A finished game is compared with all
/// games from its start.
fn render_odds(game: &Game, area: Rect, buf: &mut Buffer) {
    let played = game.is_finished().then(|| game.rolls().len());
    let odds = &if game.is_finished() { Odds::of(&game.rewound(0)) } else { Odds::of(game) };
    let inner = framed(&section("Odds"), area, buf);
    let passages = match played {
        Some(_) => {
            let mut passages = vec![Passage::plain(words::luck(game, odds)).with_bold_figures()];
            // A code that was broken into rows could be copied as another game.
            let (label, code) = ("Code: ", game.to_string());
            if label.len() + code.len() <= inner.width.into() {
                passages.push(Passage::new(code, theme::ACCENT).led_by(label, theme::PLAIN));
            }
            passages
        }
        None => vec![Passage::plain(words::prospects(odds).join("\n")).with_bold_figures()],
    };
    let summary = Prose::new(&passages, inner.width);
    let rows = Layout::vertical([Constraint::Length(summary.height()), Constraint::Fill(1)]);
    let [summary_rows, chart] = inner.layout(&rows);
    summary.render(summary_rows, buf);
    Spread { odds, played }.render(chart, buf);
}
