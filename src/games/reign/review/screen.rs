//! The review of a finished reign: an overview, and then one year at a time.

use ratatui::prelude::*;
use ratatui::widgets::Block;

use super::chart::LossChart;
use super::remarks::{Remark, position, remarks};
use super::{lesson, words};
use crate::engine::reign::Reign;
use crate::games::reign::words::{describe_year, header_saying};
use crate::games::reign::{grades, guide};
use crate::games::{GameOver, Recording, Route, Transition, rulebook};
use crate::model::review::Review;
use crate::saves::{Opening, Tags};
use crate::ui::command::{self, Arrows, Binding, Command};
use crate::ui::drawn::Drawn;
use crate::ui::keys::{Key, Step};
use crate::ui::outline::Outline;
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::target::targets;
use crate::ui::text::signed;
use crate::ui::theme;
use crate::ui::widgets::{Header, Log, Passage, Prose, framed, inset, is_narrow, section};

const HELP_IN_CHACO: &str = include_str!("../../../../assets/text/help-review-chaco.txt");
const HELP_WITH_WORKS: &str = include_str!("../../../../assets/text/help-review-works.txt");

/// What the overview and most years' remarks need at 80 columns. The bars get the rows that are left.
const OVERVIEW_ROWS: u16 = 10;
const YEAR_ROWS_IN_CHACO: u16 = 10;
const YEAR_ROWS_WITH_WORKS: u16 = 14;
const MOST_BAR_ROWS: u16 = 8;

pub struct ReviewScreen {
    review: Review,
    rival: Option<Review>,
    /// What a share card would say of this game.
    tags: Tags,
    best: Option<Reign>,
    /// The year in view, where 0 is the first. It is `None` on the overview.
    year: Option<usize>,
    /// This is `None` while the years are still being evaluated.
    text: Option<Texts>,
}

struct Texts {
    summary: Vec<Passage>,
    /// The overview, or the remarks on the year in view.
    remarks: Log,
}

#[derive(Clone, Copy)]
pub enum Action {
    /// Shows one year, or the overview if this is `None`.
    Show(Option<usize>),
    Retry,
    Share,
    WatchAdvisor,
    WatchHindsight,
    Scroll(Step),
}

impl ReviewScreen {
    pub fn new(review: Review, rival: Option<Review>, tags: Tags) -> Self {
        Self {
            best: review.reign.rewound(0).best_finish(),
            review,
            rival,
            tags,
            year: None,
            text: None,
        }
    }

    fn is_evaluated(&self) -> bool {
        self.review.is_complete() && self.rival.iter().all(Review::is_complete)
    }

    fn show(&mut self, year: Option<usize>) {
        self.year = year;
        if !self.is_evaluated() {
            return;
        }
        let remarks = year.map_or_else(|| self.overview(), |index| self.remarks_on(index));
        self.text = Some(Texts { summary: self.summary(), remarks: Log::from_top(remarks) });
    }

    fn overview(&self) -> Vec<Passage> {
        let reign = &self.review.reign;
        let mut sum = words::sum(&self.review);
        // The other games' end screens have given the verdict.
        if let Some(outcome) = reign.outcome().filter(|_| reign.scenario().canyon().is_some()) {
            sum += &format!(" You were {}.", outcome.verdict);
        }
        let mut passages =
            vec![Passage::plain(sum), Passage::new(lesson(&self.review), theme::HINT)];
        if reign.has_hindsight() {
            passages.extend([
                Passage::blank(),
                Passage::plain(words::hindsight(reign, self.best.as_ref())),
            ]);
        }
        passages.into_iter().map(Passage::with_bold_figures).collect()
    }

