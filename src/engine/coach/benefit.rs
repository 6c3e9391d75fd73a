//! What one work would bring: first in the coming year, by a sum that the player can check, and
//! then on average in the years after it.

use crate::engine::reign::{Decision, Nation, Plan, Reign, SEED_PER_ACRE, Work};
use crate::engine::skill::Position;
use crate::engine::works::{advise, expected_wealth, house_score};

#[derive(Clone, Debug)]
pub struct Benefit {
    pub work: Work,
    pub gain: Gain,
    /// How much better this year's best plan becomes, in bushels. It is given only if that is well
    /// below the gain, as it is when the people must stop farming to earn a workshop's wages.
    pub net: Option<u32>,
    /// The mean bushels in each later year, to the nearest hundred. It is `None` in the last year,
    /// and for a work that does not pay in bushels every year.
    pub later: Option<u32>,
    /// The whole benefit in points, assuming that none of it is reinvested.
    pub(super) points: u32,
}

/// What a work gives in the coming year.
#[derive(Clone, Copy, Debug)]
pub enum Gain {
    /// A canal or dams raise the average yield of the acres that can be farmed.
    Yield {
        acres: u32,
        extra: f64,
    },
    /// Terraces allow more acres to be farmed, each for this average yield after its seed.
    Fields {
        acres: u32,
        each: f64,
    },
    Food {
        people: u32,
        each: u32,
    },
    /// A granary saves the average share that rats would eat of the maize that would be stored.
    Rats {
        stored: u32,
        share: f64,
        /// The acres that the year's best plan sells. A sale can multiply what is stored.
        sold: u32,
    },
    Groves {
        acres: u32,
        each: u32,
    },
    Wages {
        people: u32,
        each: u32,
    },
    /// A lookout's forecast is worth these bushels on average.
    Forecast {
        bushels: u32,
        drought_chance: f64,
    },
    Newcomers {
        each_year: u32,
        by_the_end: u32,
        points_each: u32,
    },
    Land {
        acres: u32,
        bushels: u32,
    },
    Storey {
        points: u32,
        /// What the storey above would score, if there is room for it and a year to build it in.
        next: Option<u32>,
    },
}

impl Gain {
    /// `None` for a gain that does not come in bushels every year.
    pub fn bushels(self) -> Option<u32> {
        let times = |count: u32, each: f64| (f64::from(count) * each).round() as u32;
        Some(match self {
            Self::Yield { acres, extra } => times(acres, extra),
            Self::Fields { acres, each } => times(acres, each),
            Self::Rats { stored, share, .. } => times(stored, share),
            Self::Food { people, each } | Self::Wages { people, each } => people * each,
            Self::Groves { acres, each } => acres * each,
            Self::Forecast { bushels, .. } => bushels,
            Self::Newcomers { .. } | Self::Land { .. } | Self::Storey { .. } => return None,
        })
    }
}

impl Benefit {
    /// Measures the benefit of `work` in a `reign` whose next move is to choose a work.
    pub fn of(work: Work, reign: &Reign) -> Self {
        let (now, with) = (reign.nation(), &reign.nation().with(work));
        let measure = || Position::new(reign, *with).yearly_gain_from(work);
        let gain = gain(work, reign, || measure().this_year);
        let Some(gross) = gain.bushels() else {
            let points = match gain {
                Gain::Newcomers { by_the_end, points_each, .. } => by_the_end * points_each,
                Gain::Land { acres, .. } => acres,
                _ => house_score(with) - house_score(now),
            };
            return Self { work, gain, net: None, later: None, points };
        };
        let best_total = |nation: &Nation| expected_wealth(nation, &advise(nation));
        let net = best_total(with).saturating_sub(best_total(now));
        // The net gain is mentioned only if it is under 70% of the gross, which rats alone cannot
        // cause. It is never mentioned for a lookout, because the plans' totals cannot include a
        // future forecast.
        let net = (work != Work::Lookout && 10 * net < 7 * gross).then_some(net);
        let later_years = now.years_left() as u32 - 1;
        let later = (later_years > 0).then(|| (measure().later + 50) / 100 * 100);
        let bushels = net.unwrap_or(gross) + later.unwrap_or(0) * later_years;
        Self { work, gain, net, later, points: bushels / now.figures.points.bushels }
    }
}

fn gain(work: Work, reign: &Reign, measured: impl Fn() -> u32) -> Gain {
    let (now, with) = (reign.nation(), &reign.nation().with(work));
    let farmable = |nation: &Nation| Plan::FarmAndHold.decision(nation).plant;
    let figures = &now.figures.works;
    // Rounding here lets the player multiply the figures that are shown, and get the same result.
    let rounded = |figure: f64| (figure * 100.0).round() / 100.0;
    match work {
        Work::Canal | Work::Dams => Gain::Yield {
            acres: farmable(now),
            extra: rounded(with.expected_yield() - now.expected_yield()),
        },
        Work::Terraces => Gain::Fields {
            acres: farmable(with) - farmable(now),
            each: rounded(now.expected_yield() - f64::from(SEED_PER_ACRE)),
        },
        Work::Turkeys => Gain::Food {
            people: now.people(),
            each: now.food_per_person() - with.food_per_person(),
        },
        Work::Granary => {
            let plan = advise(now);
            Gain::Rats {
                stored: with.expected_maize(&plan),
                share: rounded(now.usual_rats_share()),
                sold: plan.sell,
            }
        }
        Work::Groves => {
            let plan = advise(with);
            Gain::Groves {
                acres: with.after_trade(&plan).acres() - plan.plant,
                each: figures.grove_yield,
            }
        }
        Work::Workshop => {
            let Decision { plant, .. } = advise(with);
            let farmers = plant.div_ceil(now.acres_per_person());
            Gain::Wages { people: now.people().saturating_sub(farmers), each: figures.wage }
        }
        Work::Lookout => Gain::Forecast {
            bushels: (measured() + 50) / 100 * 100,
            drought_chance: now.chance_of_drought_to_come(reign.is_fair()),
        },
        Work::Road => Gain::Newcomers {
            each_year: figures.road_people,
            by_the_end: figures.road_people * now.years_left() as u32,
            points_each: now.figures.points.person,
        },
        Work::Clearing => {
            Gain::Land { acres: figures.clearing_acres, bushels: with.wealth() - now.wealth() }
        }
        Work::Storey => Gain::Storey {
            points: house_score(with) - house_score(now),
            next: (now.years_left() > 1 && with.has_room_for(work))
                .then(|| house_score(&with.with(work)) - house_score(with)),
        },
    }
}
