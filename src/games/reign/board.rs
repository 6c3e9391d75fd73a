//! A read-only view of a reign, for play and replay alike: the latest report and, as room allows,
//! the canyon, the earlier reports and the table of years.

use std::time::Duration;

use ratatui::prelude::*;

use super::scene::{self, Panorama};
use super::{chronicle, glance, years};
use crate::engine::reign::Reign;
use crate::ui::animation::Progress;
use crate::ui::command::{self, Binding, Command};
use crate::ui::keys::{Key, Step};
use crate::ui::screen::DrawContext;
use crate::ui::widgets::{Log, Still, fits, inset, section};

const A_YEAR: Duration = Duration::from_millis(900);
const A_WORK: Duration = Duration::from_millis(500);
/// The least window in which the table of years stands beside the reports.
const WINDOW_WITH_TABLE: Size = Size::new(120, 34);

pub struct Board {
    pub reign: Reign,
    pub rival: Option<Reign>,
    worth: u32,
    /// As it was a move ago, which is where the motion starts.
    before: Reign,
    /// Only to measure it by: the pane shows it as the end of `reports`.
    latest_report: Log,
    reports: Log,
    notes: Log,
    /// Whether the player is reading earlier reports, which then take the place of the picture.
    is_reading: bool,
    /// Where the picture was last drawn. It is empty if there was no room for one.
    picture_area: Rect,
    /// As it was drawn once its motion was over, so that typing below it does not draw it again.
    still: Option<Still>,
}

impl Board {
    pub fn new(reign: Reign, rival: Option<Reign>) -> Self {
        Self {
            worth: reign.worth().cast_unsigned(),
            before: reign.rewound(reign.moves().saturating_sub(1)),
            latest_report: Log::from_top(chronicle::report(&reign, reign.years_played())),
            reports: Log::from_end(chronicle::chronicle(&reign, rival.as_ref())),
            notes: Log::from_top(glance::notes(&reign, rival.as_ref())),
            is_reading: false,
            picture_area: Rect::ZERO,
            still: None,
            reign,
            rival,
        }
    }

    /// The rows of `area` that the latest report needs. Whatever shares the screen gives way to it.
    pub fn report_height(&mut self, area: Rect) -> u16 {
        self.latest_report.height_at(inset(area).width)
    }

    /// Whether it would lose no note, and not the canyon, in one row less than `area`.
    pub fn can_spare_a_row(&mut self, area: Rect) -> bool {
        let text_rows = 1 + self.report_height(area) + self.notes.height_at(inset(area).width);
        area.height > text_rows && area.height != text_rows + scene::LEAST_ROWS
    }

    pub fn is_reading(&self) -> bool {
        self.is_reading
    }

    pub fn picture_area(&self) -> Option<Rect> {
        Some(self.picture_area).filter(|area| !area.is_empty())
    }

    pub fn scroll_commands<A>(&self, action: fn(Step) -> A) -> Vec<Command<A>> {
        let open_or_close = if self.is_reading() {
            let close = Binding::new(&[Key::Esc]).in_key_bar("latest").in_help("Leave the reports");
            close.to(action(Step::Last))
        } else {
            let help = "Read the earlier reports; the arrows scroll them";
            Binding::new(&[Key::PageUp])
                .in_key_bar("reports")
                .in_help(help)
                .to(action(Step::PageUp))
        };
        [open_or_close].into_iter().chain(command::scrolling(self.is_reading(), action)).collect()
    }

    pub fn animation(&self) -> Duration {
        let is_new_year = self.before.years_played() < self.reign.years_played();
        if is_new_year { A_YEAR } else { A_WORK }
    }

    pub fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) {
        self.still.take_if(|still| !still.is_of(area, frame.buffer_mut()));
        if let Some(still) = &self.still {
            return frame.render_widget(still, area);
        }
        let outlook = glance::outlook(&self.reign, self.worth);
        let note_rows = self.notes.height_at(inset(area).width);
        self.draw_with(outlook, note_rows, frame, area, context.progress);
        self.still = context.progress.is_done().then(|| Still::of(area, frame.buffer_mut()));
    }

    pub fn scroll(&mut self, step: Step) {
        self.still = None;
        self.reports.scroll(step);
        // Scrolling back always starts the reading, even if every report then fits the window.
        self.is_reading = match step {
            Step::Up | Step::PageUp | Step::First => true,
            Step::Down | Step::PageDown | Step::Last => !self.reports.is_at_rest(),
        };
    }

    /// For an ending, which tells the score itself.
    pub fn draw_without_score(&mut self, frame: &mut Frame, area: Rect, progress: Progress) {
        self.draw_with(Line::default(), 0, frame, area, progress);
    }

    /// Rows go to the latest report, then to the notes, the rule and the canyon, and what is still
    /// left to the earlier reports.
    fn draw_with(
        &mut self,
        outlook: Line<'static>,
        note_rows: u16,
        frame: &mut Frame,
        area: Rect,
        progress: Progress,
    ) {
        let report_rows = self.report_height(area);
        let mut spare = area.height.saturating_sub(report_rows);
        let mut take = |wanted: u16| {
            let taken = wanted.min(spare);
            spare -= taken;
            taken
        };
        let has_table = fits(WINDOW_WITH_TABLE, frame.area())
            && area.height > years::SIZE.height + note_rows + scene::LEAST_ROWS;
        let note_rows = take(note_rows);
        let rule_rows = take(1);
        let table_rows =
            if has_table { take(years::SIZE.height.saturating_sub(report_rows)) } else { 0 };
        let gives_way = self.is_reading() && !has_table;
        let canyon_rows = if gives_way { 0 } else { take(scene::most_rows(area.width)) };
        let canyon_rows = if canyon_rows < scene::LEAST_ROWS { 0 } else { canyon_rows };
        // A few more rows would show only the stump of a sentence.
        let shows_earlier = has_table || self.is_reading() || spare > report_rows;
        let pane_rows = report_rows + if shows_earlier { table_rows + spare } else { 0 };

        let rows = Layout::vertical([canyon_rows, rule_rows, pane_rows, note_rows]);
        let [canyon, rule, pane, notes] = area.layout(&rows);
        self.picture_area = canyon;
        frame.render_widget(Panorama { before: &self.before, now: &self.reign, progress }, canyon);
        frame.render_widget(section("Report").title(outlook.right_aligned()), rule);
        let table_columns = if has_table { years::SIZE.width + 2 } else { 0 };
        let columns = [Constraint::Fill(1), Constraint::Length(table_columns)];
        let [reports, table] = inset(pane).layout(&Layout::horizontal(columns));
        frame.render_widget(&mut self.reports, reports);
        if has_table {
            frame.render_widget(years::table(&self.reign), inset(table));
        }
        frame.render_widget(&mut self.notes, inset(notes));
    }
}
