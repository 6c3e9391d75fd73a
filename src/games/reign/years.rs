//! The table of the years.

use ratatui::prelude::*;
use ratatui::widgets::{Clear, Padding, Row, Table};

use crate::engine::reign::{Reign, Report};
use crate::ui::command::bind;
use crate::ui::keys::Key;
use crate::ui::screen::{Command, DrawContext, Next, Screen};
use crate::ui::widgets::framed;
use crate::ui::{popup, theme};

const HEADINGS: [&str; 8] = ["Year", "People", "Acres", "Maize", "Yield", "Price", "Rats", ""];
const WIDTHS: [u16; 8] = [4, 6, 6, 7, 5, 5, 6, 7];

pub struct Years<'a>(pub &'a Reign);

/// The table by itself, for a window with no room to keep it in sight.
pub struct YearsPopup(pub Reign);

impl Years<'_> {
    pub const WIDTH: u16 = 54;
    /// Eleven reports and the headings.
    pub const HEIGHT: u16 = 12;
}

impl Widget for Years<'_> {
    /// Where rows are short, it shows the latest.
    fn render(self, area: Rect, buf: &mut Buffer) {
        let row = |cells: Vec<String>| {
            Row::new(cells.into_iter().map(|cell| Line::from(cell).right_aligned()))
        };
        let played = |report: &Report| {
            let Report { nation, crop_yield, eaten_by_rats, .. } = *report;
            let figures = [
                nation.year(),
                nation.people(),
                nation.acres(),
                nation.maize(),
                crop_yield,
                nation.price(),
            ];
            let rats = if eaten_by_rats > 0 { eaten_by_rats.to_string() } else { String::new() };
            let event = match report {
                Report { ousted: true, .. } => "ousted",
                Report { drought: Some(_), .. } => "drought",
                Report { starved: 1.., .. } => "hunger",
                _ => "",
            };
            row(figures.iter().map(u32::to_string).chain([rats, event.to_owned()]).collect())
        };
        let (reports, nation) = (self.0.reports(), self.0.nation());
        let hidden = (reports.len() + 1).saturating_sub(area.height.into());
        let to_come = (nation.year() + 1..).take(nation.years_left());
        let to_come = to_come.map(|year| row(vec![year.to_string()]).style(theme::MUTED));
        let table = Table::new(reports.iter().skip(hidden).map(played).chain(to_come), WIDTHS)
            .header(row(HEADINGS.map(String::from).into()).style(theme::MUTED));
        Widget::render(table, area, buf);
    }
}

impl Screen for YearsPopup {
    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) {
        let area = area
            .centered(Constraint::Length(Years::WIDTH + 4), Constraint::Length(Years::HEIGHT + 2));
        frame.render_widget(Clear, area);
        let block = popup::block("Year by year", theme::FOCUS).padding(Padding::horizontal(1));
        let inner = framed(&block, area, frame.buffer_mut());
        frame.render_widget(Years(&self.0), inner);
    }

    fn commands(&self) -> Vec<Command> {
        vec![
            bind(&[Key::Enter, Key::Esc, Key::Char('t')], "Enter", "close", "")
                .leads_to(Next::Close),
        ]
    }
}
