//! The goals that the atlas sets. A row or a column is complete when each of its canyons has three
//! stars.

use std::fmt;

use super::stars::{MOST_STARS, Stars};
use crate::engine::canyon::{Canyon, Land, People};

/// A row of the atlas, or a column.
#[derive(Clone, Copy)]
pub enum Group {
    Land(Land),
    People(People),
}

impl Group {
    pub fn all() -> impl Iterator<Item = Self> {
        Land::ALL.map(Self::Land).into_iter().chain(People::ALL.map(Self::People))
    }

    pub fn is_complete(self, stars: &Stars) -> bool {
        self.unfinished(stars).is_empty()
    }

    fn unfinished(self, stars: &Stars) -> Vec<Canyon> {
        let is_member = |canyon: &Canyon| match self {
            Self::Land(land) => canyon.land == land,
            Self::People(people) => canyon.people == people,
        };
        Canyon::all()
            .filter(is_member)
            .filter(|&canyon| stars.in_canyon(canyon) < MOST_STARS)
            .collect()
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Land(land) => write!(f, "the {}", land.name()),
            Self::People(people) => write!(f, "the {}", people.name()),
        }
    }
}

/// A sentence on what the player is closest to completing.
pub fn nearest(stars: &Stars) -> String {
    let open = Group::all()
        .map(|group| (group, group.unfinished(stars)))
        .filter(|(_, left)| !left.is_empty());
    let missing_stars = |left: &[Canyon]| {
        left.iter().map(|&canyon| MOST_STARS - stars.in_canyon(canyon)).sum::<usize>()
    };
    let Some((group, left)) = open.min_by_key(|(_, left)| (left.len(), missing_stars(left))) else {
        return "You have all 75 stars, and the atlas is complete.".to_owned();
    };
    match left[..] {
        [last] => format!("One more canyon completes {group}: get three stars in {last}."),
        _ if left.len() == Land::ALL.len() => {
            "Get three stars in a canyon to complete it.".to_owned()
        }
        _ => format!("{} more canyons with three stars complete {group}.", left.len()),
    }
}
