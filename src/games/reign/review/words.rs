//! What a review says of a whole reign.

use std::cmp::Ordering;

use crate::engine::reign::Reign;
use crate::model::review::Review;
use crate::ui::text::{count, signed};

pub const WEIGHING: &str = "Playing each year through a thousand futures…";

/// What a player can use: the sound years, and the score beside the advisor's on the same seed.
pub fn headline(review: &Review) -> String {
    let sound = format!("{} of {} sound.", review.sound(), count(review.years.len(), "year"));
    let advisors = review.reign.advisors().score().unwrap_or(0);
    match review.reign.score() {
        Some(score) => format!("{sound} Score {score}; the advisor's is {advisors}."),
        None => sound,
    }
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
        "{seed} gives {par} points. Luck {}, and your decisions {}. {total} {}.",
        gave(luck),
        gave(skill),
        par + luck + skill,
    )
}

pub fn short_sum(review: &Review) -> String {
    format!(
        "Usual score {}, luck {}, skill {}.",
        review.par(),
        signed(review.luck()),
        signed(review.skill()),
    )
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

/// "a slip, lost 11".
pub fn grading(review: &Review, year: usize) -> String {
    let appraisal = &review.years[year];
    format!("{}, lost {}", review.grade(appraisal).phrase(), appraisal.lost())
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
