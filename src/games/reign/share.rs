//! The share card, which gives away no weather and no moves.

use super::words;
use crate::engine::reign::{Reign, Rules, Variant};
use crate::games::outliers::stars;
use crate::model::deal;
use crate::model::review::Review;
use crate::saves::Tags;
use crate::ui::text::signed;

/// The card's text. Its last line starts the same seed: it is the `link` if there is one, and
/// otherwise a command.
pub fn card(review: &Review, tags: Tags, link: Option<String>) -> String {
    let reign = &review.reign;
    let marks: String = review.grades().map(|grade| grade.emoji()).collect();
    let advised = if tags.is_advised { ", advised" } else { "" };
    let retry = if tags.is_retry { ", retry" } else { "" };
    let streak = tags.streak.map_or(String::new(), |days| format!(", streak {days}"));
    let stars = reign.scenario().canyon().map(|_| match stars::of_finished(review, tags) {
        0 => ": no stars".to_owned(),
        earned => format!(": {} {earned} of {} stars", "⭐".repeat(earned), stars::MOST_STARS),
    });
    format!(
        "{}, {}{}\n{}, skill {}{advised}{retry}{streak}\n{marks}\n{}",
        reign.kind().title(),
        words::setting(reign),
        stars.unwrap_or_default(),
        words::result(reign),
        signed(review.skill()),
        link.unwrap_or_else(|| command(reign)),
    )
}

fn command(reign: &Reign) -> String {
    let flags = match (deal::date_of(reign), reign.scenario().variant) {
        (Some(date), _) => format!("--daily={date}"),
        (None, Variant::Only | Variant::Rules(Rules::Standard)) => {
            format!("--seed {}", reign.seed())
        }
        (None, Variant::Rules(rules)) => format!("--seed {} --rules {rules}", reign.seed()),
        (None, Variant::Canyon(canyon)) => format!("--canyon {canyon} --seed {}", reign.seed()),
    };
    format!("canyon {} {flags}", reign.kind().name())
}