    fn remarks_on(&self, index: usize) -> Vec<Passage> {
        let mut remarks = remarks(&self.review, index);
        if let Some(rival) = self.rival.as_ref().filter(|rival| index < rival.years.len()) {
            let moves = describe_year(&rival.reign, index).unwrap_or_default();
            let text = format!("{moves}: {}.", words::grading(rival, index));
            remarks.insert(1, Remark { label: "Rival", text });
        }
        remarks.insert(0, position(&self.review.reign, index));
        let passage = |Remark { label, text }: Remark| {
            let text = grades::with_points_attached(&text);
            Passage::plain(text).with_bold_figures().led_by(format!("{label:<8}"), theme::HEADING)
        };
        remarks.into_iter().map(passage).collect()
    }

    fn summary(&self) -> Vec<Passage> {
        let mut summary = vec![Passage::new(rulebook::sound_years(&self.review), theme::FOCUS)];
        let earlier_grading = rulebook::earlier_grading(&self.review, self.tags);
        summary.extend(earlier_grading.map(|line| Passage::new(line, theme::MUTED)));
        if let Some(rival) = &self.rival {
            summary.push(Passage::new(words::comparison(&self.review, rival), theme::ACCENT));
        }
        summary
    }

    /// The line above the remarks, which names what is in view.
    fn heading(&self, is_narrow: bool) -> Block<'static> {
        let Some(index) = self.year else { return section("Overview") };
        let (graded, name) =
            (&self.review.years[index], self.review.reign.reports()[index].nation.year());
        let grade = self.review.grade(graded);
        let grading = if is_narrow {
            // The luck's own remark comes last, so here it is usually out of sight.
            format!("lost {}, luck {}", graded.lost(), signed(graded.appraisal.luck))
        } else {
            words::grading(&self.review, index)
        };
        let grading = Span::styled(format!(" {} {grading} ", grade.mark()), grades::style(grade));
        section(&format!("Year {name}")).title(grading)
    }
}

