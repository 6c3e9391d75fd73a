//! Outliers is Great Works in one of 25 canyons. A canyon is a land and a people, and each of those
//! changes a few of Great Works' figures. No figure is changed by both.

use super::canyon::{Canyon, Land, People};
use super::kind::Kind;
use super::reign::{Bounds, Figures, Reign, Scenario, Thresholds, Variant, Work};
use super::works;

/// One scenario for each canyon, in the order of the canyons' numbers.
pub static SCENARIOS: [Scenario; Canyon::COUNT] = {
    let mut scenarios = [const { Canyon::numbered(0).new_scenario() }; Canyon::COUNT];
    let mut number = 0;
    while number < Canyon::COUNT {
        scenarios[number] = Canyon::numbered(number).new_scenario();
        number += 1;
    }
    scenarios
};

impl Land {
    /// How much this land raises the score that each verdict needs.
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
    /// How much this people raises the score that each verdict needs.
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
    pub fn scenario(self) -> &'static Scenario {
        &SCENARIOS[self.number()]
    }

    const fn new_scenario(self) -> Scenario {
        let mut figures = works::SCENARIO.figures;
        self.land.change(&mut figures);
        self.people.change(&mut figures);
        let lift = self.land.lift() + self.people.lift();
        let thresholds = Thresholds {
            revered: works::THRESHOLDS.revered + lift,
            respected: works::THRESHOLDS.respected + lift,
            tolerated: works::THRESHOLDS.tolerated + lift,
        };
        Scenario {
            kind: Kind::Outliers,
            version: 1,
            variant: Variant::Canyon(self),
            figures,
            thresholds,
            daily_offset: 75,
            ..works::SCENARIO
        }
    }
}

impl works::Game {
    /// A reign of Outliers, which is Great Works with the figures of a canyon such as
    /// `wash-masons`. Its [`Nation`](super::chaco::Nation) answers in those figures, and so does the
    /// advisor. `None` if there is no such canyon.
    pub fn outliers(canyon: &str, seed: i64) -> Option<Self> {
        let canyon = Canyon::all().find(|known| known.is_named(canyon))?;
        Some(Self(Reign::new(canyon.scenario(), seed)))
    }
}
