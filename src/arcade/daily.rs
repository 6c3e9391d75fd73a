//! The menu's panel of today's dailies, the last week and the streak.

use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Row, Table, TableState};

use super::listing;
use crate::engine::kind::Kind;
use crate::games::{Route, Transition};
use crate::model::deal;
use crate::saves::{Dailies, Opening, Store};
use crate::ui::theme;
use crate::ui::widgets::{Passage, Prose, fitting};

pub struct DailyPanel {
    store: Store,
    dailies: Dailies,
    /// A row for each of [`Kind::reigns`].
    table: TableState,
}

impl DailyPanel {
    /// With the first that is still to be finished selected.
    pub fn new(store: Store) -> Self {
        let dailies = Dailies::load(&store);
        let is_open = |kind| dailies.todays(kind).is_none_or(|entry| !entry.game().is_finished());
        let selected = Kind::reigns().position(is_open).unwrap_or(0);
        Self { table: TableState::new().with_selected(selected), store, dailies }
    }

    /// So many rows on, going round at the ends.
    pub fn select_beside(&mut self, rows: isize) {
        let row =
            (self.selected().cast_signed() + rows).rem_euclid(Kind::reigns().count().cast_signed());
        self.table.select(Some(row.cast_unsigned()));
    }

    pub fn play(&self) -> Transition {
        let kind = Kind::reigns().nth(self.selected());
        let reign = kind.and_then(|kind| deal::daily(kind, self.store.clock.today()));
        reign.map_or(Transition::Stay, |reign| Transition::Open(Route::Play(Opening::First(reign))))
    }

    fn selected(&self) -> usize {
        self.table.selected().unwrap_or(0)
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
        // A menu may stand open overnight.
        if self.dailies.today != self.store.clock.today() {
            self.dailies = Dailies::load(&self.store);
        }
        let heading = format!("{}. {}", self.dailies.today, listing::streak(&self.dailies));
        let caveat = self.store.clock.caveat().map(|caveat| Passage::new(caveat, theme::WARNING));
        let heading = Prose::new(
            [&Passage::new(heading, theme::STRONG)].into_iter().chain(&caveat),
            area.width,
        );
        let rows = Layout::vertical([heading.height(), Kind::reigns().count() as u16, 2])
            .flex(layout::Flex::SpaceAround);
        let [heading_rows, games, week] = area.layout(&rows);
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
