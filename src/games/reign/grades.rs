//! How a year's grade is shown, during the game and in its review.

use ratatui::prelude::*;

use super::coach::works;
use crate::engine::coach::GradedYear;
use crate::engine::reign::Reign;
use crate::model::review::{Grade, Review};
use crate::ui::theme;
use crate::ui::widgets::Passage;

pub fn style(grade: Grade) -> Style {
    match grade {
        Grade::Inspired => theme::FOCUS,
        Grade::Sound => theme::GROWTH,
        Grade::Slip => theme::HEADING,
        Grade::Mistake | Grade::Blunder => theme::ALARM,
    }
}

/// The grade of a `year` with a work, where 0 is the first, and then the points that its choices
/// lost. That tells nothing about the luck to come.
pub fn sentences(reign: &Reign, year: usize, graded: &GradedYear) -> [String; 2] {
    let grade = match Grade::of(graded, reign.scenario().margin) {
        Grade::Inspired => "sound and inspired",
        grade => grade.phrase(),
    };
    let name = reign.reports()[year].nation.year();
    let works = works::ranking(&graded.ranking, Some(reign.built()[year]));
    let plan = match graded.lost_by_decision {
        0 => String::new(),
        lost => format!(" Your plan lost {lost}."),
    };
    [format!("{name} was {grade}."), format!("In points: {works}{plan}")]
}

/// The sentences about the last year that was played, after its mark. It is `None` until that year
/// has been evaluated.
pub fn of_last_year(review: &Review) -> Option<Passage> {
    let graded = review.years.last().filter(|_| review.is_complete())?;
    let grade = review.grade(graded);
    let [verdict, points] = sentences(&review.reign, review.years.len() - 1, graded);
    let line = Line::from(vec![
        Span::styled(format!("{} {verdict} ", grade.mark()), style(grade)),
        Span::styled(with_points_attached(&points), style(grade).not_bold()),
    ]);
    Some(Passage::styled(&line))
}

/// Keeps each work on the same line as its points, with a no-break space.
pub fn with_points_attached(text: &str) -> String {
    text.replace(" -", "\u{a0}-")
}