impl Screen for ReviewScreen {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        let last = self.review.reign.years_played() - 1;
        let next = Some(self.year.map_or(0, |index| index + 1)).filter(|&next| next <= last);
        let mut commands = vec![
            Binding::new(&[Key::Right, Key::Tab, Key::Enter])
                .for_arrows(Arrows::LeftRight)
                .in_key_bar("years")
                .on_button(if next.is_some() { "next year" } else { "overview" })
                .in_help("Go to the next year, or from the last year to the overview")
                .to(Action::Show(next)),
            Binding::new(&[Key::Left, Key::BackTab])
                .on_button("previous year")
                .repeating()
                .in_help("Go back a year, or to the overview")
                .to(Action::Show(self.year.and_then(|index| index.checked_sub(1)))),
            Binding::new(&[Key::Home]).to(Action::Show(None)),
            Binding::new(&[Key::End]).to(Action::Show(Some(last))),
            Binding::new(&[Key::Char('r')])
                .in_key_bar("retry")
                .in_help("Play again from the year shown. On the overview, that is your worst year")
                .to(Action::Retry),
            GameOver::Share.command(|_| Action::Share),
            Binding::new(&[Key::Char('a')])
                .in_key_bar("advisor")
                .on_button("watch advisor")
                .in_help("Watch the advisor, a simple computer player, play this seed")
                .to(Action::WatchAdvisor),
        ];
        if self.best.is_some() {
            let help = "Watch the best game possible for a player who knew the weather";
            commands.push(
                Binding::new(&[Key::Char('h')])
                    .in_key_bar("hindsight")
                    .on_button("watch best")
                    .in_help(help)
                    .to(Action::WatchHindsight),
            );
        }
        commands.extend(command::scrolling(true, Action::Scroll));
        commands
    }

    fn update(&mut self, action: Action) -> Transition {
        let watch = |reign: Reign, name| {
            Transition::Open(Route::Replay(Recording::Leader { game: reign.into(), name }))
        };
        match action {
            Action::Show(year) => self.show(year),
            Action::Retry => {
                let index = self.year.or(self.review.costliest()).unwrap_or(0);
                let game = self.review.reign.after_years(index).into();
                return Transition::Open(Route::Play(Opening::Retry(game)));
            }
            Action::Share => {
                let review = Box::new(self.review.clone());
                return Transition::Open(Route::ShareCard { review, tags: self.tags });
            }
            Action::WatchAdvisor => return watch(self.review.reign.advisors(), "the advisor"),
            Action::WatchHindsight => {
                return self.best.clone().map_or(Transition::Stay, |best| watch(best, "hindsight"));
            }
            Action::Scroll(step) => {
                if let Some(text) = &mut self.text {
                    text.remarks.state.scroll(step);
                }
            }
        }
        Transition::Stay
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) -> Drawn<Action> {
        let rule = self.text.is_some().then(|| self.heading(is_narrow(area)));
        let usual_rows = match self.year {
            None => OVERVIEW_ROWS,
            Some(_) if self.review.reign.has_works() => YEAR_ROWS_WITH_WORKS,
            Some(_) => YEAR_ROWS_IN_CHACO,
        };
        let (Some(text), Some(rule)) = (&mut self.text, rule) else {
            let waiting = Line::styled(words::WORKING, theme::MUTED).centered();
            frame.render_widget(waiting, area.centered_vertically(Constraint::Length(1)));
            return Drawn::default();
        };
        let summary = Prose::new(&text.summary, inset(area).width);
        let chart =
            LossChart { review: &self.review, rival: self.rival.as_ref(), selected: self.year };
        let table_rows = chart.least_height(inset(area).width);
        // The chart and the remarks each have a rule above them.
        let needed = summary.height() + 1 + table_rows + 1 + usual_rows;
        let bar_rows = area.height.saturating_sub(needed).min(MOST_BAR_ROWS);
        // A stub of a bar between two strips of years could be taken to belong to either.
        let has_two_strips = chart.strip_count(inset(area).width) > 1;
        let has_bars =
            self.review.costliest().is_some() && (!has_two_strips || bar_rows == MOST_BAR_ROWS);
        let bar_rows = if has_bars { bar_rows } else { 0 };
        let rows = [
            Constraint::Length(summary.height()),
            Constraint::Length(1 + bar_rows + table_rows),
            Constraint::Fill(1),
        ];
        let [summary_rows, chart_rows, remark_rows] = area.layout(&Layout::vertical(rows));

        frame.render_widget(&summary, inset(summary_rows));
        let inner =
            framed(&section("Points lost against the best choice"), chart_rows, frame.buffer_mut());
        frame.render_widget(&chart, inner);
        let columns = chart.places(inner);
        let inner = framed(&rule, remark_rows, frame.buffer_mut());
        frame.render_widget(&mut text.remarks, inner);

        // The chart is read a column at a time, so that each mark comes with its year.
        let selected = self.year.and_then(|year| columns.get(year).copied());
        let outline = Outline::of_parts(columns.clone()).with_selected(selected);
        Drawn::new(targets(columns, |year| Action::Show(Some(year))), outline)
            .and(text.remarks.state.drawn().map(Action::Scroll))
    }

    fn header(&self) -> Option<Header> {
        let header = header_saying(&self.review.reign, "review".to_owned());
        Some(Header { is_retry: self.tags.is_retry, ..header })
    }

    fn guide(&self) -> String {
        let reign = &self.review.reign;
        let margin = self.review.margin();
        let particular = if reign.has_works() { HELP_WITH_WORKS } else { HELP_IN_CHACO };
        format!(
            include_str!("../../../../assets/text/help-review.txt"),
            sound = margin,
            slip = 4 * margin,
            mistake = 12 * margin,
            particular = particular,
            game = guide::of(reign),
        )
    }

    fn tick(&mut self) -> Option<Transition> {
        if self.text.is_some() {
            return None;
        }
        if !self.review.step() && !self.rival.as_mut().is_some_and(Review::step) {
            self.show(self.year);
        }
        Some(Transition::Stay)
    }
}
