//! Outliers: Great Works in one of 25 canyons, each a land and a people. Its rows in the table of
//! rules are Great Works' with a few figures changed, and no figure is changed by both.

use std::fmt;

use super::kind::Kind;
use super::reign::{Bounds, Figures, RuleSet, Thresholds, Variant, Work};
use super::works;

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

/// In the order of the canyons' numbers.
pub static RULE_SETS: [RuleSet; Canyon::COUNT] = {
    let mut rule_sets = [const { Canyon::numbered(0).new_rule_set() }; Canyon::COUNT];
    let mut number = 0;
    while number < Canyon::COUNT {
        rule_sets[number] = Canyon::numbered(number).new_rule_set();
        number += 1;
    }
    rule_sets
};

impl Land {
    pub const ALL: [Self; 5] = [Self::River, Self::Wash, Self::Woods, Self::Mesa, Self::Gorge];

    pub fn name(self) -> &'static str {
        ["river", "wash", "woods", "mesa", "gorge"][self as usize]
    }

    /// What it adds to each verdict's threshold.
    const fn lift(self) -> u32 {
        [800, 400, 600, 2000, 400][self as usize]
    }

    const fn change(self, figures: &mut Figures) {
        let Figures { weather, works, .. } = figures;
        match self {
            Self::River => {
                weather.yields = Bounds { least: 4, most: 10 };
                weather.rats_percent = 100;
                works.canal_yield = 1;
                works.limit(Work::Dams, 0);
            }
            Self::Wash => {
                works.limit(Work::Canal, 1);
                works.least_yield_with_dams = 7;
            }
            Self::Woods => {
                works.limit(Work::Groves, 3);
                works.limit(Work::Workshop, 1);
                works.clearing_acres = 350;
            }
            Self::Mesa => {
                weather.yields = Bounds { least: 0, most: 11 };
                weather.rats_percent = 0;
                works.limit(Work::Granary, 0);
                works.limit(Work::Canal, 1);
            }
            Self::Gorge => {
                weather.yields = Bounds { least: 2, most: 9 };
                works.terrace_acres = 15;
                figures.acres_per_person = 5;
            }
        }
    }
}

impl People {
    pub const ALL: [Self; 5] =
        [Self::Traders, Self::Masons, Self::Artisans, Self::Pilgrims, Self::Herders];

    pub fn name(self) -> &'static str {
        ["traders", "masons", "artisans", "pilgrims", "herders"][self as usize]
    }

    /// What they add to each verdict's threshold.
    const fn lift(self) -> u32 {
        [800, 0, 400, 800, 1300][self as usize]
    }

    const fn change(self, figures: &mut Figures) {
        let Figures { start, weather, works, points, .. } = figures;
        match self {
            Self::Traders => weather.prices = Bounds { least: 15, most: 28 },
            Self::Masons => {
                points.first_storey = 300;
                points.storey_step = 125;
            }
            Self::Artisans => works.wage = 35,
            Self::Pilgrims => {
                works.limit(Work::Road, 3);
                works.road_people = 8;
                points.person = 15;
            }
            Self::Herders => {
                start.people = 160;
                works.food_with_turkeys = 4;
            }
        }
    }
}

impl Canyon {
    pub const COUNT: usize = Land::ALL.len() * People::ALL.len();

    /// From `river-traders`, through that land's peoples, to `gorge-herders`.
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

    pub fn rule_set(self) -> &'static RuleSet {
        &RULE_SETS[self.number()]
    }

    /// In any letter case.
    pub fn is_named(self, name: &str) -> bool {
        name.split_once('-').is_some_and(|(land, people)| {
            self.land.name().eq_ignore_ascii_case(land)
                && self.people.name().eq_ignore_ascii_case(people)
        })
    }

    /// How to write one's name.
    pub fn naming() -> String {
        let (lands, peoples) = (Land::ALL.map(Land::name), People::ALL.map(People::name));
        format!(
            "LAND-PEOPLE, with a land from {} and a people from {}",
            lands.join(", "),
            peoples.join(", ")
        )
    }

    const fn new_rule_set(self) -> RuleSet {
        let mut figures = works::RULE_SET.figures;
        self.land.change(&mut figures);
        self.people.change(&mut figures);
        let lift = self.land.lift() + self.people.lift();
        let thresholds = Thresholds {
            revered: works::THRESHOLDS.revered + lift,
            respected: works::THRESHOLDS.respected + lift,
            tolerated: works::THRESHOLDS.tolerated + lift,
        };
        RuleSet {
            kind: Kind::Outliers,
            version: 1,
            variant: Variant::Canyon(self),
            figures,
            thresholds,
            daily_offset: 75,
            ..works::RULE_SET
        }
    }
}

impl fmt::Display for Canyon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.land.name(), self.people.name())
    }
}
