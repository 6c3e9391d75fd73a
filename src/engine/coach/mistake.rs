//! Which part of a decision cost most: the food, the planting or the trade.
//!
//! The three are corrected in that order, trading just enough land to keep each step legal. What
//! a step gains is what that part cost.

use std::cell::LazyCell;

use super::graded_year::GradedYear;
use crate::engine::reign::{Decision, Nation, Reign, SEED_PER_ACRE};
use crate::engine::skill::Position;
use crate::engine::works::NextPrice;

#[derive(Clone, Debug)]
pub struct Mistake {
    /// It is given only if correcting it alone would win back about what was lost.
    pub fault: Option<Fault>,
    /// The points by which the better decision is worth more.
    pub lost: i32,
    pub better: Decision,
}

#[derive(Clone, Debug)]
pub enum Fault {
    Underfed {
        given: u32,
        needed: u32,
        unfed: u32,
    },
    Overfed {
        given: u32,
        needed: u32,
    },
    Underplanted {
        planted: u32,
        possible: u32,
        returns: FieldReturns,
    },
    /// `returns` is given only if it shows that a planted acre brought less than an idle one.
    Overplanted {
        planted: u32,
        returns: Option<FieldReturns>,
    },
    /// In the last year of Chaco Canyon, the harvest cannot score.
    PlantedForNothing {
        planted: u32,
    },
    TooLittleLand {
        held: u32,
        better: u32,
        reasons: Vec<LandReason>,
    },
    TooMuchLand {
        held: u32,
        better: u32,
        reasons: Vec<LandReason>,
    },
}

/// The bushels that an acre was expected to bring, planted or not.
#[derive(Clone, Copy, Debug)]
pub struct FieldReturns {
    pub crop: f64,
    /// If this is false, the crop is the average.
    pub is_forecast: bool,
    pub groves: u32,
    /// What the acre's farmers could have earned in the workshops.
    pub wages: f64,
}

/// A reason to hold more land or less. A reason is given only if it supports the better trade.
#[derive(Clone, Copy, Debug)]
pub enum LandReason {
    Price { today: u32, next: NextPrice },
    Rats { share: f64, is_forecast: bool },
    Groves { each: u32 },
    OnlyLandScores,
}

impl Mistake {
    /// `None` if the decision of this `year` lost too little to explain.
    pub fn in_year(reign: &Reign, year: usize, graded: &GradedYear) -> Option<Self> {
        let lost = graded.lost_by_decision.cast_signed();
        if !super::is_worth_explaining(lost, reign) {
            return None;
        }
        let nation = *reign.before_decision(year).nation();
        let (own, better) = (reign.decisions()[year], graded.appraisal.advised_decision);
        let fed = made_legal(Decision { feed: better.feed, ..own }, &nation);
        let planted = made_legal(Decision { plant: better.plant, ..fed }, &nation);

        let worth = |decision| Position::new(reign, nation).deciding(decision).worth();
        let own_worth = LazyCell::new(|| worth(own));
        let [after_food, after_planting] = [fed, planted].map(|step| match step {
            _ if step == own => 0,
            _ if step == better => lost,
            _ => worth(step) - *own_worth,
        });
        let (food, planting, trade) =
            (after_food, after_planting - after_food, lost - after_planting);
        let cost = food.max(planting).max(trade);
        let is_last_of_chaco = !reign.has_works() && nation.years_left() == 1;
        let fault = if cost == food {
            food_fault(own.feed, &nation)
        } else if cost == planting && is_last_of_chaco {
            Fault::PlantedForNothing { planted: own.plant }
        } else if cost == planting {
            planting_fault(own.plant, better.plant, &nation)
        } else {
            let [held, corrected, better] =
                [own, planted, better].map(|step| nation.after_trade(&step).acres());
            if corrected > better {
                Fault::TooMuchLand { held, better, reasons: reasons_to_sell(&nation) }
            } else if is_last_of_chaco {
                Fault::TooLittleLand { held, better, reasons: vec![LandReason::OnlyLandScores] }
            } else {
                Fault::TooLittleLand { held, better, reasons: reasons_to_buy(&nation) }
            }
        };
        // Land that should be neither held nor farmed loses by its price and by its farmers' wages
        // together, and so neither can be called the cause.
        let is_tangled = cost == trade && reign.has_works() && own.plant > 2 * better.plant;
        let stands_out = 2 * (cost - lost).abs() < lost && !is_tangled;
        Some(Self { fault: stands_out.then_some(fault), lost, better })
    }
}

/// Keeps the food, and changes the planting and the trade no more than it must to pay for them.
fn made_legal(wish: Decision, nation: &Nation) -> Decision {
    let spare = nation.wealth() - wish.feed;
    let plant = wish.plant.min(spare / (nation.price() + SEED_PER_ACRE));
    let most_acres = (spare - plant * SEED_PER_ACRE) / nation.price();
    let acres = nation.after_trade(&wish).acres().clamp(plant, most_acres);
    nation.decision_to_hold(acres, wish.feed, plant)
}

fn food_fault(given: u32, nation: &Nation) -> Fault {
    let needed = nation.food_needed();
    if given < needed {
        Fault::Underfed { given, needed, unfed: nation.unfed(given) }
    } else {
        Fault::Overfed { given, needed }
    }
}

fn planting_fault(planted: u32, better: u32, nation: &Nation) -> Fault {
    let returns = FieldReturns {
        crop: nation.expected_yield(),
        is_forecast: nation.forecast().is_some(),
        groves: nation.grove_yield(),
        wages: f64::from(nation.wage()) / f64::from(nation.acres_per_person()),
    };
    if planted < better {
        return Fault::Underplanted { planted, possible: better, returns };
    }
    let is_poor =
        returns.crop - f64::from(SEED_PER_ACRE) < f64::from(returns.groves) + returns.wages;
    Fault::Overplanted { planted, returns: is_poor.then_some(returns) }
}

fn reasons_to_sell(nation: &Nation) -> Vec<LandReason> {
    let (today, next) = (nation.price(), NextPrice::of(nation));
    Vec::from_iter((next.bushels() < today.into()).then_some(LandReason::Price { today, next }))
}

fn reasons_to_buy(nation: &Nation) -> Vec<LandReason> {
    let (today, next) = (nation.price(), NextPrice::of(nation));
    let (share, each) = (nation.expected_rats_share(), nation.grove_yield());
    let reasons = [
        (next.bushels() > today.into()).then_some(LandReason::Price { today, next }),
        (share > 0.0)
            .then_some(LandReason::Rats { share, is_forecast: nation.forecast().is_some() }),
        (each > 0).then_some(LandReason::Groves { each }),
    ];
    reasons.into_iter().flatten().collect()
}
