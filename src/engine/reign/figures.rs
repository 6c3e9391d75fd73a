//! Every number in the rules of a reign. The rules and the help texts both read them from here, so
//! they cannot disagree.

use super::Work;

/// How many decisions a full reign has.
pub const YEARS_IN_TERM: usize = 10;
/// The bushels that keep one person alive for a year.
pub const FOOD_PER_PERSON: u32 = 20;
/// The most acres that one person can farm.
pub const ACRES_PER_PERSON: u32 = 10;
/// The bushels of seed for one acre.
pub const SEED_PER_ACRE: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    pub start: Founding,
    pub acres_per_person: u32,
    pub ousting: Ousting,
    pub weather: Weather,
    pub works: Works,
    pub points: Points,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Founding {
    pub year: u32,
    pub people: u32,
    pub acres: u32,
    pub maize: u32,
    pub price: u32,
}

/// The leader is ousted if either of these limits is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ousting {
    pub fewest_people: u32,
    pub most_percent_lost: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weather {
    /// The percentage of years that have a drought.
    pub drought_percent: u32,
    pub percent_dying: u32,
    pub percent_leaving: u32,
    pub yields: Bounds,
    /// The percentage of years that have rats.
    pub rats_percent: u32,
    /// The percentage of the stored maize that rats eat when they come.
    pub percent_eaten: Bounds,
    pub prices: Bounds,
}

/// What one of each work does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Works {
    /// How many a nation may have, in the order of [`Work::ALL`]. `None` is any number.
    pub most: [Option<u8>; Work::ALL.len()],
    pub canal_yield: u32,
    pub least_yield_with_dams: u32,
    pub terrace_acres: u32,
    pub food_with_turkeys: u32,
    pub road_people: u32,
    pub grove_yield: u32,
    pub wage: u32,
    pub clearing_acres: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    /// In Chaco Canyon, how many people each of the starved counts as.
    pub heads_for_starved: u32,
    /// In a game with works, this many bushels score 1 point, as an acre does.
    pub bushels: u32,
    pub person: u32,
    pub first_storey: u32,
    /// How much more each storey scores than the one below.
    pub storey_step: u32,
    pub lost_for_starved: u32,
}

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: u32,
    pub most: u32,
}

impl Figures {
    /// The figures of Chaco Canyon and Great Works. Outliers changes some of them.
    pub const USUAL: Self = Self {
        start: Founding { year: 1000, people: 100, acres: 1000, maize: 3000, price: 20 },
        acres_per_person: ACRES_PER_PERSON,
        ousting: Ousting { fewest_people: 55, most_percent_lost: 45 },
        weather: Weather {
            drought_percent: 15,
            percent_dying: 30,
            percent_leaving: 20,
            yields: Bounds { least: 1, most: 8 },
            rats_percent: 50,
            percent_eaten: Bounds { least: 4, most: 40 },
            prices: Bounds { least: 17, most: 26 },
        },
        works: Works {
            most: [
                Some(3), // canal
                Some(1), // dams
                Some(2), // terraces
                Some(1), // turkeys
                Some(1), // granary
                Some(1), // road
                Some(1), // lookout
                Some(2), // groves
                Some(2), // workshop
                None,    // clearing
                Some(5), // storey
            ],
            canal_yield: 2,
            least_yield_with_dams: 5,
            terrace_acres: 10,
            food_with_turkeys: 8,
            road_people: 5,
            grove_yield: 2,
            wage: 25,
            clearing_acres: 250,
        },
        points: Points {
            heads_for_starved: 5,
            bushels: 20,
            person: 10,
            first_storey: 250,
            storey_step: 100,
            lost_for_starved: 50,
        },
    };
}

impl Weather {
    /// The percentage of the people who die or leave in a drought, under the standard rules.
    pub fn percent_lost(&self) -> u32 {
        self.percent_dying + (100 - self.percent_dying) * self.percent_leaving / 100
    }

    /// The share of the stores that rats eat, over years with rats and without.
    pub fn mean_rats_share(&self) -> f64 {
        self.percent_eaten.middle() / 100.0 * fraction(self.rats_percent)
    }
}

impl Works {
    pub const fn limit(&mut self, work: Work, most: u8) {
        self.most[work as usize] = Some(most);
    }

    pub fn most(&self, work: Work) -> Option<u32> {
        self.most[work as usize].map(u32::from)
    }
}

impl Points {
    /// The points for a great house of so many `storeys`.
    #[inline(always)]
    pub fn for_house(&self, storeys: u32) -> u32 {
        let steps = storeys * storeys.saturating_sub(1) / 2;
        storeys * self.first_storey + steps * self.storey_step
    }
}

impl Bounds {
    /// The whole number that a `draw` from 0 to 1 picks.
    pub fn at(self, draw: f64) -> u32 {
        self.least + (f64::from(self.width() + 1) * draw) as u32
    }

    pub fn width(self) -> u32 {
        self.most - self.least
    }

    pub fn middle(self) -> f64 {
        f64::from(self.least + self.most) / 2.0
    }

    /// How far a number drawn from these bounds lies from `figure`, on average.
    pub fn mean_distance_from(self, figure: u32) -> f64 {
        let total: u32 = (self.least..=self.most).map(|drawn| drawn.abs_diff(figure)).sum();
        f64::from(total) / f64::from(self.width() + 1)
    }
}

pub fn fraction(percent: u32) -> f64 {
    f64::from(percent) / 100.0
}
