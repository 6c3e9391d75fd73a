//! What a review says.

use std::cmp::Ordering;

use super::judgement::Review;
use crate::engine::reign::{Move, Reign, Report};
use crate::engine::skill::{Cause, Choice};
use crate::games::reign::{advice, words};
use crate::ui::text::{count, signed};

pub const WEIGHING: &str = "Playing each year through a thousand futures…";

/// A labelled paragraph on one year.
pub struct Remark {
    pub label: &'static str,
    pub text: String,
}

/// Par, luck and skill, for somebody who has never heard of them.
pub fn sum(review: &Review) -> String {
    let gave = |points: i32| match points {
        0 => "neither gave nor took any".to_owned(),
        1.. => format!("gave you {points}"),
        _ => format!("took {}", -points),
    };
    let (par, luck, skill) = (review.par(), review.luck(), review.skill());
    let seed = if review.reign.is_fair() {
        "An ordinary seed"
    } else {
        "With no limit on droughts, an ordinary seed"
    };
    let total = if review.reign.outcome().is_some() {
        "That makes"
    } else {
        "So far your likely final score is"
    };
    format!(
        "{seed} gives {par} points. Luck {}, and your decisions {}. {total} {}.{}",
        gave(luck),
        gave(skill),
        par + luck + skill,
        against_the_advisor(review),
    )
}

pub fn short_sum(review: &Review) -> String {
    format!(
        "Usual score {}, luck {}, skill {}.{}",
        review.par(),
        signed(review.luck()),
        signed(review.skill()),
        against_the_advisor(review)
    )
}

fn against_the_advisor(review: &Review) -> &'static str {
    match review.skill() {
        _ if review.years.is_empty() => "",
        skill if skill > review.margin() => " You beat the advisor!",
        skill if skill >= -review.margin() => " You matched the advisor.",
        _ => "",
    }
}

pub fn comparison(own: &Review, rival: &Review) -> String {
    let score = |review: &Review| review.reign.score().unwrap_or(0);
    let result = |ordering| match ordering {
        Ordering::Greater => "you win",
        Ordering::Equal => "a tie",
        Ordering::Less => "your rival wins",
    };
    format!(
        "Score {} to {}: {}. Skill {} to {}: {}.",
        score(own),
        score(rival),
        result(score(own).cmp(&score(rival))),
        signed(own.skill()),
        signed(rival.skill()),
        result(own.skill().cmp(&rival.skill())),
    )
}

pub fn costliest(review: &Review) -> String {
    match review.costliest() {
        Some(year) => format!("Your costliest year was {}.", span(review, year)),
        None => "You made no mistake.".to_owned(),
    }
}

/// "1003 to 1004".
pub fn span(review: &Review, year: usize) -> String {
    let first = review.reign.reports()[year].nation.year();
    format!("{first} to {}", first + 1)
}

/// "a slip, skill -11".
pub fn grading(review: &Review, year: usize) -> String {
    let appraisal = &review.years[year];
    format!("{}, skill {}", review.grade(appraisal).name(), signed(appraisal.skill))
}

/// The moves, the advisor's and why, and the luck.
pub fn remarks(review: &Review, year: usize) -> Vec<Remark> {
    let (reign, appraisal) = (&review.reign, &review.years[year]);
    let remark = |label, text| Remark { label, text };
    let mut remarks =
        vec![remark("You", words::describe_year(reign, year).unwrap_or_default() + ".")];
    if !appraisal.choices.is_empty() {
        remarks.push(remark("Choices", choices(review, &appraisal.choices)));
    }
    let moves = reign.after_years(year).moves()..reign.after_years(year + 1).moves();
    let mut advice: Vec<_> = moves.filter_map(|moves| disagreement(reign, moves)).collect();
    if advice.is_empty() {
        advice.push("would have done the same.".to_owned());
    }
    remarks.extend(advice.into_iter().map(|text| remark("Advisor", text)));
    let luck = match appraisal.luck {
        0 => "played no part.".to_owned(),
        luck => format!("{luck:+}, mainly {}.", cause(appraisal.cause, &reign.reports()[year..])),
    };
    remarks.push(remark("Luck", luck));
    remarks
}

/// What the advisor would have done after so many `moves`, if that is not what was done.
fn disagreement(reign: &Reign, moves: usize) -> Option<String> {
    let then = reign.rewound(moves);
    let advised: Move =
        Some(then.advice()).filter(|&advised| Some(advised) != reign.move_after(moves))?;
    Some(format!("would have {}. {}", words::describe_move(advised), advice::reasons(&then)))
}

/// Each beside the best, rounded to what the measure can tell.
fn choices(review: &Review, choices: &[Choice]) -> String {
    let mut choices = choices.to_vec();
    choices.sort_by_key(|choice| -choice.worth);
    let (best, margin) = (choices[0].worth, review.margin());
    let rounded = |points: i32| (points + margin / 2) / margin * margin;
    let worth = |choice: &Choice| {
        format!("{} {}", choice.work, rounded(best) - rounded(best - choice.worth))
    };
    choices.iter().map(worth).collect::<Vec<_>>().join(", ") + "."
}

/// `reports` begin with the one that opened the year.
fn cause(cause: Cause, reports: &[Report]) -> String {
    let report = &reports[1];
    match cause {
        Cause::Drought if report.drought.is_some() => "the drought".to_owned(),
        Cause::Drought => "that no drought came".to_owned(),
        Cause::Harvest => format!("a yield of {}", report.crop_yield),
        Cause::Rats if report.eaten_by_rats > 0 => {
            format!("rats, which ate {}", report.eaten_by_rats)
        }
        Cause::Rats => "that no rats came".to_owned(),
        Cause::Price => format!("the new price of land, {}", report.nation.price()),
        Cause::Newcomers => count(report.immigrants, "newcomer"),
        Cause::Offer => "the works on offer".to_owned(),
    }
}

/// Where the player stands against hindsight's `best`, which only Chaco Canyon has.
pub fn hindsight(reign: &Reign, best: Option<&Reign>) -> String {
    match (reign.score(), best.and_then(Reign::score)) {
        (_, None) => "This seed has no best: even a leader who knew its luck could not finish the \
                      term with everyone fed."
            .to_owned(),
        (None, Some(best)) => {
            format!("The best that this seed allows with nobody starving is {best}.")
        }
        (Some(_), Some(best)) if reign.latest_report().ousted => {
            format!("You were ousted, yet this seed allowed a full term and a score of {best}.")
        }
        (Some(score), Some(best)) if score > best => format!(
            "You passed the best by {}: hindsight starves nobody, and you let {} starve.",
            score - best,
            count(reign.nation().starved(), "person")
        ),
        (Some(score), Some(best)) if score == best => {
            "You matched the best that this seed allows.".to_owned()
        }
        (Some(score), Some(best)) => {
            format!("You reached {}% of the best that this seed allows.", 100 * score / best)
        }
    }
}
