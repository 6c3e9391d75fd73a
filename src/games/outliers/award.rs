//! What a finished game of Outliers earned, and what it would have taken to earn more.

use super::goals::{self, Group};
use super::stars::{self, MOST_STARS, SOUND_FOR_STAR, Stars};
use super::words;
use crate::engine::canyon::Canyon;
use crate::games::rulebook;
use crate::model::review::{Grade, Review};
use crate::saves::Tags;
use crate::ui::text::count;

const ORDINALS: [&str; MOST_STARS] = ["first", "second", "third"];

pub struct Award {
    pub stars: usize,
    /// Whether this game earned the last of the atlas's stars.
    pub is_finale: bool,
    pub headline: String,
    /// What cost the next star, or why the game could earn none. It is empty after three stars.
    pub shortfall: String,
    /// What this game did for the atlas.
    pub progress: String,
    /// The next canyon that still needs stars.
    pub next: Option<Canyon>,
}

impl Award {
    /// `before` is the atlas without this game, and `after` is the atlas as it is now.
    pub fn new(review: &Review, canyon: Canyon, tags: Tags, before: &Stars, after: &Stars) -> Self {
        let stars = stars::of_finished(review, tags);
        let is_new = after.in_canyon(canyon) > before.in_canyon(canyon);
        let is_finale = is_new && after.next_needing_stars(canyon).is_none();
        let years = rulebook::earlier_grading(review, tags).unwrap_or_else(|| match stars {
            MOST_STARS => "You chose well in every year.".to_owned(),
            _ => rulebook::sound_years(review),
        });
        let headline = match stars {
            _ if is_finale => {
                "ALL 75 STARS! You have mastered every land and every people.".to_owned()
            }
            0 => format!("No stars. {years}"),
            1 => format!("One star! {years}"),
            2 => format!("Two stars! {years}"),
            _ => format!("Three stars! {years}"),
        };
        let completed: Vec<_> = Group::all()
            .filter(|group| group.is_complete(after) && !group.is_complete(before))
            .map(|group| group.to_string())
            .collect();
        let progress = if is_finale {
            "The atlas is complete. Every canyon will tell stories of you.".to_owned()
        } else if !completed.is_empty() {
            format!("That completes {}! You now have {}.", completed.join(" and "), after.total())
        } else if stars > after.in_canyon(canyon) {
            "This game is not among your saves, so the atlas does not count it.".to_owned()
        } else if is_new {
            format!("You now have {}.\n{}", after.total(), goals::nearest(after))
        } else if after.in_canyon(canyon) > 0 {
            format!(
                "Your best here is still {}. You have {}.",
                count(after.in_canyon(canyon), "star"),
                after.total()
            )
        } else {
            format!("You have {}.", after.total())
        };
        Self {
            stars,
            is_finale,
            headline,
            shortfall: shortfall(review, tags, stars),
            progress,
            next: after.next_needing_stars(canyon),
        }
    }
}

fn shortfall(review: &Review, tags: Tags, stars: usize) -> String {
    if let Some(why) = words::no_stars(tags) {
        return why.to_owned();
    }
    let Some(&needed) = SOUND_FOR_STAR.get(stars) else { return String::new() };
    let first = if stars == 0 {
        format!("The first star takes {needed} sound years. ")
    } else {
        String::new()
    };
    // If an earlier release counted the sound years, today's grades cannot say which year fell short.
    if review.sound() + 1 < needed || rulebook::earlier_grading(review, tags).is_some() {
        return first.trim_end().to_owned();
    }
    let years = review.reign.reports().iter().zip(&review.years);
    let faulty = years.filter(|(_, year)| review.grade(year) > Grade::Sound);
    let ordinal = ORDINALS[stars];
    match faulty.min_by_key(|(_, year)| year.lost()) {
        Some((report, year)) => format!(
            "{first}The year {} cost you the {ordinal} star: your choices in it lost {} points.",
            report.nation.year(),
            year.lost()
        ),
        None => format!("{first}Being ousted cost you the {ordinal} star."),
    }
}
