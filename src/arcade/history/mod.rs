//! The History screen, which lists past games and the records.

mod commands;
mod table;

use std::io;

use jiff::tz::TimeZone;
use ratatui::prelude::*;
use ratatui::widgets::TableState;

use super::host::Host;
use super::listing;
use crate::engine::kind::Kind;
use crate::games::{self, GameOver, Record, Recording, Route, Transition};
use crate::saves::{Entry, History, Opening, Store, Stored, migration, transfer};
use crate::ui::command::Command;
use crate::ui::drawn::Drawn;
use crate::ui::keys::Step;
use crate::ui::outline::Outline;
use crate::ui::popup::Popup;
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::target::Target;
use crate::ui::theme;
use crate::ui::widgets::{Header, Passage, Prose, art, framed, inset, section};
use table::{Clickable, GamesTable};

const MOVED_ELSEWHERE: &str =
    "Another window has changed that game. The list is up to date now, so choose again.";
const UNSAVED_IN_TERMINAL: &str =
    "When you quit, the terminal shows you how to bring back an UNSAVED game.";
const UNSAVED_ON_PAGE: &str =
    "An UNSAVED game is lost when this page closes. Download your games to keep it.";
const SAVED_ON_PAGE: &str = "Your browser may delete these games. Download them to keep a copy.";

pub struct HistoryScreen {
    store: Store,
    host: Host,
    zone: TimeZone,
    history: History,
    headline: Vec<Passage>,
    records: Vec<Passage>,
    table: TableState,
    /// How many games the last frame had room for.
    page: usize,
    /// The old saves that have yet to be given a rating. That is done between keys.
    unrated: Vec<Stored>,
    popup: Popup<Action>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(Step),
    Select(usize),
    Resume,
    Replay,
    GameOver(GameOver),
    AskToDelete,
    Delete,
    Download,
    Load,
}

impl HistoryScreen {
    pub fn new(store: Store, host: Host) -> Self {
        Self::showing(History::load(&store), store, host)
    }

    fn showing(history: History, store: Store, host: Host) -> Self {
        let zone = store.clock.zone();
        let passage = |Record { name, figures }, style| {
            Passage::plain(figures).with_bold_figures().led_by(format!("{name:<14}"), style)
        };
        let headline = listing::average_skills(&history)
            .into_iter()
            .map(|skill| passage(skill, theme::HEADING))
            .collect();
        let mut records: Vec<_> = Kind::ALL
            .into_iter()
            .filter_map(|kind| games::record(kind, &history.entries))
            .map(|record| passage(record, theme::MUTED))
            .collect();
        if records.is_empty() {
            let how = if history.entries.iter().any(|entry| entry.game().is_finished()) {
                "A retry sets no record. Finish a game on a new seed to set your first."
            } else {
                "Finish a game to set your first record."
            };
            records.push(Passage::new(how, theme::MUTED));
        }
        records.extend(
            listing::skipped(&history.skipped, &host)
                .map(|notice| Passage::new(notice, theme::ALARM)),
        );
        let has_unsaved = history.entries.iter().any(Entry::is_unsaved);
        let warning = match (host.is_terminal(), has_unsaved) {
            (true, true) => Some(Passage::new(UNSAVED_IN_TERMINAL, theme::ALARM)),
            (false, true) => Some(Passage::new(UNSAVED_ON_PAGE, theme::ALARM)),
            (false, false) if !history.entries.is_empty() => Some(Passage::plain(SAVED_ON_PAGE)),
            (_, false) => None,
        };
        records.extend(warning);
        let saves = history.entries.iter().map(|entry| &entry.stored);
        let needs_rating = |stored: &&Stored| store.saves_moves && stored.save.lacks_rating();
        Self {
            unrated: saves.filter(needs_rating).cloned().collect(),
            store,
            host,
            zone,
            history,
            headline,
            records,
            table: TableState::new().with_selected(0),
            page: 1,
            popup: Popup::Closed,
        }
    }

    fn selected(&self) -> usize {
        self.table.selected().unwrap_or(0)
    }

    /// A tap selects a game, and a tap on the selected game does what Enter does. So a double click
    /// opens any game.
    fn target_for(&self, row: usize, area: Rect) -> Target<Action> {
        if row != self.selected() {
            Target::new(area, Action::Select(row)).repeating()
        } else if self.history.entries[row].game().is_finished() {
            Target::new(area, Action::Replay)
        } else {
            Target::new(area, Action::Resume)
        }
    }

    /// Shows the saves as they are now. The selection follows its game, if that is still there.
    fn reload(&mut self, history: History) {
        let selected = self.history.entries.get(self.selected());
        let followed = selected.and_then(|old| history.carrying_on(&old.stored.save));
        let row = followed
            .and_then(|new| history.entries.element_offset(new))
            .unwrap_or(self.selected().min(history.entries.len().saturating_sub(1)));
        *self = Self {
            table: self.table.with_selected(row),
            page: self.page,
            unrated: std::mem::take(&mut self.unrated),
            ..Self::showing(history, self.store.clone(), self.host.clone())
        };
    }

    fn delete(&mut self) -> Transition {
        let deleted = self.history.entries[self.selected()].delete(&self.store);
        // The player may be deleting games to make room for one that could not be saved.
        self.store.save_again();
        self.reload(History::load(&self.store));
        match deleted.map_err(|error| error.kind()) {
            Ok(()) => {}
            Err(io::ErrorKind::NotFound) => return Transition::Notice(MOVED_ELSEWHERE.to_owned()),
            Err(cause) => {
                self.popup = Popup::refusal(
                    "Not deleted",
                    format!("The game could not be deleted: {cause}."),
                );
            }
        }
        Transition::Stay
    }
}

