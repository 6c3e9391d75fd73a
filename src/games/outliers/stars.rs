//! How far the player has come in each canyon.

use crate::engine::canyon::{Canyon, Land, People};
use crate::engine::kind::Kind;
use crate::engine::reign::YEARS_IN_TERM;
use crate::model::review::Review;
use crate::saves::{Entry, Records, Tags};
use crate::ui::text::count;

/// How many sound years each star needs.
pub const SOUND_FOR_STAR: [u32; MOST_STARS] = [8, 9, 10];
pub const MOST_STARS: usize = 3;

/// The stars that one game earns with so many `sound` years.
pub fn earned(sound: u32, tags: Tags) -> usize {
    if tags.is_retry || tags.is_advised {
        0
    } else {
        SOUND_FOR_STAR.iter().filter(|&&needed| sound >= needed).count()
    }
}

/// The stars of a finished game. A saved game keeps those that it was saved with.
pub fn of_finished(review: &Review, tags: Tags) -> usize {
    earned(tags.sound.unwrap_or_else(|| review.sound()), tags)
}

/// The stars that a game under way would earn if every year that has no grade yet were sound. It is
/// `None` outside Outliers.
pub fn within_reach(review: &Review, tags: Tags) -> Option<usize> {
    review.reign.scenario().canyon()?;
    let years_to_come = (YEARS_IN_TERM - review.years.len()) as u32;
    Some(earned(review.sound() + years_to_come, tags))
}

/// Draws a number of stars as text, such as "★★·" for two.
pub fn marks(stars: usize) -> String {
    "★".repeat(stars) + &"·".repeat(MOST_STARS - stars)
}

pub struct Stars {
    /// The most sound years in one game, for each canyon by its number. It is `None` until a game
    /// that counts has been finished there. Retries and games with advice do not count.
    most_sound: Vec<Option<u32>>,
}

impl Stars {
    pub fn of<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        let records = Records::of(Kind::Outliers, entries);
        Self {
            most_sound: Canyon::all().map(|canyon| records.most_sound(canyon.scenario())).collect(),
        }
    }

    pub fn most_sound(&self, canyon: Canyon) -> Option<u32> {
        self.most_sound[canyon.number()]
    }

    pub fn in_canyon(&self, canyon: Canyon) -> usize {
        earned(self.most_sound(canyon).unwrap_or(0), Tags::default())
    }

    /// The first canyon that has no result yet, or else the one with the worst result.
    pub fn next_canyon(&self) -> Canyon {
        Canyon::all().min_by_key(|&canyon| self.most_sound(canyon)).expect("there are canyons")
    }

    /// The first canyon after `current` that lacks a star, going round to `current` itself.
    pub fn next_needing_stars(&self, current: Canyon) -> Option<Canyon> {
        let mut others = (1..=Canyon::COUNT)
            .map(|step| Canyon::numbered((current.number() + step) % Canyon::COUNT));
        others.find(|&canyon| self.in_canyon(canyon) < MOST_STARS)
    }

    /// The total in words, such as "7 of 75 stars".
    pub fn total(&self) -> String {
        let earned: usize = Canyon::all().map(|canyon| self.in_canyon(canyon)).sum();
        format!("{earned} of {} stars", MOST_STARS * Canyon::COUNT)
    }

    /// The atlas as text, for plain mode.
    pub fn listed(&self) -> String {
        let line = |land: Land| {
            let cells = People::ALL.map(|people| {
                let canyon = Canyon { land, people };
                match self.most_sound(canyon) {
                    Some(sound) => format!(
                        "{} {} ({sound} sound years)",
                        people.name(),
                        count(self.in_canyon(canyon), "star")
                    ),
                    None => format!("{} new", people.name()),
                }
            });
            format!(" - {}: {}.", land.name(), cells.join(", "))
        };
        format!("The atlas has {}.\n{}", self.total(), Land::ALL.map(line).join("\n"))
    }
}
