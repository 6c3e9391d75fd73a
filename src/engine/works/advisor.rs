//! The advisor of Great Works and Outliers. It plays every imagined future of a review, so it must
//! be fast, and uses only simple sums.

use super::house_score;
use crate::engine::reign::{Decision, Figures, Nation, Plan, SEED_PER_ACRE, Work, fraction};

/// What one bushel is expected to be worth in a year, by where it is put.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Returns {
    /// The return on a bushel that is left in storage.
    pub stored: f64,
    /// The return on a bushel that is spent on land that is not planted.
    pub idle: f64,
    /// The return on a bushel that is spent on land and seed, minus the wage that the farmer gives
    /// up.
    pub planted: f64,
}

impl Returns {
    /// Uses the nation's forecast if it has one, and otherwise average luck.
    pub fn of(nation: &Nation) -> Self {
        Self::expecting(NextPrice::of(nation), nation)
    }

    #[inline(always)]
    fn expecting(next_price: NextPrice, nation: &Nation) -> Self {
        let stored = 1.0 - nation.expected_rats_share();
        let acre = next_price.bushels();
        let price = f64::from(nation.price());
        Self {
            stored,
            idle: (acre + f64::from(nation.grove_yield()) * stored) / price,
            planted: (acre + net_yield(nation) * stored) / (price + f64::from(SEED_PER_ACRE)),
        }
    }

    /// The plan that puts each bushel where it returns most.
    fn best_plan(&self) -> Plan {
        let is_worth_farming = self.planted > self.stored.max(self.idle);
        match (is_worth_farming, self.idle > self.stored) {
            (true, true) => Plan::FarmAndHold,
            (true, false) => Plan::FarmAndStore,
            (false, true) => Plan::HoldUnfarmed,
            (false, false) => Plan::SellAndStore,
        }
    }
}

/// The bushels that an acre is expected to be worth in a year, and how that is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextPrice {
    Average(f64),
    Forecast(u32),
    /// After the last year there is no market. An acre then scores as much as this many bushels.
    Score(u32),
}

impl NextPrice {
    pub fn of(nation: &Nation) -> Self {
        match nation.forecast() {
            _ if nation.years_left() <= 1 => Self::Score(nation.figures.points.bushels),
            Some(forecast) => Self::Forecast(forecast.next_price),
            None => Self::Average(nation.figures.weather.prices.middle()),
        }
    }

    pub fn bushels(self) -> f64 {
        match self {
            Self::Average(price) => price,
            Self::Forecast(price) | Self::Score(price) => price.into(),
        }
    }
}

/// What the land and maize that a legal `decision` leaves should be worth in a year, in bushels.
pub fn expected_wealth(nation: &Nation, decision: &Decision) -> u32 {
    let land = f64::from(nation.after_trade(decision).acres()) * NextPrice::of(nation).bushels();
    land as u32 + nation.expected_maize(decision)
}

/// A legal decision: feed everyone, and put each other bushel where its [`Returns`] are highest.
pub fn advise(nation: &Nation) -> Decision {
    Returns::of(nation).best_plan().decision(nation)
}

/// Whether a lookout's forecast of the price leads to another decision than the average price would.
pub fn is_swayed_by_price_forecast(nation: &Nation) -> bool {
    let average = NextPrice::Average(nation.figures.weather.prices.middle());
    matches!(NextPrice::of(nation), NextPrice::Forecast(_))
        && Returns::expecting(average, nation).best_plan().decision(nation) != advise(nation)
}

/// The work with the highest [`projected_score`]. `None` if nothing is on offer.
pub fn advise_work(nation: &Nation, offer: &[Work], is_fair: bool) -> Option<Work> {
    offer.iter().copied().max_by_key(|&work| projected_score(&nation.with(work), is_fair))
}

/// Roughly where the reign would end at mean luck, if nothing more were built. Since it looks at
/// no later work, a leader who plans ahead can do better.
pub fn projected_score(nation: &Nation, is_fair: bool) -> u32 {
    let Figures { weather, points, .. } = nation.figures;
    let (kept, price) = (1.0 - nation.usual_rats_share(), weather.prices.middle());
    let growth = 1.0 + trading_gain(nation) + 0.8 * f64::from(nation.grove_yield()) * kept / price;
    let field_cost = price + f64::from(SEED_PER_ACRE);
    let field_gain = (price + net_yield(nation) * kept - growth * field_cost).max(0.0);
    let drought = if nation.has(Work::Lookout) { 0.0 } else { nation.drought_chance(is_fair) };

    let surviving = 1.0 - fraction(weather.percent_lost()) * drought;

    let mut wealth = f64::from(nation.wealth());
    let mut people = f64::from(nation.people());
    for _ in 0..nation.years_left() {
        let spare = (wealth - people * f64::from(nation.food_per_person())).max(0.0);
        let fields = (people * f64::from(nation.acres_per_person())).min(spare / field_cost);
        wealth = spare * growth + fields * field_gain + people * f64::from(nation.wage()) * kept;
        people = people * surviving + usual_newcomers(nation, spare, people);
    }
    let gains = wealth / f64::from(points.bushels) + f64::from(points.person) * people;
    let gains = gains as u32 + house_score(nation);
    let score = gains.saturating_sub(points.lost_for_starved * nation.starved());
    if is_fair { score } else { (f64::from(score) * chance_to_finish(nation, drought)) as u32 }
}

/// Roughly how many come in a year, to so many `people` with this `spare` wealth after their food.
#[inline(always)]
pub fn usual_newcomers(nation: &Nation, spare: f64, people: f64) -> f64 {
    spare / (200.0 * people) + f64::from(nation.road_newcomers())
}

/// The share of its wealth that a nation makes in a year by buying land cheap and selling it dear.
/// That pays more if the maize is safe meanwhile, the next price is known, or prices swing wider.
fn trading_gain(nation: &Nation) -> f64 {
    let gain = match (nation.is_safe_from_rats(), nation.has(Work::Lookout)) {
        (false, false) => 0.03,
        (true, true) => 0.09,
        _ => 0.065,
    };
    let swing = |figures: &Figures| f64::from(figures.weather.prices.width());
    gain * (swing(nation.figures) / swing(&Figures::USUAL))
}

/// The chance of finishing the reign, if each year has this chance of a `drought` and a second
/// drought ends the reign.
fn chance_to_finish(nation: &Nation, drought: f64) -> f64 {
    let (mut unharmed, mut harmed) =
        if nation.lost_to_drought() == 0 { (1.0, 0.0) } else { (0.0, 1.0) };
    for _ in 0..nation.years_left() {
        harmed = harmed * (1.0 - drought) + unharmed * drought;
        unharmed *= 1.0 - drought;
    }
    unharmed + harmed
}

fn net_yield(nation: &Nation) -> f64 {
    nation.expected_yield() - f64::from(nation.wage()) / f64::from(nation.acres_per_person())
}
