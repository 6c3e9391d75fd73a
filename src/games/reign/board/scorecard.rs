//! How the player is doing in a game with works: a mark for each year, the stars that are within
//! reach, and the last year's grade.

use ratatui::prelude::*;

use crate::engine::reign::YEARS_IN_TERM;
use crate::games::outliers::stars;
use crate::games::reign::grades;
use crate::model::review::{Grade, Review};
use crate::saves::Tags;
use crate::ui::text::count;
use crate::ui::theme;
use crate::ui::widgets::{Passage, Prose, Shape};

/// The longest grade fits on one line of this width, and on two lines of any other.
const WIDTH_FOR_ONE_LINE: u16 = 72;

pub struct Scorecard {
    /// The last year may not have been evaluated yet.
    pub review: Review,
    pub tags: Tags,
}

impl Scorecard {
    /// The marks, with a dot for each year that has none yet, and then the stars.
    pub fn marks(&self, shape: Shape) -> Line<'static> {
        let space = if shape >= Shape::Standard { " " } else { "" };
        let mark =
            |grade: Grade| Span::styled(format!("{space}{}", grade.mark()), grades::style(grade));
        let to_come = format!("{space}·").repeat(YEARS_IN_TERM - self.review.years.len());
        let mut line = Line::from(if space.is_empty() { " " } else { "" });
        line.extend(self.review.grades().map(mark));
        line.push_span(Span::styled(to_come + " ", theme::MUTED));
        line.extend(self.stars().map(|stars| Span::styled(stars + " ", theme::FOCUS)));
        line
    }

    fn stars(&self) -> Option<String> {
        self.review.reign.scenario().canyon()?;
        let years_to_come = (YEARS_IN_TERM - self.review.years.len()) as u32;
        Some(match stars::earned(self.review.sound() + years_to_come, self.tags) {
            _ if self.tags.is_retry => "No stars in a retry".to_owned(),
            _ if self.tags.is_advised => "No stars after advice".to_owned(),
            0 => "No star within reach".to_owned(),
            stars => format!("{} within reach", count(stars, "star")),
        })
    }

    /// The rows are kept free before the grade is known, so that nothing moves when it arrives.
    /// Once the next work has been built, the screen needs them for the plans.
    pub fn grade_rows(&self, width: u16) -> u16 {
        let reign = &self.review.reign;
        match (reign.awaits_work() && reign.years_played() > 0, width >= WIDTH_FOR_ONE_LINE) {
            (false, _) => 0,
            (true, true) => 1,
            (true, false) => 2,
        }
    }

    pub fn grade(&self, width: u16) -> Prose {
        let review = &self.review;
        let passage = review.years.last().filter(|_| review.is_complete()).map(|year| {
            let grade = review.grade(year);
            let line = format!("{} {}", grade.mark(), grades::sentence(year, grade));
            Passage::new(line, grades::style(grade))
        });
        Prose::new(&passage, width)
    }
}
