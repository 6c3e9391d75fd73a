//! What a review says about one year, and the lesson that it draws from the year that lost most.

use crate::engine::coach::{Contest, Fortune, Lesson, Mistake, Reason};
use crate::engine::reign::Move;
use crate::engine::skill::Appraisal;
use crate::games::outliers;
use crate::games::reign::coach::{decision, luck, works};
use crate::games::reign::words;
use crate::games::works::words::noun;
use crate::model::review::{Grade, Review};
use crate::ui::text::{count, signed};

/// The labels of the remarks that give a reason for the work, and for the rest of the year's moves.
const WHY: &str = "Why";
const PLAN: &str = "Plan";

/// A labelled paragraph.
pub struct Remark {
    pub label: &'static str,
    pub text: String,
}

/// The moves, what was better and why, and the luck.
pub fn remarks(review: &Review, year: usize) -> Vec<Remark> {
    let (reign, appraisal) = (&review.reign, &review.years[year]);
    let then = &reign.before_decision(year);
    let mut remarks = Vec::new();
    let mut remark = |label, text| remarks.push(Remark { label, text });
    remark("You", words::describe_year(reign, year).unwrap_or_default() + ".");
    if let Some(&own) = reign.built().get(year) {
        remark("Choices", works::ranking(&appraisal.choices, Some(own)));
    }
    if let Some(contest) = Contest::in_year(reign, year, appraisal) {
        remark(WHY, works::contest(&contest, &reign.reports()[year].nation));
    }
    match (Mistake::in_year(reign, year, appraisal), appraisal.lost_by_decision) {
        (Some(mistake), _) => remark(PLAN, decision::mistake(&mistake, then)),
        (None, 0) => {}
        (None, lost) => remark(
            PLAN,
            format!("Your food, planting and trade lost only {}.", count(lost, "point")),
        ),
    }
    if review.grade(appraisal) == Grade::Inspired {
        remark("Skill", beating_the_advisor(appraisal));
    }
    let fortunes = Fortune::in_year(reign, year, appraisal);
    let mut lines = vec![format!("{}.", count(signed(appraisal.luck), "point"))];
    lines.extend(fortunes.iter().map(|fortune| luck::fortune(fortune, then)));
    if fortunes.is_empty() && appraisal.luck != 0 {
        lines[0] += " No one event made much difference.";
    }
    remark("Luck", lines.join("\n"));
    remarks
}

fn beating_the_advisor(appraisal: &Appraisal) -> String {
    let is_by_the_work = 2 * appraisal.skill_of_work > appraisal.skill;
    let instead = match appraisal.advised_work.filter(|_| is_by_the_work) {
        Some(work) => format!("built {}", noun(work)),
        None => words::describe_move(Move::Decide(appraisal.advised_decision)),
    };
    format!("You gained {} points on the advisor, which would have {instead}.", appraisal.skill)
}

/// The label of the remark that the [`lesson`] repeats, in the costliest year.
pub fn label_of_the_lesson(appraisal: &Appraisal) -> &'static str {
    if appraisal.lost_by_work >= appraisal.lost_by_decision { WHY } else { PLAN }
}

/// The reason why the costliest year lost its points.
pub fn lesson(review: &Review) -> String {
    let reign = &review.reign;
    let found = review
        .costliest()
        .and_then(|year| Some((year, Lesson::of_year(reign, year, &review.years[year])?)));
    let Some((year, Lesson { reason, rule })) = found else {
        return format!(
            "Lesson: none this time. No year lost more than {} points.",
            review.margin()
        );
    };
    let opening = &reign.reports()[year].nation;
    let mut text = match &reason {
        Reason::Work(contest) => format!(
            "You built {}, which was {} points worse than {}.\n{}",
            noun(contest.other.work),
            review.years[year].lost_by_work,
            noun(contest.best.work),
            works::contest(contest, opening)
        ),
        Reason::Decision(mistake) => decision::mistake(mistake, &reign.before_decision(year)),
    };
    if let Some((rule, canyon)) = rule.zip(reign.scenario().canyon()) {
        text += &format!(
            "\n{}. Without that special rule, your choice would have lost less than half as much.",
            outliers::words::rule(rule, canyon)
        );
    }
    let (other_move, also_lost) = match reason {
        Reason::Work(_) => ("plan", review.years[year].lost_by_decision),
        Reason::Decision(_) => ("choice of work", review.years[year].lost_by_work),
    };
    if also_lost > 0 {
        text +=
            &format!("\nYour {other_move} that year lost another {}.", count(also_lost, "point"));
    }
    format!("Lesson from {}: {text}", opening.year())
}
