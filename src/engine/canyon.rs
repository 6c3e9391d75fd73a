//! The names of the 25 canyons of Outliers. Each canyon is a land together with a people.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Land {
    River,
    Wash,
    Woods,
    Mesa,
    Gorge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum People {
    Traders,
    Masons,
    Artisans,
    Pilgrims,
    Herders,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Canyon {
    pub land: Land,
    pub people: People,
}

impl Land {
    pub const ALL: [Self; 5] = [Self::River, Self::Wash, Self::Woods, Self::Mesa, Self::Gorge];

    pub fn name(self) -> &'static str {
        ["river", "wash", "woods", "mesa", "gorge"][self as usize]
    }
}

impl People {
    pub const ALL: [Self; 5] =
        [Self::Traders, Self::Masons, Self::Artisans, Self::Pilgrims, Self::Herders];

    pub fn name(self) -> &'static str {
        ["traders", "masons", "artisans", "pilgrims", "herders"][self as usize]
    }
}

impl Canyon {
    pub const COUNT: usize = Land::ALL.len() * People::ALL.len();

    /// The canyons are numbered row by row, from 0 for `river-traders` to 24 for `gorge-herders`.
    pub const fn numbered(number: usize) -> Self {
        Self {
            land: Land::ALL[number / People::ALL.len()],
            people: People::ALL[number % People::ALL.len()],
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::numbered)
    }

    pub fn number(self) -> usize {
        self.land as usize * People::ALL.len() + self.people as usize
    }

    /// Whether `name` is this canyon's name, in any letter case.
    pub fn is_named(self, name: &str) -> bool {
        name.split_once('-').is_some_and(|(land, people)| {
            self.land.name().eq_ignore_ascii_case(land)
                && self.people.name().eq_ignore_ascii_case(people)
        })
    }

    /// Explains how a canyon's name is written, for an error message.
    pub fn naming() -> String {
        let (lands, peoples) = (Land::ALL.map(Land::name), People::ALL.map(People::name));
        format!(
            "LAND-PEOPLE, with a land from {} and a people from {}",
            lands.join(", "),
            peoples.join(", ")
        )
    }
}

impl fmt::Display for Canyon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.land.name(), self.people.name())
    }
}
