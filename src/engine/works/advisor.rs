//! The advisor of Great Works. It plays every imagined future of a review, so it only does sums.

use super::house_score;
use crate::engine::reign::{Decision, Nation, SEED_PER_ACRE, USUAL_PRICE, Work};

/// Rats come in half of all years, and eat 22% on average.
const USUAL_RATS_SHARE: f64 = 0.11;
/// In the score, an acre equals this many bushels.
const FINAL_PRICE: f64 = 20.0;
const DROUGHT_TOLL: f64 = 0.44;

/// What one bushel is expected to be worth in a year, by where it is put.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Returns {
    /// Left in storage.
    pub stored: f64,
    /// Spent on land that is not planted.
    pub idle: f64,
    /// Spent on land and seed, less the wage that the farmer gives up.
    pub planted: f64,
}

impl Returns {
    /// By the nation's forecast if it has one, and else at mean luck.
    pub fn of(nation: &Nation) -> Self {
        let forecast = nation.forecast();
        let stored = forecast.map_or(usually_kept(nation), |forecast| 1.0 - forecast.rats_share);
        let acre = match forecast {
            _ if nation.years_left() <= 1 => FINAL_PRICE,
            Some(forecast) => forecast.next_price.into(),
            None => USUAL_PRICE,
        };
        let price = f64::from(nation.price());
        Self {
            stored,
            idle: (acre + f64::from(nation.grove_yield()) * stored) / price,
            planted: (acre + net_yield(nation) * stored) / (price + f64::from(SEED_PER_ACRE)),
        }
    }
}

/// A legal decision: feed everyone, and put each other bushel where its [`Returns`] are highest.
pub fn advise(nation: &Nation) -> Decision {
    let Returns { stored, idle, planted } = Returns::of(nation);
    let feed = nation.food_needed().min(nation.wealth());
    let spare = nation.wealth() - feed;
    let farmable = nation.tendable_acres().min(spare / (nation.price() + SEED_PER_ACRE));
    let plant = if planted > stored.max(idle) { farmable } else { 0 };
    let acres =
        if idle > stored { (spare - plant * SEED_PER_ACRE) / nation.price() } else { plant };
    nation.decision_to_hold(acres, feed, plant)
}

/// The work with the highest [`projected_score`]. `None` if nothing is on offer.
pub fn advise_work(nation: &Nation, offer: &[Work], is_fair: bool) -> Option<Work> {
    offer.iter().copied().max_by_key(|&work| projected_score(&nation.with(work), is_fair))
}

/// Roughly where the reign would end at mean luck, if nothing more were built. Since it looks at
/// no later work, a leader who plans ahead can do better.
pub fn projected_score(nation: &Nation, is_fair: bool) -> u32 {
    let kept = usually_kept(nation);
    // Land is bought when cheap and sold when dear, which pays more if the maize is safe
    // meanwhile, or the next price is known.
    let trading = match (nation.has(Work::Granary), nation.has(Work::Lookout)) {
        (false, false) => 1.03,
        (true, true) => 1.09,
        _ => 1.065,
    };
    let growth = trading + 0.8 * f64::from(nation.grove_yield()) * kept / USUAL_PRICE;
    let field_cost = USUAL_PRICE + f64::from(SEED_PER_ACRE);
    let field_gain = (USUAL_PRICE + net_yield(nation) * kept - growth * field_cost).max(0.0);
    let drought = if nation.has(Work::Lookout) { 0.0 } else { nation.drought_chance(is_fair) };

    let (mut wealth, mut people) = (f64::from(nation.wealth()), f64::from(nation.people()));
    for _ in 0..nation.years_left() {
        let spare = (wealth - people * f64::from(nation.food_per_person())).max(0.0);
        let fields = (people * f64::from(nation.acres_per_person())).min(spare / field_cost);
        wealth = spare * growth + fields * field_gain + people * f64::from(nation.wage()) * kept;
        let newcomers = spare / (200.0 * people) + f64::from(nation.road_newcomers());
        people = people * (1.0 - DROUGHT_TOLL * drought) + newcomers;
    }
    let gains = (wealth / FINAL_PRICE + 10.0 * people) as u32 + house_score(nation);
    let score = gains.saturating_sub(50 * nation.starved());
    if is_fair { score } else { (f64::from(score) * chance_to_finish(nation, drought)) as u32 }
}

/// Where each year has this chance of a `drought`, a second one is taken to end the reign.
fn chance_to_finish(nation: &Nation, drought: f64) -> f64 {
    let (mut unharmed, mut harmed) =
        if nation.lost_to_drought() == 0 { (1.0, 0.0) } else { (0.0, 1.0) };
    for _ in 0..nation.years_left() {
        harmed = harmed * (1.0 - drought) + unharmed * drought;
        unharmed *= 1.0 - drought;
    }
    unharmed + harmed
}

fn usually_kept(nation: &Nation) -> f64 {
    if nation.has(Work::Granary) { 1.0 } else { 1.0 - USUAL_RATS_SHARE }
}

fn net_yield(nation: &Nation) -> f64 {
    nation.expected_yield() - f64::from(nation.wage()) / f64::from(nation.acres_per_person())
}
