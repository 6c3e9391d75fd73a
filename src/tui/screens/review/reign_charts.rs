//! The two charts of a reign's review. Both span the whole term, however early it ended.

use canyon_arcade::engine::chaco::{Game, Nation, YEARS_IN_TERM};
use ratatui::prelude::*;
use ratatui::widgets::Padding;

use crate::review::Review;
use crate::tui::theme;
use crate::tui::widgets::{Chart, Column, centred, framed, section};

pub struct Series {
    name: &'static str,
    of: fn(&Nation) -> u32,
}

pub const SERIES: [Series; 3] = [
    Series { name: "People", of: Nation::people },
    Series { name: "Acres", of: Nation::acres },
    Series { name: "Maize", of: Nation::maize },
];

pub fn render_best(review: &Review, area: Rect, buf: &mut Buffer) {
    let title = "Best score within reach";
    let bests = (0..review.game.reports().len()).filter_map(|years| review.best_after(years));
    let Some(lowest) = bests.min() else {
        let middle = centred(framed(section(title), area, buf), area.width, 1);
        return Line::styled("None, in any year.", theme::MUTED).centered().render(middle, buf);
    };
    let costliest = review.costliest_year().map(|year| year.index + 1);
    let mut columns = empty_years(&review.game);
    for (years, column) in columns.iter_mut().enumerate().take(review.game.reports().len()) {
        column.value = review.best_after(years).map(f64::from);
        column.style = if costliest == Some(years) { theme::ALARM } else { theme::HINT };
        column.mark = match column.value {
            _ if costliest == Some(years) => "▲",
            None => "×",
            Some(_) => "",
        };
    }
    // From zero, the falls that this chart is about would be too small to see.
    let floor = lowest.saturating_sub(50) / 100 * 100;

    let has_none = columns.iter().any(|column| column.mark == "×");
    let legend = [costliest.map(|_| "▲ costliest year"), has_none.then_some("× no finish")];
    let legend = legend.into_iter().flatten().collect::<Vec<_>>().join(" ");
    render(title, &legend, &columns, floor, area, buf);
}

pub fn render_term(game: &Game, series: &Series, area: Rect, buf: &mut Buffer) {
    let mut columns = empty_years(game);
    for (column, report) in columns.iter_mut().zip(game.reports()) {
        column.value = Some((series.of)(&report.nation).into());
        column.mark = match (report.drought, report.eaten_by_rats) {
            (Some(_), 1..) => "DR",
            (Some(_), 0) => "D",
            (None, 1..) => "R",
            (None, 0) => "",
        };
    }
    render(series.name, "D drought  R rats", &columns, 0, area, buf);
}

fn empty_years(game: &Game) -> Vec<Column> {
    let years = (game.reports()[0].nation.year()..).take(YEARS_IN_TERM + 1);
    years
        .map(|year| Column { value: None, label: year.to_string(), mark: "", style: theme::ACCENT })
        .collect()
}

fn render(title: &str, legend: &str, columns: &[Column], floor: u32, area: Rect, buf: &mut Buffer) {
    let inner = framed(section(title).padding(Padding::left(1)), area, buf);
    let [chart, legend_row] =
        inner.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
    Chart { columns, floor, unit: "", across: "year" }.render(chart, buf);
    Line::styled(legend, theme::MUTED).centered().render(legend_row, buf);
}
