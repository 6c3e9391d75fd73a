//! The table of past games, and the records.

use std::io;

use jiff::tz::TimeZone;
use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Row, Table, TableState};

use super::listing;
use super::replay::Replay;
use crate::games::reign::share;
use crate::games::{self, Record};
use crate::saves::{Entry, History, Opening, Store};
use crate::ui::command::{self, bind, deed};
use crate::ui::keys::{Key, Step};
use crate::ui::popup::{Message, Question};
use crate::ui::screen::{Command, DrawContext, Next, Screen};
use crate::ui::text::count;
use crate::ui::widgets::{Header, Passage, Prose, art, framed, inset, section};
use crate::ui::{game_over, theme};

const MARKER: &str = "▸ ";
const PAGE: usize = 10;

pub struct HistoryScreen {
    store: Store,
    zone: TimeZone,
    entries: Vec<Entry>,
    headline: Vec<Passage>,
    records: Vec<Passage>,
    selected: usize,
}

impl HistoryScreen {
    pub fn new(store: Store, zone: TimeZone) -> Self {
        let history = History::load(&store);
        let passage = |Record { name, figures }, style| {
            Passage::plain(figures).with_bold_figures().led_by(format!("{name:<12}"), style)
        };
        let headline = listing::skills(&history)
            .into_iter()
            .map(|skill| passage(skill, theme::HEADING))
            .collect();
        let mut records: Vec<_> = listing::records(&history)
            .into_iter()
            .map(|record| passage(record, theme::MUTED))
            .collect();
        records.extend(
            listing::skipped(&history.skipped).map(|notice| Passage::new(notice, theme::ALARM)),
        );
        Self { store, zone, entries: history.entries, headline, records, selected: 0 }
    }

    fn step(&mut self, step: Step) {
        self.selected = step.from(self.selected, PAGE, self.entries.len() - 1);
    }

    fn ask_to_delete(&mut self) -> Next {
        let entry = self.entries[self.selected].clone();
        let text = format!("{}\n\nDelete this game for good?", games::describe(entry.game()));
        Next::popup(Question::new(
            "Delete",
            &text,
            deed(move |this: &mut Self| this.delete(&entry)),
        ))
    }

    fn delete(&mut self, entry: &Entry) -> Next {
        let deleted = entry.delete();
        let reloaded = Self::new(self.store.clone(), self.zone.clone());
        *self = Self {
            selected: self.selected.min(reloaded.entries.len().saturating_sub(1)),
            ..reloaded
        };
        match deleted {
            Ok(()) => Next::Stay,
            Err(error) if error.kind() == io::ErrorKind::NotFound => Next::Notice(
                "Another window has played on in that game, or deleted it. The list is up to date now.".to_owned(),
            ),
            Err(error) => Next::popup(Message::refusal("Not deleted", format!("The game could not be deleted: {}.", error.kind()))),
        }
    }

    /// It is given only the rows in view, since there may be ten thousand.
    fn render_table(&self, area: Rect, buf: &mut Buffer) {
        let in_view = usize::from(area.height.saturating_sub(1)).max(1);
        let first = self
            .selected
            .saturating_sub(in_view / 2)
            .min(self.entries.len().saturating_sub(in_view));
        let rows: Vec<_> = self
            .entries
            .iter()
            .skip(first)
            .take(in_view)
            .map(|entry| listing::cells(entry, &self.zone))
            .collect();

        // A narrow window first loses the time of day, and then the date. No result is cut.
        let [when, game, seed, result] = listing::column_widths(&rows).map(|width| width as u16);
        let room = area.width.saturating_sub(game + result + 5);
        let when = [when, "YYYY-MM-DD".len() as u16]
            .into_iter()
            .find(|when| when + seed <= room)
            .unwrap_or(0);
        let seed = seed.min(room - when).max(2);
        let row = |mut cells: [String; 4]| {
            if cells[2].len() > seed.into() {
                cells[2].replace_range(usize::from(seed - 1).., "…");
            }
            Row::new(cells)
        };
        let table = Table::new(rows.into_iter().map(row), [when, game, seed, result])
            .header(Row::new(listing::HEADINGS).style(theme::MUTED))
            .column_spacing((1 + room.saturating_sub(when + seed) / 4).min(8))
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

impl Screen for HistoryScreen {
    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) {
        let [headline, records] =
            [&self.headline, &self.records].map(|passages| Prose::new(passages, inset(area).width));
        let rows = [
            Constraint::Length(headline.height()),
            Constraint::Fill(1),
            Constraint::Length(records.height() + 1),
        ];
        let [headline_rows, games, totals] = area.layout(&Layout::vertical(rows));
        frame.render_widget(&headline, inset(headline_rows));
        let buf = frame.buffer_mut();
        records.render(framed(&section("Records"), totals, buf), buf);
        let inside = framed(&section("Games"), games, buf);
        if self.entries.is_empty() {
            let [picture, note] =
                inside.layout(&Layout::vertical([6, 1]).flex(layout::Flex::Center));
            art!("menu/jar").picture().render(picture, buf);
            Line::from(listing::NO_GAMES).centered().render(note, buf);
        } else {
            self.render_table(Rect { x: games.x, width: games.width, ..inside }, buf);
        }
    }

    fn commands(&self) -> Vec<Command> {
        let Some(entry) = self.entries.get(self.selected) else { return Vec::new() };
        let own = entry.clone();
        let replay = move |_: &mut Self| Next::open(Replay::of_entry(own));
        let mut commands = Vec::new();
        if entry.game().is_finished() {
            let (game, rival) = (entry.game().clone(), entry.rival());
            commands.push(
                bind(
                    &[Key::Enter, Key::Char('p')],
                    "Enter",
                    "replay",
                    "Replay the game; so does p",
                )
                .to(replay),
            );
            commands
                .push(game_over::REVIEW.to(|_: &mut Self| Next::Open(games::review(game, rival))));
            commands.extend(share::command(entry.game(), Some(entry)));
        } else {
            let resume = Next::Play(Opening::Saved(Box::new(entry.stored.clone())));
            commands
                .push(bind(&[Key::Enter], "Enter", "resume", "Resume the game").leads_to(resume));
            commands.push(bind(&[Key::Char('p')], "p", "replay", "Replay the game").to(replay));
        }
        commands.push(game_over::code(entry.game()));
        commands.push(
            bind(&[Key::Char('d')], "d", "delete", "Delete the game, after a question")
                .to(Self::ask_to_delete),
        );
        commands.extend(command::moving(Self::step));
        commands
    }

    fn header(&self) -> Option<Header> {
        let detail = match self.entries.len() {
            0 => String::new(),
            games => format!("{} of {}", self.selected + 1, count(games, "game")),
        };
        Some(Header { title: "History", detail, ..Header::default() })
    }

    fn guide(&self) -> String {
        listing::GUIDE.to_owned()
    }
}
