//! The review of a finished reign, a year at a time.

use ratatui::prelude::*;

use super::chart::{WorthChart, grade_style};
use super::judgement::Review;
use super::words::{self, Remark};
use crate::engine::reign::Reign;
use crate::games::reign::guide;
use crate::games::reign::words::{describe_year, header};
use crate::games::{Recording, Route, Transition};
use crate::saves::Opening;
use crate::ui::command::{self, Command, bind, unlisted};
use crate::ui::keys::{Key, Step};
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::text::signed;
use crate::ui::theme;
use crate::ui::widgets::{Header, Log, Passage, Prose, framed, inset, section};

const GUIDE: &str = include_str!("../../../../assets/text/help-review.txt");

pub struct ReviewScreen {
    review: Review,
    rival: Option<Review>,
    best: Option<Reign>,
    /// `None` until the player picks a year, or the weighing finds the costliest.
    year: Option<usize>,
    /// On that year. `None` while the years are being weighed.
    remarks: Option<Log>,
}

#[derive(Clone, Copy)]
pub enum Action {
    ShowYear(usize),
    RetryYear(usize),
    WatchAdvisor,
    WatchHindsight,
    Scroll(Step),
}

impl ReviewScreen {
    pub fn new(review: Review, rival: Option<Review>) -> Self {
        Self {
            best: review.reign.rewound(0).best_finish(),
            review,
            rival,
            year: None,
            remarks: None,
        }
    }

    fn is_weighed(&self) -> bool {
        self.review.is_complete() && self.rival.iter().all(Review::is_complete)
    }

    fn show(&mut self, index: usize) {
        self.year = Some(index);
        if !self.is_weighed() {
            return;
        }
        let mut remarks = words::remarks(&self.review, index);
        if let Some(rival) = self.rival.as_ref().filter(|rival| index < rival.years.len()) {
            let moves = describe_year(&rival.reign, index).unwrap_or_default();
            let text = format!("{moves}: skill {}.", signed(rival.years[index].skill));
            remarks.insert(1, Remark { label: "Rival", text });
        }
        let passage = |Remark { label, text }| {
            Passage::plain(text).with_bold_figures().led_by(format!("{label:<8}"), theme::HEADING)
        };
        self.remarks = Some(Log::from_top(remarks.into_iter().map(passage).collect()));
    }

    fn summary(&self) -> Vec<Passage> {
        let sum = format!("{} {}", words::sum(&self.review), words::costliest(&self.review));
        let rival = self
            .rival
            .iter()
            .map(|rival| Passage::new(words::comparison(&self.review, rival), theme::ACCENT));
        [Passage::plain(sum).with_bold_figures()].into_iter().chain(rival).collect()
    }
}

impl Screen for ReviewScreen {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        let index = self.year.unwrap_or(0);
        let last = self.review.reign.years_played() - 1;
        let mut commands = vec![
            bind(&[Key::Right, Key::Tab], "←→", "year", "Go to the next year")
                .to(Action::ShowYear(last.min(index + 1))),
            bind(&[Key::Left, Key::BackTab], "←", "", "Go back a year")
                .to(Action::ShowYear(index.saturating_sub(1))),
            unlisted(&[Key::Home]).to(Action::ShowYear(0)),
            unlisted(&[Key::End]).to(Action::ShowYear(last)),
            bind(
                &[Key::Char('r')],
                "r",
                "retry here",
                "Retry from the year in view, as a new game",
            )
            .to(Action::RetryYear(index)),
            bind(&[Key::Char('a')], "a", "advisor", "Watch the advisor's reign")
                .to(Action::WatchAdvisor),
        ];
        if self.best.is_some() {
            let help = "Watch the best reign of a leader who knew the weather";
            commands
                .push(bind(&[Key::Char('h')], "h", "hindsight", help).to(Action::WatchHindsight));
        }
        commands.extend(command::scrolling("scroll", Action::Scroll));
        commands
    }

    fn update(&mut self, action: Action) -> Transition {
        let watch = |reign: Reign, name| {
            Transition::Open(Route::Replay(Recording::Leader { game: reign.into(), name }))
        };
        match action {
            Action::ShowYear(index) => self.show(index),
            Action::RetryYear(index) => {
                let game = self.review.reign.after_years(index).into();
                return Transition::Open(Route::Play(Opening::Retry(game)));
            }
            Action::WatchAdvisor => return watch(self.review.reign.advisors(), "the advisor"),
            Action::WatchHindsight => {
                return self.best.clone().map_or(Transition::Stay, |best| watch(best, "hindsight"));
            }
            Action::Scroll(step) => {
                if let Some(remarks) = &mut self.remarks {
                    remarks.scroll(step);
                }
            }
        }
        Transition::Stay
    }
    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) {
        let summary =
            self.remarks.is_some().then(|| Prose::new(&self.summary(), inset(area).width));
        let (Some(summary), Some(index), Some(log)) = (summary, self.year, &mut self.remarks)
        else {
            let waiting = Line::styled(words::WEIGHING, theme::MUTED);
            return frame.render_widget(
                waiting.centered(),
                area.centered_vertically(Constraint::Length(1)),
            );
        };
        let remark_rows = (area.height * 2 / 5).min(11);
        let rows = [
            Constraint::Length(summary.height()),
            Constraint::Fill(1),
            Constraint::Length(remark_rows),
        ];
        let [summary_rows, chart, remarks] =
            area.layout(&Layout::vertical(rows).spacing(u16::from(area.height >= 30)));
        frame.render_widget(&summary, inset(summary_rows));

        let legend = Line::from(vec![
            Span::styled(" ─ yours ", theme::FOCUS),
            Span::styled(" ○ luck alone ", theme::HEADING),
        ]);
        let chart = framed(
            &section("Worth of the reign").title(legend.right_aligned()),
            chart,
            frame.buffer_mut(),
        );
        frame.render_widget(WorthChart { review: &self.review, selected: index }, chart);

        let review = &self.review;
        let grade = review.grade(&review.years[index]);
        let grading = Span::styled(
            format!(" {} {} ", grade.mark(), words::grading(review, index)),
            grade_style(grade),
        );
        let best = self
            .best
            .as_ref()
            .and_then(Reign::outcome)
            .map(|best| format!(" hindsight {} ", best.score));
        let block = section(&words::span(review, index))
            .title(grading)
            .title(Line::styled(best.unwrap_or_default(), theme::MUTED).right_aligned());
        let inner = framed(&block, remarks, frame.buffer_mut());
        frame.render_widget(log, inner);
    }

    fn header(&self) -> Option<Header> {
        Some(header(&self.review.reign, "review".to_owned()))
    }

    fn guide(&self) -> String {
        format!("{GUIDE}\n# The game\n{}", guide::of(&self.review.reign))
    }

    fn tick(&mut self) -> Option<Transition> {
        if self.remarks.is_some() {
            return None;
        }
        if !self.review.step() && !self.rival.as_mut().is_some_and(Review::step) {
            self.show(self.year.or(self.review.costliest()).unwrap_or(0));
        }
        Some(Transition::Stay)
    }
}
