//! A read-only view of a term, for play and replay alike: the log, the nation and, at the end, the
//! verdict.

use std::cell::RefCell;

use canyon_arcade::engine::chaco::{Game, Verdict};
use ratatui::prelude::*;

use super::chronicle::chronicle;
use super::nation;
use crate::deal;
use crate::game::Kind;
use crate::text::chaco as text;
use crate::tui::keys::Key;
use crate::tui::screens::finished;
use crate::tui::theme;
use crate::tui::widgets::{Header, Log, Passage, Prose, framed, inset, panel, section};

/// Eleven reports, a heading and a border.
const YEARS_TABLE_HEIGHT: u16 = 14;

pub struct Board {
    game: Game,
    log: Log,
    /// The last frame's cells. Typing in the form changes none of them, and a copy is far cheaper.
    drawn: RefCell<Buffer>,
}

pub fn header(game: &Game, detail: &str, area: Rect, buf: &mut Buffer) -> Rect {
    let unfair = if deal::is_unfair(game) { " (unfair)" } else { "" };
    let seed = format!("seed {}{unfair} · {}", game.seed(), game.rules());
    Header { title: Kind::Chaco.title(), detail, seed: &seed }.render(area, buf)
}

impl Board {
    pub fn new(game: Game) -> Self {
        Self { log: Log::from_end(chronicle(&game)), game, drawn: RefCell::default() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn scroll(&mut self, key: Key) {
        self.log.scroll(key);
        self.drawn.take();
    }

    pub fn render(&self, detail: &str, area: Rect, buf: &mut Buffer) {
        let area = header(&self.game, detail, area, buf);
        let mut drawn = self.drawn.borrow_mut();
        if drawn.area != area {
            *drawn = Buffer::empty(area);
            self.render_afresh(area, &mut drawn);
        }
        for (cells, row) in drawn.content.chunks(area.width.into()).zip(area.rows()) {
            let start = buf.index_of(row.x, row.y);
            buf.content[start..start + cells.len()].clone_from_slice(cells);
        }
    }

    fn render_afresh(&self, area: Rect, buf: &mut Buffer) {
        let area = self.render_verdict(area, buf);
        let side_width = if area.width >= 110 { 46 } else { 24 };
        let [log, side] =
            area.layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(side_width)]));
        self.log.render(panel("Reports"), log, buf);

        let has_table = side.width > 40 && side.height >= 2 * YEARS_TABLE_HEIGHT;
        let table_rows = if has_table { YEARS_TABLE_HEIGHT } else { 0 };
        let [glance, table] =
            side.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(table_rows)]));
        nation::render_glance(&self.game, glance, buf);
        if has_table {
            nation::render_years(&self.game, table, buf);
        }
    }

    /// Draws at the foot of `area` if the term is over, and returns the rest.
    fn render_verdict(&self, area: Rect, buf: &mut Buffer) -> Rect {
        let Some((verdict, score)) = self.game.verdict().zip(self.game.score()) else {
            return area;
        };
        let width = inset(area).width;
        let style = if verdict == Verdict::Ousted { theme::ALARM } else { theme::STRONG };
        let passages = [
            Passage::new(text::judgement(&self.game, verdict), style),
            Passage::plain(text::tally(self.game.nation())).with_bold_figures(),
        ];
        let (summary, code) = (Prose::new(&passages, width), finished::code(&self.game, width));
        let has_code_title = area.height >= 20;

        let heights = [1 + summary.height(), u16::from(has_code_title) + code.height()];
        let [summary_height, code_height] = heights.map(Constraint::Length);
        let [rest, summary_rows, code_rows] =
            area.layout(&Layout::vertical([Constraint::Fill(1), summary_height, code_height]));
        let title = format!("{} · Score {score}", verdict.to_string().to_uppercase());
        summary.render(framed(section(&title), summary_rows, buf), buf);
        match has_code_title {
            true => code.render(framed(section("Game code"), code_rows, buf), buf),
            false => code.render(inset(code_rows), buf),
        }
        rest
    }
}
