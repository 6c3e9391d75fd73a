//! What the review of a reign says.

use canyon_arcade::engine::chaco::{Game, Report};

use super::chaco::deeds;
use super::count;
use crate::review::{CostliestYear, Review};

pub const WHO_KNEW: &str = "Hindsight knew the weather; the advisor, like you, did not.";

/// One of the three leaders whom a review compares.
pub struct Leader<'a> {
    pub name: &'static str,
    pub game: Option<&'a Game>,
    pub knew_the_weather: bool,
}

impl Leader<'_> {
    pub fn all(review: &Review) -> [Leader<'_>; 3] {
        [
            Leader { name: "You", game: Some(&review.game), knew_the_weather: false },
            Leader { name: "Advisor", game: Some(&review.advised), knew_the_weather: false },
            Leader { name: "Hindsight", game: review.best(), knew_the_weather: true },
        ]
    }

    pub fn score(&self) -> Option<u32> {
        self.game?.score()
    }

    /// Name, score and verdict, in columns.
    pub fn row(&self) -> String {
        let verdict = match self.game.map(Game::verdict) {
            Some(Some(verdict)) => verdict.to_string(),
            Some(None) => "under way".to_owned(),
            None => "no finish".to_owned(),
        };
        format!("{:<9} {:>5}  {verdict:<9}", self.name, or_dash(self.score()))
    }
}

pub fn or_dash(score: Option<u32>) -> String {
    score.map_or("-".to_owned(), |score| score.to_string())
}

/// Where the player stands against the best.
pub fn standing(review: &Review) -> String {
    let best = review.best().and_then(Game::score);
    match (review.game.score(), best) {
        (_, None) => "This seed has no best: even a leader who knew its luck could not finish the \
                      term with everyone fed."
            .to_owned(),
        (None, Some(best)) => {
            format!("The best that this seed allows with nobody starving is {best}.")
        }
        (Some(_), Some(best)) if review.game.latest_report().ousted => {
            format!("You were ousted, yet this seed allowed a full term and a score of {best}.")
        }
        (Some(score), Some(best)) if score > best => format!(
            "You passed the best by {}: hindsight starves nobody, and you let {} starve.",
            score - best,
            count(review.game.nation().starved(), "person")
        ),
        (Some(score), Some(best)) if score == best => {
            "You matched the best that this seed allows.".to_owned()
        }
        (Some(score), Some(best)) => {
            format!("You reached {}% of the best that this seed allows.", 100 * score / best)
        }
    }
}

/// The costliest year, and what hindsight would have done there. `None` if no year cost anything.
pub fn lesson(review: &Review) -> Option<String> {
    let CostliestYear { index, missed, best_after } = review.costliest_year()?;
    let before = missed.reports()[index].nation;
    let Report { drought, crop_yield, eaten_by_rats, nation: after, .. } =
        missed.reports()[index + 1];
    let fall = match best_after {
        Some(best) => {
            format!("the best within reach fell from {} to {best}", or_dash(missed.score()))
        }
        None => format!(
            "a score of {} was within reach, and then no finish at all",
            or_dash(missed.score())
        ),
    };
    let foresight = match after.years_left() {
        0 => "since only land scores, and every newcomer shares it".to_owned(),
        _ => format!(
            "foreseeing {}{}a yield of {crop_yield} and land going from {} to {}",
            if drought.is_some() { "a drought, " } else { "" },
            if eaten_by_rats > 0 { "rats, " } else { "" },
            before.price(),
            after.price(),
        ),
    };
    Some(format!(
        "Your costliest year was {} to {}: {fall}. You {}. Hindsight would have {}, {foresight}.",
        before.year(),
        after.year(),
        deeds(&review.game.decisions()[index]),
        deeds(&missed.decisions()[index]),
    ))
}
