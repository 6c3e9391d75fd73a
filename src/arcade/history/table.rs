//! The table of past games.

use jiff::tz::TimeZone;
use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Row, Table, TableState};

use crate::arcade::listing;
use crate::engine::kind::Kind;
use crate::games::outliers::stars;
use crate::saves::{Entry, Tags};
use crate::ui::keys::Step;
use crate::ui::target::Target;
use crate::ui::text::column_widths;
use crate::ui::theme;
use crate::ui::widgets::{ScrollBar, is_narrow};

const LEAST_GAME_WIDTH: u16 = "Outliers".len() as u16;
const DATE_WIDTH: u16 = "YYYY-MM-DD".len() as u16;

pub struct GamesTable<'a> {
    pub entries: &'a [Entry],
    pub zone: &'a TimeZone,
}

/// What can be clicked.
pub struct Clickable {
    /// The games in view, beginning with the one at the state's offset.
    pub rows: Vec<Rect>,
    pub bar: Vec<Target<Step>>,
}

/// The places that `area` has for games.
fn places(area: Rect) -> Vec<Rect> {
    let (heading_rows, height) = if is_narrow(area) { (0, 2) } else { (1, 1) };
    let count = area.height.saturating_sub(heading_rows) / height;
    (0..count)
        .map(|index| Rect { y: area.y + heading_rows + index * height, height, ..area })
        .collect()
}

impl GamesTable<'_> {
    /// There may be ten thousand rows, so ratatui's table is given only those in view, and this
    /// does the scrolling that it would otherwise do.
    pub fn draw(self, area: Rect, buf: &mut Buffer, state: &mut TableState) -> Clickable {
        let mut places = places(area);
        let selected = state.selected().unwrap_or(0);
        let in_view = places.len().max(1);
        let last_page = self.entries.len().saturating_sub(in_view);
        let first =
            state.offset().min(last_page).clamp((selected + 1).saturating_sub(in_view), selected);
        *state.offset_mut() = first;

        let entries = self.entries.iter().skip(first).take(in_view);
        let rows = entries.map(|entry| {
            let [when, game, seed, result] = listing::cells(entry, self.zone);
            let sound =
                entry.stored.save.notes.sound.filter(|_| entry.game().kind() == Kind::Outliers);
            let stars =
                sound.map(|sound| stars::marks(stars::earned(sound, Tags::of(Some(entry)))) + " ");
            [when, game, seed, stars.unwrap_or_default() + &result]
        });
        let mut state = TableState::new().with_selected(selected - first);
        let width = area.width - u16::from(last_page > 0);
        let table = if is_narrow(area) { in_two_lines(rows) } else { fitted(rows, width) };
        let table = table
            .highlight_symbol("▸ ")
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(theme::SELECTED);
        StatefulWidget::render(table, Rect { width, ..area }, buf, &mut state);

        places.truncate(self.entries.len() - first);
        let rows = places.into_iter().map(|place| Rect { width, ..place }).collect();
        Clickable { rows, bar: ScrollBar { hidden: last_page, above: first }.draw(area, buf) }
    }
}

fn in_two_lines(rows: impl Iterator<Item = [String; 4]>) -> Table<'static> {
    let row = |[_, game, seed, result]: [String; 4]| {
        let lines = vec![Line::styled(format!("{game}, {seed}"), theme::STRONG), result.into()];
        Row::new([Text::from(lines)]).height(2)
    };
    Table::new(rows.map(row), [Constraint::Fill(1)])
}

/// A table with one line for each game. As the window narrows, it drops the time of day, then the
/// date, and then the end of a canyon's name.
fn fitted(rows: impl Iterator<Item = [String; 4]>, width: u16) -> Table<'static> {
    let rows: Vec<_> = [listing::HEADINGS.map(String::from)].into_iter().chain(rows).collect();
    let [when, game, seed, result] = column_widths(&rows).map(|width| width as u16);
    let game = game.min(width.saturating_sub(result + 7)).max(LEAST_GAME_WIDTH);
    let room = width.saturating_sub(game + result + 5);
    let when = [when, DATE_WIDTH].into_iter().find(|when| when + seed <= room).unwrap_or(0);
    let seed = seed.min(room - when).max(2);
    let row = |mut cells: [String; 4]| {
        if cells[2].len() > seed.into() {
            cells[2].replace_range(usize::from(seed - 1).., "…");
        }
        Row::new(cells)
    };
    Table::new(rows.into_iter().skip(1).map(row), [when, game, seed, result])
        .header(Row::new(listing::HEADINGS).style(theme::MUTED))
        .column_spacing((1 + room.saturating_sub(when + seed) / 4).min(8))
}
