//! The table of past games, and the records.

use std::cell::Cell;

use jiff::tz::TimeZone;
use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Row, Table, TableState};

use super::{Next, Question, Replay, Screen, finished};
use crate::history::{Entry, History};
use crate::store::Session;
use crate::text::{count, history as text};
use crate::tui::keys::{self, Command, Key, MOVE, action_for, bind};
use crate::tui::theme;
use crate::tui::widgets::sprite::JAR;
use crate::tui::widgets::{Header, Passage, Popup, Prose, centred, framed, inset, section};

const MARKER: &str = "▸ ";
const DATE_WIDTH: usize = "YYYY-MM-DD".len();

pub struct HistoryScreen {
    history: History,
    /// The cells of each entry.
    rows: Vec<[String; 4]>,
    widths: [usize; 4],
    records: Vec<Passage>,
    selected: usize,
    /// As last drawn.
    view: Cell<View>,
}

#[derive(Clone, Copy, Default)]
struct View {
    first: usize,
    rows: usize,
}

pub enum Action {
    Move,
    Resume,
    Replay,
    Review,
    Delete,
}

impl HistoryScreen {
    pub fn new(history: History) -> Self {
        let zone = TimeZone::system();
        let rows: Vec<_> = history.entries.iter().map(|entry| text::cells(entry, &zone)).collect();
        let (widths, records) = (text::column_widths(&rows), records(&history));
        Self { history, rows, widths, records, selected: 0, view: Cell::default() }
    }

    fn entry(&self) -> Option<&Entry> {
        self.history.entries.get(self.selected)
    }

    pub fn commands(&self) -> Vec<Command<Action>> {
        let Some(entry) = self.entry() else { return Vec::new() };
        let replay = bind(&[Key::Char('p')], "p", "replay", "Replay the game").to(Action::Replay);
        let mut commands = match entry.game().is_finished() {
            true => vec![
                bind(
                    &[Key::Enter, Key::Char('p')],
                    "Enter",
                    "replay",
                    "Replay the game; so does p",
                )
                .to(Action::Replay),
                finished::REVIEW.to(Action::Review),
            ],
            false => vec![
                bind(&[Key::Enter], "Enter", "resume", "Resume the game").to(Action::Resume),
                replay,
            ],
        };
        commands.push(
            bind(&[Key::Char('d')], "d", "delete", "Delete the game, after a question")
                .to(Action::Delete),
        );
        commands.push(MOVE.to(Action::Move));
        commands
    }

    pub fn on_key(&mut self, key: Key) -> Next {
        let Some((action, entry)) = action_for(self.commands(), key).zip(self.entry()) else {
            return Next::Stay;
        };
        match action {
            Action::Resume => Next::Play(Session::resumed(entry.stored.clone())),
            Action::Replay => {
                Next::open(Screen::Replay(Replay::new(entry.game().clone(), "replay")))
            }
            Action::Review => Next::open(Screen::reviewing(entry.game().clone())),
            Action::Delete => {
                let question =
                    format!("{}\n\nDelete this game for good?", text::describe(entry.game()));
                Next::Popup(Popup::ask(Question::Delete, "Delete", &question))
            }
            Action::Move => {
                self.selected =
                    keys::moved(self.selected, key, self.view.get().rows, self.rows.len() - 1);
                Next::Stay
            }
        }
    }

    pub fn delete_selected(&mut self) -> Next {
        if let Some(Err(error)) = self.entry().map(Entry::delete) {
            return Next::Popup(Popup::refusal(
                "Not deleted",
                format!("The game could not be deleted: {error}."),
            ));
        }
        let deleted = self.history.remove(self.selected);
        let selected = self.selected.min(self.history.entries.len().saturating_sub(1));
        *self = Self {
            selected,
            view: self.view.clone(),
            ..Self::new(std::mem::take(&mut self.history))
        };
        Next::Deleted(deleted.files().cloned().collect())
    }

    pub fn render(&self, area: Rect, buf: &mut Buffer) {
        let position = match self.rows.len() {
            0 => String::new(),
            games => format!("{} of {}", self.selected + 1, count(games, "game")),
        };
        let area = Header { title: "History", detail: &position, seed: "" }.render(area, buf);
        let width = inset(area).width;
        let records = Prose::new(&self.records, width);
        // Room for a long code, so that the table keeps its height as the selection moves.
        let code_rows = if area.height >= 20 && !self.rows.is_empty() {
            1 + 220_u16.div_ceil(width)
        } else {
            0
        };
        let rows = [
            Constraint::Fill(1),
            Constraint::Length(code_rows),
            Constraint::Length(records.height() + 1),
        ];
        let [games, code, totals] = area.layout(&Layout::vertical(rows));

        records.render(framed(section("Records"), totals, buf), buf);
        let inside = framed(section("Games"), games, buf);
        match self.entry() {
            Some(entry) => {
                self.render_table(Rect { x: games.x, width: games.width, ..inside }, buf);
                finished::code(entry.game(), width).render(framed(section("Code"), code, buf), buf);
            }
            None => {
                let middle = centred(inside, inside.width, 7);
                let [picture, _, note] = middle.layout(&Layout::vertical([5, 1, 1]));
                JAR.render(picture, buf);
                Line::from(text::NO_GAMES).centered().render(note, buf);
            }
        }
    }

    /// Builds only the rows in view, since there may be ten thousand.
    fn render_table(&self, area: Rect, buf: &mut Buffer) {
        let rows = usize::from(area.height.saturating_sub(1)).max(1);
        let first = self.view.get().first.min(self.rows.len().saturating_sub(rows));
        let first = first.clamp((self.selected + 1).saturating_sub(rows), self.selected);
        self.view.set(View { first, rows });

        // A narrow window first loses the time of day, and then the end of a long seed.
        let [mut when, game, mut seed, result] = self.widths;
        let room = usize::from(area.width).saturating_sub(game + result + MARKER.chars().count());
        let spacing = (room.saturating_sub(when + seed) / 4).clamp(1, 8);
        if when + seed + 3 * spacing > room {
            when = DATE_WIDTH;
            seed = seed.min(room.saturating_sub(when + 3)).max(2);
        }
        let in_view = self.rows.iter().skip(first).take(rows).map(|cells| {
            let mut cells = cells.clone();
            if cells[2].len() > seed {
                cells[2].replace_range(seed - 1.., "…");
            }
            Row::new(cells)
        });
        let table = Table::new(in_view, [when, game, seed, result].map(|width| width as u16))
            .header(Row::new(text::HEADINGS).style(theme::MUTED))
            .column_spacing(spacing as u16)
            .highlight_symbol(MARKER)
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(theme::SELECTED);
        StatefulWidget::render(
            table,
            area,
            buf,
            &mut TableState::new().with_selected(self.selected - first),
        );
    }
}

fn records(history: &History) -> Vec<Passage> {
    let mut passages = Vec::from(text::records(&history.records()).map(|record| {
        Passage::plain(record.figures)
            .with_bold_figures()
            .led_by(format!("{:<12}", record.name), theme::MUTED)
    }));
    if history.entries.iter().any(|entry| entry.is_retry) {
        passages.push(Passage::new(text::RETRY_NOTE, theme::MUTED));
    }
    passages
        .extend(text::skipped(&history.skipped).map(|notice| Passage::new(notice, theme::ALARM)));
    passages
}