impl Screen for HistoryScreen {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        commands::table(self.history.entries.get(self.selected()), &self.host)
    }

    fn update(&mut self, action: Action) -> Transition {
        let Some(entry) = self.history.entries.get(self.selected()) else {
            return if matches!(action, Action::Load) {
                Transition::ChooseFile
            } else {
                Transition::Stay
            };
        };
        match action {
            Action::Move(step) => {
                let last = self.history.entries.len() - 1;
                self.table.select(Some(step.from(self.selected(), self.page, last)));
                if let Step::PageUp | Step::PageDown = step {
                    *self.table.offset_mut() = step.from(self.table.offset(), self.page, last);
                }
                Transition::Stay
            }
            Action::Select(row) => {
                // Another window may have shortened the list since it was drawn.
                self.table.select(Some(row.min(self.history.entries.len() - 1)));
                Transition::Stay
            }
            Action::Resume => {
                Transition::Open(Route::Play(Opening::Saved(Box::new(entry.stored.clone()))))
            }
            Action::Replay => {
                Transition::Open(Route::Replay(Recording::Saved(Box::new(entry.clone()))))
            }
            Action::GameOver(choice) => choice.transition(entry.game(), Some(entry)),
            Action::AskToDelete => {
                let streak = self.history.day_that_needs(entry).map(|day| {
                    format!("\n\nThis is your only finished daily game for {day}. Deleting it takes that day out of your streak, which can end the streak.")
                });
                let (game, streak) = (games::describe(entry.game()), streak.unwrap_or_default());
                let retry = if entry.is_retry { ", retry" } else { "" };
                let text = format!("{game}{retry}{streak}\n\nDelete this game for good?");
                self.popup = Popup::question("Delete", &text, Action::Delete);
                Transition::Stay
            }
            Action::Delete => self.delete(),
            Action::Download => match transfer::export(&History::load(&self.store).entries) {
                Ok(games) => Transition::Download(games),
                Err(error) => Transition::Notice(format!("The games cannot be read: {error}.")),
            },
            Action::Load => Transition::ChooseFile,
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) -> Drawn<Action> {
        let [headline, records] =
            [&self.headline, &self.records].map(|passages| Prose::new(passages, inset(area).width));
        let rows = [
            Constraint::Length(headline.height()),
            Constraint::Min(5),
            Constraint::Length(records.height() + 1),
        ];
        let [headline_rows, games, totals] = area.layout(&Layout::vertical(rows));
        frame.render_widget(&headline, inset(headline_rows));
        let buf = frame.buffer_mut();
        records.render(framed(&section("Records"), totals, buf), buf);
        let inside = framed(&section("Games"), games, buf);
        if self.history.entries.is_empty() {
            let [picture, note] =
                inside.layout(&Layout::vertical([6, 2]).flex(layout::Flex::Center));
            art!("menu/jar").picture().render(picture, buf);
            let text = Prose::new([&Passage::plain(listing::NO_GAMES)], note.width);
            Text::from(text).centered().render(note, buf);
            return Drawn::default();
        }
        let table = GamesTable { entries: &self.history.entries, zone: &self.zone };
        let area = Rect { x: games.x, width: games.width, ..inside };
        let Clickable { rows, bar } = table.draw(area, buf, &mut self.table);
        let first = self.table.offset();
        self.page = rows.len();
        let selected = rows.get(self.selected() - first).copied();
        let outline = Outline::default().with_selected(selected).with_scroll_bar(&bar);
        let bar = bar.into_iter().map(|part| part.map(Action::Move));
        let rows = (first..).zip(rows).map(|(row, area)| self.target_for(row, area));
        Drawn::new(bar.chain(rows).collect(), outline)
    }

    fn refresh(&mut self) -> Option<&'static str> {
        let history = History::load(&self.store);
        let files = |history: &History| -> Vec<_> {
            history.entries.iter().map(|entry| entry.stored.file.clone()).collect()
        };
        if files(&history) == files(&self.history) {
            return None;
        }
        // A game that has been played on can still be resumed, but a question about it is void.
        let is_as_shown = self.history.entries.get(self.selected()).is_none_or(|old| {
            history.carrying_on(&old.stored.save).is_some_and(|new| {
                new.game() == old.game() || !new.game().is_finished() && !self.popup.is_open()
            })
        });
        let popup = std::mem::take(&mut self.popup);
        self.reload(history);
        if !is_as_shown {
            return Some(MOVED_ELSEWHERE);
        }
        self.popup = popup;
        None
    }

    fn tick(&mut self) -> Option<Transition> {
        // Reloading would close a question that the player is about to answer.
        let old = self.unrated.pop_if(|_| !self.popup.is_open())?;
        migration::add_rating(&self.store, old);
        self.reload(History::load(&self.store));
        Some(Transition::Stay)
    }

    fn header(&self) -> Option<Header> {
        let detail = match self.history.entries.len() {
            0 => String::new(),
            games => format!("game {} of {games}", self.selected() + 1),
        };
        Some(Header { title: "History", detail, ..Header::default() })
    }

    fn guide(&self) -> String {
        listing::GUIDE.to_owned()
    }

    fn popup(&self) -> Option<&Popup<Action>> {
        Some(&self.popup)
    }

    fn popup_mut(&mut self) -> Option<&mut Popup<Action>> {
        Some(&mut self.popup)
    }
}
