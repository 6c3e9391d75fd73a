//! The table of the years.

use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use crate::engine::reign::{Reign, Report};
use crate::ui::command::Binding;
use crate::ui::keys::Key;
use crate::ui::popup::Popup;
use crate::ui::theme;

const HEADINGS: [&str; 8] = ["Year", "People", "Acres", "Maize", "Yield", "Price", "Rats", ""];
const WIDTHS: [u16; 8] = [4, 6, 6, 7, 5, 5, 6, 7];

/// The size of the whole table: eight columns with their gaps, and eleven reports under a heading.
pub const SIZE: Size = Size::new(54, 12);
pub const SHOW: Binding = Binding::new(&[Key::Char('t')])
    .in_key_bar("years")
    .in_help("Show the table of years, with yields and prices");

/// The table as a popup, for a window with no room to show it beside the reports.
pub fn popup<A>(reign: &Reign) -> Popup<A> {
    Popup::Table {
        title: "Year by year",
        table: Box::new(table(reign)),
        widths: &WIDTHS,
        height: SIZE.height,
        toggle: SHOW.keys,
    }
}

pub fn table(reign: &Reign) -> Table<'static> {
    let row = |cells: Vec<String>| {
        Row::new(cells.into_iter().map(|cell| Line::from(cell).right_aligned()))
    };
    let played = |(index, report): (usize, &Report)| {
        let nation = report.nation;
        // The assignment's report gives each harvest under the year that follows it. The other
        // games give it under the year in which it was planted.
        let result = if reign.has_works() { reign.reports().get(index + 1) } else { Some(report) };
        // An ousting comes before the harvest.
        let crop_yield = result.filter(|result| !result.ousted).map(|result| result.crop_yield);
        let rats = result.map(|result| result.eaten_by_rats).filter(|&eaten| eaten > 0);
        let event = match result {
            Some(Report { ousted: true, .. }) => "ousted",
            Some(Report { drought: Some(_), .. }) => "drought",
            Some(Report { starved: 1.., .. }) => "hunger",
            _ => "",
        };
        let stocks = [nation.year(), nation.people(), nation.acres(), nation.maize()].map(Some);
        let figures = stocks.into_iter().chain([crop_yield, Some(nation.price()), rats]);
        let cells = figures.map(|figure| figure.map(|it| it.to_string()).unwrap_or_default());
        row(cells.chain([event.to_owned()]).collect())
    };
    let nation = reign.nation();
    let to_come = (nation.year() + 1..).take(nation.years_left());
    let to_come = to_come.map(|year| row(vec![year.to_string()]).style(theme::MUTED));
    Table::new(reign.reports().iter().enumerate().map(played).chain(to_come), WIDTHS)
        .header(row(HEADINGS.map(String::from).into()).style(theme::MUTED))
}
