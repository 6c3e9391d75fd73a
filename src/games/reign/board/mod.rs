//! A read-only view of a reign, for play and replay alike: the latest report and, as room allows,
//! the canyon, the earlier reports and the table of years.

mod reports;
mod status;
pub mod years;

use std::time::Duration;

use ratatui::prelude::*;

use crate::engine::reign::Reign;
use crate::games::panorama::{self, Panorama};
use crate::ui::animation::Progress;
use crate::ui::command::{self, Binding, Command};
use crate::ui::keys::{Key, Step};
use crate::ui::widgets::{Log, Prose, RenderCache, fits, inset, is_narrow, section};

const A_YEAR: Duration = Duration::from_millis(900);
const THE_STARS: Duration = Duration::from_millis(1800);
const A_WORK: Duration = Duration::from_millis(500);
/// The least window in which the table of years stands beside the reports.
const WINDOW_WITH_TABLE: Size = Size::new(120, 35);

/// The widget. It is made anew for every frame, and only borrows the reign.
pub struct Board<'a> {
    pub reign: &'a Reign,
    pub progress: Progress,
    /// Whether to show the likely score and the notes. The end screen gives the score itself.
    pub shows_status: bool,
}

/// What the board remembers between frames. Each move starts a new one.
pub struct BoardState {
    /// The pane shows the latest report as the end of `reports`. This copy is only measured.
    latest_report: Log,
    reports: Log,
    notes: Log,
    /// Working this out takes milliseconds, which is too long to repeat for every frame.
    worth: u32,
    /// Whether the player is reading earlier reports, which then take the place of the picture.
    is_reading: bool,
    /// Where the picture was last drawn. It is empty if there was no room for one.
    picture_area: Rect,
    /// The board as it looked when its animation ended, so that typing need not draw it again.
    cache: Option<RenderCache>,
}

/// How the board's rows are shared out, from top to bottom.
struct Rows {
    picture: u16,
    heading: u16,
    reports: u16,
    notes: u16,
}

/// How long the animation of the reign's last move takes.
pub fn animation_length(reign: &Reign) -> Duration {
    if reign.work_this_year().is_some() {
        A_WORK
    } else if reign.outcome().is_some() && reign.scenario().canyon().is_some() {
        THE_STARS
    } else {
        A_YEAR
    }
}

impl BoardState {
    pub fn new(reign: &Reign, rival: Option<&Reign>) -> Self {
        Self {
            latest_report: Log::from_top(reports::report(reign, reign.years_played())),
            reports: Log::from_end(reports::all(reign, rival)),
            notes: Log::from_top(status::notes(reign, rival)),
            worth: reign.worth().cast_unsigned(),
            is_reading: false,
            picture_area: Rect::ZERO,
            cache: None,
        }
    }

    /// The rows of `area` that the latest report needs.
    pub fn report_height(&self, area: Rect) -> u16 {
        self.latest_report.height_at(inset(area).width)
    }

    /// Whether the board would keep its notes and its picture in one row less than `area`.
    pub fn can_spare_a_row(&self, area: Rect) -> bool {
        let text_rows = 1 + self.report_height(area) + self.notes.height_at(inset(area).width);
        area.height > text_rows && area.height != text_rows + panorama::LEAST_ROWS
    }

    /// How many rows of a narrow `area` the board would fill during play.
    pub fn rows_used(&self, reign: &Reign, area: Rect) -> u16 {
        let Rows { picture, heading, reports, notes } =
            self.rows(&Board::new(reign, Progress::DONE), area, false);
        let filled = self.reports.rows_filled_by_end(Size::new(inset(area).width, reports));
        picture + heading + notes + if self.is_reading { reports } else { filled }
    }

