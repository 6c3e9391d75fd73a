//! The review of a finished reign, a year at a time.

use ratatui::prelude::*;

use super::chart::{WorthChart, grade_style};
use super::judgement::Review;
use super::words::{self, Remark};
use crate::engine::reign::Reign;
use crate::games::reign::guide;
use crate::games::reign::words::{describe_year, header};
use crate::saves::Opening;
use crate::ui::command::{self, bind, unlisted};
use crate::ui::keys::Key;
use crate::ui::screen::{Command, DrawContext, Next, Screen};
use crate::ui::text::signed;
use crate::ui::theme;
use crate::ui::widgets::{Header, Log, Passage, Prose, framed, inset, section};

const GUIDE: &str = include_str!("../../../../assets/text/help-review.txt");

pub struct ReviewScreen {
    review: Review,
    rival: Option<Review>,
    best: Option<Reign>,
    /// `None` while the years are being weighed.
    in_view: Option<YearInView>,
}

struct YearInView {
    index: usize,
    remarks: Log,
}

impl ReviewScreen {
    pub fn of(reign: Reign, rival: Option<Reign>) -> Self {
        Self::new(Review::begin(reign), rival.map(Review::begin))
    }

    pub fn new(review: Review, rival: Option<Review>) -> Self {
        Self { best: review.reign.rewound(0).best_finish(), review, rival, in_view: None }
    }

    fn show(&mut self, index: usize) {
        let mut remarks = words::remarks(&self.review, index);
        if let Some(rival) = self.rival.as_ref().filter(|rival| index < rival.years.len()) {
            let moves = describe_year(&rival.reign, index).unwrap_or_default();
            let text = format!("{moves}: skill {}.", signed(rival.years[index].skill));
            remarks.insert(1, Remark { label: "Rival", text });
        }
        let passage = |Remark { label, text }| {
            Passage::plain(text).with_bold_figures().led_by(format!("{label:<8}"), theme::HEADING)
        };
        self.in_view = Some(YearInView {
            index,
            remarks: Log::from_top(remarks.into_iter().map(passage).collect()),
        });
    }

    /// A key pressed early waits for the last few years.
    fn year(&mut self) -> usize {
        self.finish_ticking();
        self.in_view.as_ref().map_or(0, |year| year.index)
    }

    fn go(&mut self, to: fn(usize) -> usize) {
        let index = to(self.year());
        self.show(index.min(self.review.years.len() - 1));
    }

    fn retry(&mut self) -> Next {
        let year = self.year();
        Next::Play(Opening::Retry(self.review.reign.after_years(year).into()))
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
    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) {
        let summary =
            self.in_view.is_some().then(|| Prose::new(&self.summary(), inset(area).width));
        let Some((summary, in_view)) = summary.zip(self.in_view.as_mut()) else {
            let waiting =
                Line::styled("Playing each year through a thousand futures…", theme::MUTED);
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
        frame.render_widget(WorthChart { review: &self.review, selected: in_view.index }, chart);

        let (review, index) = (&self.review, in_view.index);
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
        frame.render_widget(&mut in_view.remarks, inner);
    }

    fn commands(&self) -> Vec<Command> {
        let mut commands = vec![
            bind(&[Key::Right, Key::Tab], "←→", "year", "Go to the next year")
                .to(|this: &mut Self| this.go(|year| year + 1)),
            bind(&[Key::Left, Key::BackTab], "←", "", "Go back a year")
                .to(|this: &mut Self| this.go(|year| year.saturating_sub(1))),
            unlisted(&[Key::Home]).to(|this: &mut Self| this.go(|_| 0)),
            unlisted(&[Key::End]).to(|this: &mut Self| this.go(|_| usize::MAX)),
            bind(
                &[Key::Char('r')],
                "r",
                "retry here",
                "Retry from the year in view, as a new game",
            )
            .to(Self::retry),
            bind(&[Key::Char('a')], "a", "advisor", "Watch the advisor's reign").to(
                |this: &mut Self| Next::Watch {
                    game: this.review.reign.advisors().into(),
                    whose: "the advisor",
                },
            ),
        ];
        commands.extend(self.best.clone().map(|best| {
            bind(
                &[Key::Char('h')],
                "h",
                "hindsight",
                "Watch the best reign of a leader who knew the weather",
            )
            .leads_to(Next::Watch { game: best.into(), whose: "hindsight" })
        }));
        commands.extend(command::scrolling("scroll", |this: &mut Self, step| {
            this.in_view.iter_mut().for_each(|year| year.remarks.scroll(step));
        }));
        commands
    }

    fn header(&self) -> Option<Header> {
        Some(header(&self.review.reign, "review".to_owned()))
    }

    fn guide(&self) -> String {
        format!("{GUIDE}\n# The game\n{}", guide::of(&self.review.reign))
    }

    fn tick(&mut self) -> bool {
        if self.in_view.is_some() {
            return false;
        }
        if !self.review.step() && !self.rival.as_mut().is_some_and(Review::step) {
            self.show(self.review.costliest().unwrap_or(0));
        }
        true
    }
}
