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
use crate::ui::widgets::{Prose, Shape};

/// A grade nearly always fits on one line of the first width, on two lines of the second, and on
/// three lines of any other.
const WIDTH_FOR_ONE_LINE: u16 = 112;
const WIDTH_FOR_TWO_LINES: u16 = 56;

pub struct Scorecard {
    /// The last year may not have been evaluated yet.
    pub review: Review,
    pub tags: Tags,
    pub is_touch: bool,
}

impl Scorecard {
    /// The marks, with a dot for each year that has none yet, and then the stars.
    pub fn marks(&self, shape: Shape, width: u16) -> Line<'static> {
        let space = if shape >= Shape::Standard { " " } else { "" };
        let mark =
            |grade: Grade| Span::styled(format!("{space}{}", grade.mark()), grades::style(grade));
        let to_come = format!("{space}·").repeat(YEARS_IN_TERM - self.review.years.len());
        let mut line = Line::from(if space.is_empty() { " " } else { "" });
        line.extend(self.review.grades().map(mark));
        line.push_span(Span::styled(to_come + " ", theme::MUTED));
        let room = usize::from(width).saturating_sub(line.width());
        let stars = self.stars().into_iter().find(|stars| stars.len() < room);
        line.extend(stars.map(|stars| Span::styled(stars + " ", theme::FOCUS)));
        line
    }

    /// Ways to say which stars are within reach, with the longest first.
    fn stars(&self) -> Vec<String> {
        let (none, briefly) = match stars::within_reach(&self.review, self.tags) {
            None => return Vec::new(),
            Some(stars @ 1..) => return vec![format!("{} within reach", count(stars, "star"))],
            Some(0) if self.tags.is_retry => ("No stars in a retry", "No stars in a retry"),
            Some(0) if self.tags.is_advised => ("No stars after advice", "No stars after advice"),
            Some(0) => ("No star within reach", "No star left. g: new game"),
        };
        if self.is_touch {
            return vec![none.to_owned()];
        }
        vec![format!("{none}. Press g for a new game."), briefly.to_owned()]
    }

    /// The rows are kept free before the grade is known, so that nothing moves when it arrives.
    /// Once the next work has been built, the screen needs them for the plans.
    pub fn grade_rows(&self, width: u16) -> u16 {
        let reign = &self.review.reign;
        if !reign.awaits_work() || reign.years_played() == 0 {
            return 0;
        }
        let usual = match width {
            WIDTH_FOR_ONE_LINE.. => 1,
            WIDTH_FOR_TWO_LINES.. => 2,
            _ => 3,
        };
        self.grade(width).height().max(usual)
    }

    pub fn grade(&self, width: u16) -> Prose {
        Prose::new(&grades::of_last_year(&self.review), width)
    }
}
