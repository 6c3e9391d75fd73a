//! The menu's panel that shows today's daily games, the last week and the streak.

use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Row, Table, TableState};

use super::listing;
use crate::engine::kind::Kind;
use crate::games::{Route, Transition};
use crate::model::deal;
use crate::saves::{Dailies, Opening, Store};
use crate::ui::command::{self, Binding, Command};
use crate::ui::keys::{Key, Step};
use crate::ui::theme;
use crate::ui::widgets::{Passage, Prose, fitting};

pub struct DailyPanel {
    store: Store,
    dailies: Dailies,
    /// A warning, if the time zone could not be read.
    caveat: Option<&'static str>,
    /// The selected row, of which there is one for each of [`Kind::reigns`]. It is `None` while the
    /// menu's own list has the focus.
    table: TableState,
    /// Where the games' rows were last drawn.
    pub games_area: Rect,
}

#[derive(Clone, Copy)]
pub enum Action {
    Enter,
    Leave,
    Move(Step),
    /// Opens the game in this row.
    Play(usize),
}

impl DailyPanel {
    pub fn new(store: Store) -> Self {
        Self {
            table: TableState::new(),
            games_area: Rect::ZERO,
            dailies: Dailies::load(&store, store.clock.today()),
            caveat: store.clock.caveat(),
            store,
        }
    }

    pub fn has_focus(&self) -> bool {
        self.table.selected().is_some()
    }

    /// Where the selected game was last drawn.
    pub fn selected_area(&self) -> Option<Rect> {
        self.games_area.rows().nth(self.table.selected()?)
    }

    pub fn commands(&self) -> Vec<Command<Action>> {
        if !self.has_focus() {
            let enter = Binding::new(&[Key::Enter, Key::Right, Key::Tab])
                .in_key_bar("choose")
                .in_help("Go to the list of today's games");
            return vec![enter.to(Action::Enter)];
        }
        let play = Binding::new(&[Key::Enter]).in_key_bar("play").in_help("Play the selected game");
        let leave = Binding::new(&[Key::Esc, Key::Left, Key::BackTab])
            .in_key_bar("back")
            .in_help("Go back to the menu's list");
        let mut commands = Vec::from(command::moving(Action::Move));
        commands.extend([
            play.to(Action::Play(self.table.selected().unwrap_or(0))),
            leave.to(Action::Leave),
        ]);
        commands
    }

    pub fn update(&mut self, action: Action) -> Transition {
        let (selected, last) = (self.table.selected().unwrap_or(0), Kind::reigns().count() - 1);
        // The player chose one of yesterday's games, and must see today's before any of them opens.
        if self.catch_up_with_the_date() && matches!(action, Action::Play(_)) {
            return Transition::Notice("A new day has begun. These are today's games.".to_owned());
        }
        match action {
            Action::Enter => self.table.select(Some(self.first_unfinished())),
            Action::Leave => self.table.select(None),
            Action::Move(step) => self.table.select(Some(step.from(selected, last, last))),
            Action::Play(row) => {
                let kind = Kind::reigns().nth(row);
                if let Some(reign) = kind.and_then(|kind| deal::daily(kind, self.dailies.today)) {
                    return Transition::Open(Route::PlayDealt(Opening::First(reign)));
                }
            }
        }
        Transition::Stay
    }

    /// Reads the saves again if the menu was left open overnight. Returns whether it did.
    pub fn catch_up_with_the_date(&mut self) -> bool {
        let is_stale = self.dailies.today != self.store.clock.today();
        if is_stale {
            self.dailies = Dailies::load(&self.store, self.store.clock.today());
        }
        is_stale
    }

    /// Reads the results again. The date stays, so that a new day is still noticed and announced.
    pub fn refresh(&mut self) {
        self.dailies = Dailies::load(&self.store, self.dailies.today);
    }

    fn first_unfinished(&self) -> usize {
        let is_open =
            |kind| self.dailies.todays(kind).is_none_or(|entry| !entry.game().is_finished());
        Kind::reigns().position(is_open).unwrap_or(0)
    }

    fn week(&self) -> Text<'static> {
        let week = self.dailies.week();
        let names = week.iter().map(|day| {
            Span::styled(format!("{:^5}", day.strftime("%a").to_string()), theme::MUTED)
        });
        let marks = week.iter().map(|&day| {
            if self.dailies.is_done(day) {
                Span::styled("  ●  ", theme::HEADING)
            } else {
                Span::styled("  ○  ", theme::MUTED)
            }
        });
        Text::from(vec![Line::from_iter(names), Line::from_iter(marks)])
    }
}

impl Widget for &mut DailyPanel {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let heading = format!(
            "Everyone gets these on {}.\n{}",
            self.dailies.today,
            listing::streak(&self.dailies)
        );
        let caveat = self.caveat.map(|caveat| Passage::new(caveat, theme::WARNING));
        let heading = Prose::new(
            [&Passage::new(heading, theme::STRONG)].into_iter().chain(&caveat),
            area.width,
        );
        let rows = Layout::vertical([heading.height(), Kind::reigns().count() as u16, 2])
            .flex(layout::Flex::SpaceAround);
        let [heading_rows, games, week] = area.layout(&rows);
        self.games_area = games;
        heading.render(heading_rows, buf);
        self.week().render(week, buf);

        let row = |kind: Kind| {
            let clauses = listing::daily_state(&self.dailies, kind).into_iter().map(Line::from);
            Row::new([
                Line::from(kind.title()),
                fitting(clauses, ", ", games.width.saturating_sub(16)),
            ])
        };
        let table =
            Table::new(Kind::reigns().map(row), [Constraint::Length(13), Constraint::Fill(1)])
                .highlight_symbol("▸ ")
                .highlight_spacing(HighlightSpacing::Always)
                .row_highlight_style(theme::SELECTED);
        StatefulWidget::render(table, games, buf, &mut self.table);
    }
}
