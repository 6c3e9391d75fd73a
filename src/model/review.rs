//! A review evaluates each year of a reign, and gives it a grade.

use std::cmp::Reverse;

use crate::engine::coach::GradedYear;
use crate::engine::planner::Planner;
use crate::engine::reign::Reign;
use crate::model::parallel;

#[derive(Clone)]
pub struct Review {
    pub reign: Reign,
    /// The years that have been evaluated so far, starting from the first.
    pub years: Vec<GradedYear>,
}

/// How well a finished reign was played.
#[derive(Clone, Copy)]
pub struct Rating {
    pub skill: i32,
    /// The number of sound or inspired years.
    pub sound: u32,
}

/// The grades are in order from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Inspired,
    Sound,
    Slip,
    Mistake,
    Blunder,
}

impl Review {
    /// A review with no year evaluated yet, for a screen that evaluates them between keys.
    pub fn begin(reign: Reign) -> Self {
        Self { reign, years: Vec::new() }
    }

    pub fn of(reign: &Reign) -> Self {
        Self::begin(reign.clone()).finished()
    }

    /// Evaluates all the years that are left, on every core.
    pub fn finished(mut self) -> Self {
        let left: Vec<_> = (self.years.len()..self.reign.years_played()).collect();
        let years: Vec<_> =
            parallel::map(&left, |&year| GradedYear::of(&self.reign, year)).flatten().collect();
        self.years.extend(years);
        self
    }

    /// Does one short piece of the work: some of the planner's table, or else one more year. Returns
    /// `false` if no year was left.
    pub fn step(&mut self) -> bool {
        if self.is_complete() {
            return false;
        }
        if !Planner::prepare_for(&self.reign) {
            self.years.extend(GradedYear::of(&self.reign, self.years.len()));
        }
        true
    }

    pub fn is_complete(&self) -> bool {
        self.years.len() == self.reign.years_played()
    }

    pub fn par(&self) -> i32 {
        self.years
            .first()
            .map_or_else(|| self.reign.rewound(0).worth(), |first| first.appraisal.before)
    }

    pub fn skill(&self) -> i32 {
        self.years.iter().map(|year| year.appraisal.skill).sum()
    }

    pub fn luck(&self) -> i32 {
        self.years.iter().map(|year| year.appraisal.luck).sum()
    }

    pub fn margin(&self) -> i32 {
        self.reign.scenario().margin
    }

    pub fn grades(&self) -> impl Iterator<Item = Grade> {
        self.years.iter().map(|year| self.grade(year))
    }

    pub fn grade(&self, year: &GradedYear) -> Grade {
        Grade::of(year, self.margin())
    }

    /// How many years were sound or inspired.
    pub fn sound(&self) -> u32 {
        self.grades().filter(|&grade| grade <= Grade::Sound).count() as u32
    }

    /// What is saved with a finished reign.
    pub fn rating(&self) -> Rating {
        Rating { skill: self.skill(), sound: self.sound() }
    }

    /// The year that lost most, where 0 is the first. `None` if every one was sound.
    pub fn costliest(&self) -> Option<usize> {
        let faulty =
            self.years.iter().enumerate().filter(|(_, year)| self.grade(year) > Grade::Sound);
        faulty.min_by_key(|(_, year)| Reverse(year.lost())).map(|(index, _)| index)
    }
}

impl Grade {
    /// `margin` is the most points that a sound year may lose.
    pub fn of(year: &GradedYear, margin: i32) -> Self {
        let lost = year.lost().cast_signed();
        if lost > 12 * margin {
            Self::Blunder
        } else if lost > 4 * margin {
            Self::Mistake
        } else if lost > margin {
            Self::Slip
        } else if year.appraisal.skill > margin {
            Self::Inspired
        } else {
            Self::Sound
        }
    }

    /// The grade's name in JSON.
    pub fn name(self) -> &'static str {
        ["inspired", "sound", "slip", "mistake", "blunder"][self as usize]
    }

    /// The grade's name in a sentence.
    pub fn phrase(self) -> &'static str {
        ["inspired", "sound", "a slip", "a mistake", "a blunder"][self as usize]
    }

    pub fn mark(self) -> char {
        ['▲', '●', '◆', '■', '✗'][self as usize]
    }

    /// The grade's mark on a share card. Emoji keep their colours when the card is pasted.
    pub fn emoji(self) -> char {
        ['💡', '🟢', '🔶', '🟥', '❌'][self as usize]
    }
}
