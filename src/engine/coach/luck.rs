//! The events that made a year lucky or unlucky. An event is named only if it was clearly away from
//! its average, and clearly moved the likely score in the same direction as the year's whole luck. A
//! drought is always named.

use std::cmp::Reverse;

use crate::engine::reign::{Luck, Reign, SEED_PER_ACRE, play_year};
use crate::engine::skill::{Appraisal, Cause};
use crate::engine::works::is_swayed_by_price_forecast;

/// How far from its average each kind of event must be.
const CLEAR_YIELD: f64 = 1.5;
const CLEAR_SHARE: f64 = 0.08;
const CLEAR_PRICE: f64 = 2.5;
const CLEAR_NEWCOMERS: f64 = 2.0;

#[derive(Clone, Debug)]
pub struct Fortune {
    pub event: Event,
    /// Roughly how many points the event gave or took. It is 0 for a drought that made no clear
    /// difference.
    pub effect: i32,
}

#[derive(Clone, Debug)]
pub enum Event {
    Drought {
        lost: u32,
        people: u32,
    },
    /// No drought came, in a year when one would have ended the reign.
    Spared,
    Harvest {
        crop: u32,
        usual: f64,
    },
    Rats {
        eaten: u32,
        share: f64,
        usual_share: f64,
    },
    Price {
        price: u32,
        usual: f64,
        stake: Stake,
    },
    /// With a lookout, a large change in the price is a chance to gain by trading. It counts only
    /// if the forecast changed the best plan.
    PriceChange {
        today: u32,
        next: u32,
    },
    Newcomers {
        came: u32,
        usual: f64,
    },
}

/// What the nation held, that made the new price of land matter.
#[derive(Clone, Copy, Debug)]
pub enum Stake {
    Acres(u32),
    /// Some maize is left over after the next year's food and seed.
    SpareMaize,
}

impl Fortune {
    /// The events that mattered in a `year`, with the most important first.
    pub fn in_year(reign: &Reign, year: usize, appraisal: &Appraisal) -> Vec<Self> {
        let largest = Cause::ALL.map(|cause| appraisal.effect_of(cause).abs()).into_iter().max();
        let least = reign.scenario().margin.max(largest.unwrap_or(0) / 8);
        let fortune = |cause| {
            let has_struck = cause == Cause::Drought && reign.reports()[year + 1].drought.is_some();
            let clear = Some(appraisal.effect_of(cause)).filter(|effect| effect.abs() > least);
            let effect = if has_struck {
                clear.unwrap_or(0)
            } else {
                clear.filter(|effect| effect.signum() == appraisal.luck.signum())?
            };
            Some(Self { event: event(cause, effect > 0, reign, year)?, effect })
        };
        let mut fortunes: Vec<_> = Cause::ALL.into_iter().filter_map(fortune).collect();
        fortunes.sort_by_key(|fortune| Reverse(fortune.effect.abs()));
        fortunes
    }
}

/// `None` if what happened, set beside what is usual, would not explain the effect.
fn event(cause: Cause, is_good: bool, reign: &Reign, year: usize) -> Option<Event> {
    let (nation, report) = (*reign.before_decision(year).nation(), &reign.reports()[year + 1]);
    let is_clear = |above_usual: f64, least| {
        if is_good { above_usual >= least } else { above_usual <= -least }
    };
    match cause {
        Cause::Drought if report.drought.is_none() => {
            let luck = Luck { drought: true, ..reign.luck_after(year) };
            let if_dry = play_year(&nation, &reign.decisions()[year], &luck, reign.rules());
            (is_good && if_dry.ousted && !report.ousted).then_some(Event::Spared)
        }
        Cause::Drought => {
            let lost = report.drought.map(|drought| drought.died + drought.left)?;
            Some(Event::Drought { lost, people: nation.people() })
        }
        // An ousting stops the year before the harvest, so nothing later in it took place.
        _ if report.ousted => None,
        Cause::Harvest => {
            let (crop, usual) = (report.crop_yield, nation.usual_yield());
            let was_planted = reign.decisions()[year].plant > 0;
            (was_planted && is_clear(f64::from(crop) - usual, CLEAR_YIELD))
                .then_some(Event::Harvest { crop, usual })
        }
        Cause::Rats => {
            let (share, usual_share) =
                (reign.luck_after(year).rats_share, nation.usual_rats_share());
            is_clear(usual_share - share, CLEAR_SHARE).then_some(Event::Rats {
                eaten: report.eaten_by_rats,
                share,
                usual_share,
            })
        }
        Cause::Price if nation.forecast().is_some() => {
            let (today, next) = (nation.price(), report.nation.price());
            let usual = nation.figures.weather.prices.mean_distance_from(today);
            let is_large = is_clear(f64::from(today.abs_diff(next)) - usual, 1.0);
            (is_good && is_large && is_swayed_by_price_forecast(&nation))
                .then_some(Event::PriceChange { today, next })
        }
        Cause::Price => {
            let (after, usual) = (&report.nation, nation.figures.weather.prices.middle());
            let above_usual = f64::from(after.price()) - usual;
            let (stake, has_stake) = if is_good == (above_usual > 0.0) {
                (Stake::Acres(after.acres()), after.acres() > 0)
            } else {
                let seed = SEED_PER_ACRE * after.acres().min(after.tendable_acres());
                (Stake::SpareMaize, after.maize() > after.food_needed() + seed)
            };
            (has_stake && above_usual.abs() >= CLEAR_PRICE).then_some(Event::Price {
                price: after.price(),
                usual,
                stake,
            })
        }
        Cause::Newcomers => {
            let (came, usual) = (report.immigrants, usual_newcomers(reign, year));
            // Chaco Canyon's score is land for each person, so there newcomers do harm.
            let help =
                if reign.has_works() { f64::from(came) - usual } else { usual - f64::from(came) };
            is_clear(help, CLEAR_NEWCOMERS).then_some(Event::Newcomers { came, usual })
        }
        // A player cannot see what a usual offer would have been worth.
        Cause::Offer => None,
    }
}

fn usual_newcomers(reign: &Reign, year: usize) -> f64 {
    const STEPS: u32 = 100;
    let (then, luck) = (reign.before_decision(year), reign.luck_after(year));
    let came = |step| {
        let luck = Luck { appeal: (f64::from(step) + 0.5) / f64::from(STEPS), ..luck };
        play_year(then.nation(), &reign.decisions()[year], &luck, reign.rules()).immigrants
    };
    f64::from((0..STEPS).map(came).sum::<u32>()) / f64::from(STEPS)
}
