//! A read-only view of a reign, for play and replay alike: the canyon, the year at a glance and,
//! as room allows, the reports and the table of years.

use std::time::Duration;

use canyon_arcade::engine::chaco::YEARS_IN_TERM;
use ratatui::prelude::*;

use super::chronicle::chronicle;
use super::scene::{self, Panorama};
use super::years::{Years, YearsPopup};
use super::{glance, words};
use crate::saves::Reign;
use crate::ui::command::{self, bind};
use crate::ui::keys::{Key, Step};
use crate::ui::screen::{Command, DrawContext, Moment, Next, Screen};
use crate::ui::widgets::{Header, Log, Prose, framed, inset, section};

const A_YEAR: Duration = Duration::from_millis(900);
const A_WORK: Duration = Duration::from_millis(500);

pub struct Board {
    pub reign: Reign,
    pub rival: Option<Reign>,
    worth: u32,
    /// As it was a move ago, which is where the motion starts.
    before: Reign,
    worth_before: u32,
    reports: Log,
    /// The player has asked for the reports, which in a small window take the canyon's place.
    pub is_reading: bool,
    /// As last drawn. Only scrolling reads it.
    shows_reports: bool,
}

impl Board {
    pub fn new(reign: Reign, rival: Option<Reign>) -> Self {
        let before = reign.rewound(reign.moves().saturating_sub(1));
        let worth = reign.worth().cast_unsigned();
        let is_new_year = before.years_played() < reign.years_played();
        Self {
            worth_before: if is_new_year { before.worth().cast_unsigned() } else { worth },
            reports: Log::from_end(chronicle(&reign, rival.as_ref())),
            reign,
            rival,
            worth,
            before,
            is_reading: false,
            shows_reports: false,
        }
    }

    /// The first step back opens the reports, and a step past their end closes them.
    fn scroll(&mut self, step: Step) {
        let is_back = matches!(step, Step::Up | Step::PageUp | Step::First);
        let was_open = self.is_reading || self.shows_reports;
        self.is_reading =
            is_back || self.is_reading && step != Step::Last && !self.reports.is_at_rest();
        if was_open || step == Step::First {
            self.reports.scroll(step);
        }
    }

    /// For an ending: the canyon alone, unless the reports have been asked for.
    pub fn render_view(&mut self, moment: Moment, area: Rect, buf: &mut Buffer) {
        let none = Rect::default();
        let (canyon, panels) = if self.is_reading { (none, area) } else { (area, none) };
        Panorama { before: &self.before, now: &self.reign, moment }.render(canyon, buf);
        self.render_panels(panels, buf);
    }

    fn is_new_year(&self) -> bool {
        self.before.years_played() < self.reign.years_played()
    }

    /// How many of so many rows go to the reports, and not to the canyon.
    fn panel_rows(&self, rows: u16) -> u16 {
        match rows {
            30.. => (Years::HEIGHT + 1).max(rows.saturating_sub(scene::MOST_ROWS)),
            20.. => rows / 3,
            _ if self.is_reading || rows < scene::LEAST_ROWS => rows,
            _ => 0,
        }
    }

    fn render_panels(&mut self, area: Rect, buf: &mut Buffer) {
        self.shows_reports = area.height > 3;
        if self.shows_reports {
            let table_columns = if area.width >= 110 { Years::WIDTH + 2 } else { 0 };
            let columns = [Constraint::Fill(1), Constraint::Length(table_columns)];
            let [reports, table] = area.layout(&Layout::horizontal(columns));
            self.reports.render(framed(&section("Reports"), reports, buf), buf);
            Years(&self.reign).render(framed(&section("Year by year"), table, buf), buf);
        }
    }

    fn render_glance(&self, notes: &Prose, moment: Moment, area: Rect, buf: &mut Buffer) {
        let counting = if self.is_new_year() { moment.part(0.45, 1.0) } else { Moment::STILL };
        let worth = counting.between(self.worth_before, self.worth);
        let inner = framed(&glance::score_rule(&self.reign, worth, moment, area.width), area, buf);
        let has_events = self.reign.years_played() > 0;
        let rows =
            [Constraint::Length(1), Constraint::Length(has_events.into()), Constraint::Fill(1)];
        let [figures, events, note_rows] = inner.layout(&Layout::vertical(rows));
        glance::figures(&self.reign, self.before.nation(), counting, inner.width)
            .render(figures, buf);
        // They are told as they arrive in the picture.
        if counting.0 > 0.0 {
            glance::events(self.reign.latest_report(), inner.width).render(events, buf);
            notes.render(note_rows, buf);
        }
    }
}

impl Screen for Board {
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) {
        let moment = context.moment;
        let notes = glance::notes(&self.reign, self.rival.as_ref(), inset(area).width);
        let is_cramped = self.is_reading && area.height < 12;
        let event_rows = u16::from(self.reign.years_played() > 0);
        let glance_rows = if is_cramped { 2 } else { 2 + event_rows + notes.height() };
        let panel_rows = self.panel_rows(area.height.saturating_sub(glance_rows));
        let rows =
            [Constraint::Fill(1), Constraint::Length(glance_rows), Constraint::Length(panel_rows)];
        let [canyon, glance, panels] = area.layout(&Layout::vertical(rows));

        frame.render_widget(Panorama { before: &self.before, now: &self.reign, moment }, canyon);
        self.render_glance(&notes, moment, glance, frame.buffer_mut());
        self.render_panels(panels, frame.buffer_mut());
    }

    fn commands(&self) -> Vec<Command> {
        let table = bind(
            &[Key::Char('t')],
            "t",
            "years",
            "Show the table of years, with yields and prices",
        )
        .to(|this: &mut Self| Next::popup(YearsPopup(this.reign.clone())));
        let reports = match self.is_reading {
            false => {
                bind(&[Key::PageUp], "PgUp", "reports", "Read the reports; the arrows scroll them")
                    .to(|this: &mut Self| this.scroll(Step::PageUp))
            }
            true => bind(&[Key::Esc], "Esc", "canyon", "Leave the reports")
                .to(|this: &mut Self| this.scroll(Step::Last)),
        };
        let scroll = command::scrolling(if self.is_reading { "scroll" } else { "" }, Self::scroll);
        [table, reports].into_iter().chain(scroll).collect()
    }

    fn header(&self) -> Option<Header> {
        let (year, nth) = (self.reign.nation().year(), self.reign.years_played() + 1);
        let detail = match self.reign.outcome() {
            Some(_) => format!("year {year}"),
            None => format!("year {year} · {nth} of {YEARS_IN_TERM}"),
        };
        Some(words::header(&self.reign, detail))
    }

    fn guide(&self) -> String {
        words::guide(&self.reign)
    }

    fn motion(&self) -> Duration {
        if self.is_new_year() { A_YEAR } else { A_WORK }
    }
}
