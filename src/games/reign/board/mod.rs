//! A read-only view of a reign, for play and replay alike: the latest report and, as room allows,
//! the canyon, the earlier reports and the table of years.

mod areas;
mod reports;
mod scorecard;
mod status;
pub mod years;

use std::time::Duration;

use ratatui::prelude::*;
use ratatui::widgets::Block;

use crate::engine::reign::Reign;
use crate::games::panorama::Panorama;
use crate::ui::animation::Progress;
use crate::ui::command::{self, Binding, Command};
use crate::ui::drawn::Drawn;
use crate::ui::keys::{Key, Step};
use crate::ui::outline::Outline;
use crate::ui::widgets::{Extent, Log, RenderCache, Shape, inset, rule, section};
pub use areas::{Areas, Needs};
pub use scorecard::Scorecard;

const A_YEAR: Duration = Duration::from_millis(900);
const THE_STARS: Duration = Duration::from_millis(1800);
const A_WORK: Duration = Duration::from_millis(500);

/// The widget. It is made anew for every frame, and only borrows the reign.
pub struct Board<'a> {
    pub reign: &'a Reign,
    pub progress: Progress,
    pub shape: Shape,
    /// Whether to show the likely score and the notes. The end screen gives the score itself.
    pub shows_status: bool,
    /// Only a game with works that is being played has one.
    pub scorecard: Option<Scorecard>,
}

/// What the board remembers between frames. Each move starts a new one.
pub struct BoardState {
    reports: Log,
    /// How many passages at the end of `reports` are the latest report.
    latest_passages: usize,
    notes: Log,
    /// Working this out takes milliseconds, which is too long to repeat for every frame.
    worth: u32,
    /// Whether the player is reading earlier reports, which then take the place of the picture.
    is_reading: bool,
    /// The picture at rest, so that typing need not paint it again.
    picture: RenderCache<Reign>,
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
            latest_passages: reports::report(reign, reign.years_played()).len(),
            reports: Log::from_end(reports::all(reign, rival)),
            notes: Log::from_top(status::notes(reign, rival)),
            worth: reign.worth().cast_unsigned(),
            is_reading: false,
            picture: RenderCache::new(),
        }
    }

    /// What the reports need of a screen's `area`.
    pub fn needs(&mut self, area: Rect) -> Needs {
        let whole_reports = self.reports.wrapped(inset(area).width).heights_of_ends();
        let report = whole_reports[..self.latest_passages].last().copied().unwrap_or(0);
        Needs { report, whole_reports, is_reading: self.is_reading, ..Needs::default() }
    }

    pub fn is_reading(&self) -> bool {
        self.is_reading
    }

    pub fn scroll_commands<A>(&self, action: fn(Step) -> A) -> Vec<Command<A>> {
        let open = Binding::new(&[Key::PageUp])
            .in_key_bar("reports")
            .in_help("Read the earlier reports")
            .repeating();
        let close = Binding::new(&[Key::Esc])
            .in_key_bar("back")
            .on_button("latest")
            .in_help("Go back to the latest report");
        let mut commands = vec![
            open.to(action(Step::PageUp)),
            close.to(action(Step::Last)).only_if(self.is_reading),
        ];
        commands
            .extend(command::scrolling(self.is_reading, action).into_iter().map(Command::minor));
        commands
    }

    pub fn scroll(&mut self, step: Step) {
        self.reports.state.scroll(step);
        // Scrolling back always hides the picture, even if every report then fits in the window.
        self.is_reading = match step {
            Step::Up | Step::PageUp | Step::First => true,
            Step::Down | Step::PageDown | Step::Last => !self.reports.state.is_at_rest(),
        };
    }
}

impl<'a> Board<'a> {
    pub fn new(reign: &'a Reign, progress: Progress, shape: Shape) -> Self {
        Self { reign, progress, shape, shows_status: true, scorecard: None }
    }

    pub fn needs(&self, area: Rect, state: &mut BoardState) -> Needs {
        let (width, mut needs) = (inset(area).width, state.needs(area));
        if self.shows_status {
            let notes = state.notes.wrapped(width);
            let least = if self.reign.has_works() { notes.height_of_first() } else { 0 };
            needs.notes = Extent { least, wanted: notes.height() };
        }
        if let Some(scorecard) = &self.scorecard {
            needs.has_marks = true;
            needs.grade = scorecard.grade_rows(width);
        }
        needs
    }

    /// Draws a board with no controls under it, as in a replay.
    pub fn draw(&self, area: Rect, buf: &mut Buffer, state: &mut BoardState) -> Drawn<Step> {
        let areas = Areas::new(area, self.shape, &self.needs(area, state));
        self.draw_in(&areas, buf, state)
    }

    pub fn draw_in(&self, areas: &Areas, buf: &mut Buffer, state: &mut BoardState) -> Drawn<Step> {
        let Self { reign, progress, .. } = *self;
        let panorama = Panorama { reign, progress };
        if progress.is_done() {
            state.picture.render(reign, panorama, areas.picture, buf);
        } else {
            panorama.render(areas.picture, buf);
        }
        self.heading(state.worth, areas.heading.width).render(areas.heading, buf);
        state.reports.render_with_bar_in_margin(areas.reports, buf);
        if !areas.table.is_empty() {
            Widget::render(years::table(reign), areas.table, buf);
        }
        if let Some(scorecard) = &self.scorecard {
            scorecard.grade(areas.grade.width).render(areas.grade, buf);
        }
        state.notes.wrapped(areas.notes.width).render(areas.notes, buf);
        let parts = Outline::of_parts([areas.reports, areas.table]);
        Drawn::new(Vec::new(), parts).and(state.reports.state.drawn())
    }

    /// The marks stand on the left. The likely score takes the longest form that fits beside them.
    fn heading(&self, worth: u32, width: u16) -> Block<'static> {
        let title_width =
            if self.shape == Shape::Narrow { 0 } else { " Report ─".chars().count() };
        let room = width.saturating_sub(title_width as u16);
        let marks = self.scorecard.as_ref().map(|scorecard| scorecard.marks(self.shape, room));
        let title = section("Report");
        let (mut heading, taken) = match marks {
            Some(marks) if self.shape == Shape::Narrow => {
                let taken = marks.width();
                (rule().title(marks), taken)
            }
            Some(marks) => {
                let taken = title_width + marks.width();
                (title.title(marks), taken)
            }
            None => (title, " Report ".len()),
        };
        let mut forms = status::standing(self.reign, worth).into_iter();
        if let Some(standing) =
            forms.find(|form| taken + form.width() < width.into() && self.shows_status)
        {
            heading = heading.title(standing.right_aligned());
        }
        heading
    }
}
