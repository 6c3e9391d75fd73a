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
    let played = |report: &Report| {
        let Report { nation, crop_yield, eaten_by_rats, .. } = *report;
        let mut figures = [
            nation.year(),
            nation.people(),
            nation.acres(),
            nation.maize(),
            crop_yield,
            nation.price(),
        ]
        .map(|figure| figure.to_string());
        // An ousting comes before the harvest. A canyon's first harvest is made up, and need not be
        // one that it can have.
        if report.ousted || *report == reign.reports()[0] && reign.scenario().canyon().is_some() {
            figures[4].clear();
        }
        let rats = if eaten_by_rats > 0 { eaten_by_rats.to_string() } else { String::new() };
        let event = match report {
            Report { ousted: true, .. } => "ousted",
            Report { drought: Some(_), .. } => "drought",
            Report { starved: 1.., .. } => "hunger",
            _ => "",
        };
        row(figures.into_iter().chain([rats, event.to_owned()]).collect())
    };
    let nation = reign.nation();
    let to_come = (nation.year() + 1..).take(nation.years_left());
    let to_come = to_come.map(|year| row(vec![year.to_string()]).style(theme::MUTED));
    Table::new(reign.reports().iter().map(played).chain(to_come), WIDTHS)
        .header(row(HEADINGS.map(String::from).into()).style(theme::MUTED))
}
