//! What a review says of a whole reign.

use std::cmp::Ordering;

use crate::engine::reign::Reign;
use crate::model::review::Review;
use crate::ui::text::{count, signed};

pub const WORKING: &str = "Working out the review…";
pub const SKILL_NOTE: &str = "Skill is measured against the advisor, a simple computer player.";

/// The score as one sum: a typical score, the player's choices, and luck.
pub fn sum(review: &Review) -> String {
    let (par, skill, luck) = (review.par(), review.skill(), review.luck());
    let typical = if review.reign.is_fair() {
        "A typical score"
    } else {
        "Over all seeds, even those with several droughts, a typical score"
    };
    let choices = match skill {
        0.. => format!("added {}", count(skill, "point")),
        _ => format!("cost {}", count(-skill, "point")),
    };
    let chance = match luck {
        0 => "Luck played no part".to_owned(),
        1.. => format!("Luck added {luck}"),
        _ => format!("Luck cost {}", -luck),
    };
    let total = if review.reign.outcome().is_some() {
        "That makes"
    } else {
        "So your likely final score is"
    };
    format!(
        "{typical} is {par}. Against the advisor, a simple computer player, your choices (skill) {choices}. {chance}. {total} {}.",
        par + skill + luck
    )
}

/// Compares the scores of two reigns on one seed, and then their skills.
pub fn comparison(own: &Review, rival: &Review) -> String {
    let (own_skill, rivals_skill) = (own.skill(), rival.skill());
    format!(
        "{} Skill {} to {}: {}.",
        comparison_of_scores(own, rival),
        signed(own_skill),
        signed(rivals_skill),
        winner(own_skill.cmp(&rivals_skill)),
    )
}

pub fn comparison_of_scores(own: &Review, rival: &Review) -> String {
    let [own, rivals] = [own, rival].map(|review| review.reign.score().unwrap_or(0));
    format!("Score {own} to {rivals}: {}.", winner(own.cmp(&rivals)))
}

fn winner(own_to_rivals: Ordering) -> &'static str {
    match own_to_rivals {
        Ordering::Greater => "you win",
        Ordering::Equal => "a tie",
        Ordering::Less => "your rival wins",
    }
}

pub fn costliest(review: &Review) -> String {
    match review.costliest() {
        Some(year) => format!("Your costliest year was {}.", span(review, year)),
        None => "You made no mistake.".to_owned(),
    }
}

/// Names a year by its start and its end, as in "1003 to 1004".
pub fn span(review: &Review, year: usize) -> String {
    let first = review.reign.reports()[year].nation.year();
    format!("{first} to {}", first + 1)
}

/// A year's grade and loss, as in "a slip, lost 11".
pub fn grading(review: &Review, year: usize) -> String {
    let graded = &review.years[year];
    format!("{}, lost {}", review.grade(graded).phrase(), graded.lost())
}

/// Compares the player's score with the `best` game for somebody who knew the weather. Only Chaco
/// Canyon has such a game.
pub fn hindsight(reign: &Reign, best: Option<&Reign>) -> String {
    match (reign.score(), best.and_then(Reign::score)) {
        (_, None) => "This seed has no best score. Even a player who knew its weather in advance would be ousted, or would have to let people starve.".to_owned(),
        (score, Some(best)) => {
            let hindsight = format!("With hindsight, a player who knew this seed's weather in advance could score {best} without starving anyone.");
            match score {
                Some(score) if score > best => format!("{hindsight} You scored {} more, but you let {} starve.", score - best, count(reign.nation().starved(), "person")),
                Some(score) if score == best => format!("{hindsight} You matched that."),
                _ => hindsight,
            }
        }
    }
}
