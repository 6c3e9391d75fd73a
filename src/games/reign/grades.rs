//! How a year's grade is shown, during the game and in its review.

use ratatui::style::Style;

use crate::engine::reign::Work;
use crate::engine::skill::{Appraisal, Choice};
use crate::games::works::words::noun;
use crate::model::review::Grade;
use crate::ui::text::capitalised;
use crate::ui::theme;

pub fn style(grade: Grade) -> Style {
    match grade {
        Grade::Inspired => theme::FOCUS,
        Grade::Sound => theme::GROWTH,
        Grade::Slip => theme::HEADING,
        Grade::Mistake | Grade::Blunder => theme::ALARM,
    }
}

/// The grade of a year with a work and, unless it was sound, what would have been better. That
/// tells nothing about the luck to come.
pub fn sentence(year: &Appraisal, grade: Grade) -> String {
    // A small loss is exact, because rounding it could make it look like that of a sound year.
    let rounded = |lost: u32| if lost < 100 { lost } else { (lost + 5) / 10 * 10 };
    let [by_work, by_plan] = [year.lost_by_work, year.lost_by_decision].map(rounded);
    let better = match (grade, Choice::ranked(&year.choices)[0].work) {
        (Grade::Inspired, _) => {
            return "An inspired year, which counts as sound.".to_owned();
        }
        (Grade::Sound, _) => return "A sound year: you chose well.".to_owned(),
        _ if by_work == 0 => format!("The suggested plan was about {by_plan} points better."),
        _ if by_plan > 0 => {
            format!("Your work lost about {by_work} points, and your plan {by_plan}.")
        }
        (_, best) => {
            let best = if best == Work::Storey { "the great house" } else { noun(best) };
            format!("{} would have been about {by_work} points better.", capitalised(best))
        }
    };
    format!("{}. {better}", capitalised(grade.phrase()))
}