    /// Rows go first to the nation's figures and the latest report, and then to the other notes,
    /// the heading and the picture. The earlier reports get what is left.
    fn rows(&self, board: &Board, area: Rect, has_table: bool) -> Rows {
        let width = inset(area).width;
        let note_rows = if board.shows_status { self.notes.height_at(width) } else { 0 };
        let figure_rows = Prose::new(&status::figures(board.reign), width).height().min(note_rows);
        let mut spare = area.height;
        let mut take = |wanted: u16| {
            let taken = wanted.min(spare);
            spare -= taken;
            taken
        };
        let figures = take(figure_rows);
        let report = take(self.report_height(area));
        let notes = figures + take(note_rows - figure_rows);
        let heading = take(1);
        let table = if has_table { take(years::SIZE.height.saturating_sub(report)) } else { 0 };
        let is_picture_hidden = self.is_reading && !has_table;
        let picture = if is_picture_hidden { 0 } else { take(panorama::most_rows(area)) };
        // Earlier reports are shown only if there is room for a useful part of them.
        let shows_earlier = has_table || self.is_reading || spare > report || is_narrow(area);
        Rows {
            picture: if picture < panorama::LEAST_ROWS { 0 } else { picture },
            heading,
            reports: report + if shows_earlier { table + spare } else { 0 },
            notes,
        }
    }

    pub fn is_reading(&self) -> bool {
        self.is_reading
    }

    pub fn picture_area(&self) -> Option<Rect> {
        Some(self.picture_area).filter(|area| !area.is_empty())
    }

    pub fn scroll_commands<A>(&self, action: fn(Step) -> A) -> Vec<Command<A>> {
        let open_or_close = if self.is_reading() {
            let close = Binding::new(&[Key::Esc])
                .in_key_bar("latest")
                .in_help("Go back to the latest report");
            close.to(action(Step::Last))
        } else {
            let help = "Read the earlier reports";
            Binding::new(&[Key::PageUp])
                .in_key_bar("reports")
                .in_help(help)
                .to(action(Step::PageUp))
        };
        [open_or_close].into_iter().chain(command::scrolling(self.is_reading(), action)).collect()
    }

    pub fn scroll(&mut self, step: Step) {
        self.cache = None;
        self.reports.state.scroll(step);
        // Scrolling back always hides the picture, even if every report then fits in the window.
        self.is_reading = match step {
            Step::Up | Step::PageUp | Step::First => true,
            Step::Down | Step::PageDown | Step::Last => !self.reports.state.is_at_rest(),
        };
    }
}

impl StatefulWidget for Board<'_> {
    type State = BoardState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut BoardState) {
        if let Some(cache) = state.cache.as_ref().filter(|cache| cache.is_of(area, buf)) {
            return cache.render(area, buf);
        }
        self.render_afresh(area, buf, state);
        state.cache = self.progress.is_done().then(|| RenderCache::of(area, buf));
    }
}

impl<'a> Board<'a> {
    pub fn new(reign: &'a Reign, progress: Progress) -> Self {
        Self { reign, progress, shows_status: true }
    }

    fn render_afresh(&self, area: Rect, buf: &mut Buffer, state: &mut BoardState) {
        let Self { reign, progress, shows_status } = *self;
        let outlook = if shows_status {
            status::outlook(reign, state.worth, is_narrow(area))
        } else {
            Line::default()
        };
        let note_rows = if shows_status { state.notes.height_at(inset(area).width) } else { 0 };
        let has_table = fits(WINDOW_WITH_TABLE, buf.area)
            && area.height > years::SIZE.height + note_rows + panorama::LEAST_ROWS;
        let rows = state.rows(self, area, has_table);
        let [canyon, rule, pane, notes] =
            area.layout(&Layout::vertical([rows.picture, rows.heading, rows.reports, rows.notes]));
        state.picture_area = canyon;
        Panorama { reign, progress }.render(canyon, buf);
        section("Report").title(outlook.right_aligned()).render(rule, buf);
        let table_columns = if has_table { years::SIZE.width + 2 } else { 0 };
        let columns = [Constraint::Fill(1), Constraint::Length(table_columns)];
        let [reports, table] = inset(pane).layout(&Layout::horizontal(columns));
        state.reports.render(reports, buf);
        if has_table {
            Widget::render(years::table(reign), inset(table), buf);
        }
        state.notes.render(inset(notes), buf);
    }
}
