//! Sentences about the rules that all three ten-year games share.

pub mod fairness;
pub mod marks;

use crate::engine::reign::{FOOD_PER_PERSON, Figures, SEED_PER_ACRE, Scenario};
use crate::model::review::Review;
use crate::saves::Tags;
use crate::ui::text::count;

pub fn verdicts(scenario: &Scenario) -> String {
    let revered = marks::threshold(scenario, |thresholds| thresholds.revered);
    let respected = marks::threshold(scenario, |thresholds| thresholds.respected);
    let tolerated = marks::threshold(scenario, |thresholds| thresholds.tolerated);
    format!(
        "You are tolerated if you score {tolerated}, respected at {respected}, and revered at {revered} if nobody starved."
    )
}

pub fn sound_years(review: &Review) -> String {
    format!("You chose well in {} of {}.", review.sound(), count(review.years.len(), "year"))
}

/// Says so if a game was saved with another number of sound years than its review now counts.
pub fn earlier_grading(review: &Review, tags: Tags) -> Option<String> {
    let years = count(tags.sound.filter(|&saved| saved != review.sound())?, "sound year");
    Some(format!("This game was graded by an earlier version, which counted {years}."))
}

/// The rules that every reign has, as a list.
pub fn a_year(figures: &Figures) -> String {
    let marked = |of: fn(&Figures) -> u32| marks::figure(figures, of);
    let rats = match figures.weather.rats_percent {
        0 => "No* rats come.".to_owned(),
        _ => format!(
            "Rats eat {}% to {}% of the stores, {}.",
            figures.weather.percent_eaten.least,
            figures.weather.percent_eaten.most,
            marks::figure(figures, how_often)
        ),
    };
    format!(
        include_str!("../../../assets/text/help-year.txt"),
        food = FOOD_PER_PERSON,
        acres = marked(|figures| figures.acres_per_person),
        seed = SEED_PER_ACRE,
        least_yield = marked(|figures| figures.weather.yields.least),
        most_yield = marked(|figures| figures.weather.yields.most),
        least_price = marked(|figures| figures.weather.prices.least),
        most_price = marked(|figures| figures.weather.prices.most),
        rats = rats,
        most_lost = figures.ousting.most_percent_lost,
        fewest = figures.ousting.fewest_people,
    )
}

/// Says how often rats come, as in "every year".
pub fn how_often(figures: &Figures) -> String {
    match figures.weather.rats_percent {
        100 => "every year".to_owned(),
        50 => "in half of all years".to_owned(),
        percent => format!("in {percent}% of years"),
    }
}
