//! The plain way to play Chaco Canyon: feed everyone, plant what can be farmed, put the rest in land.
//!
//! Anything cleverer is the player's to discover, and only the advisor gives it away.

use crate::engine::reign::{Decision, Nation, Part, Plan, SEED_PER_ACRE};
use crate::ui::text::count;

/// Whether a crop sown now can still add to the score. Maize scores nothing.
pub fn crop_counts(nation: &Nation) -> bool {
    nation.years_left() > 1
}

/// The figure for `part`, given the parts before it. It is always within the limit.
pub fn figure(nation: &Nation, part: Part, earlier: &Decision) -> u32 {
    let plan = if crop_counts(nation) { Plan::FarmAndHold } else { Plan::HoldUnfarmed };
    let trade = plan.decision(nation);
    let wanted = match part {
        Part::Buy | Part::Sell => trade[part],
        Part::Feed => nation.food_needed(),
        Part::Plant if crop_counts(nation) => u32::MAX,
        Part::Plant => 0,
    };
    wanted.min(nation.most(part, earlier))
}

/// Why a part's `figure` is what it is, in at most 58 columns, and then a rule that bears on it.
pub fn explanation(nation: &Nation, part: Part, figure: u32) -> [String; 2] {
    let needs = if crop_counts(nation) { "food and seed" } else { "food" };
    let why = match (part, figure) {
        (Part::Buy, 0) => "Acres to buy: you have nothing to spare.".to_owned(),
        (Part::Buy, _) => format!("Acres to buy: {figure} leaves enough for {needs}."),
        (Part::Sell, 0) => "Acres to sell: you need sell none.".to_owned(),
        (Part::Sell, _) => format!("Acres to sell: {figure} will pay for {needs}."),
        (Part::Feed, _) if figure < nation.food_needed() => {
            format!("Bushels to feed: all need {}, so sell more land.", nation.food_needed())
        }
        (Part::Feed, _) => {
            format!("Bushels to feed: {figure} feeds all {}.", count(nation.people(), "person"))
        }
        (Part::Plant, _) if !crop_counts(nation) => {
            "Acres to plant: none, since the last crop scores nothing.".to_owned()
        }
        (Part::Plant, _) => format!("Acres to plant: you can farm {figure}."),
    };
    let (least, most) = nation.yields().into_inner();
    let rule = match part {
        Part::Buy if figure == 0 => "Enter leaves a field at 0.".to_owned(),
        Part::Sell if figure > 0 => "Selling land is normal.".to_owned(),
        Part::Buy | Part::Sell => {
            let prices = nation.figures.weather.prices;
            format!("Prices run from {} to {}.", prices.least, prices.most)
        }
        Part::Feed => format!("Each needs {}.", nation.food_per_person()),
        Part::Plant if !crop_counts(nation) => String::new(),
        Part::Plant => format!("Each takes {SEED_PER_ACRE} of seed and yields {least} to {most}."),
    };
    [why, rule]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::chaco;
    use crate::engine::kind::Kind;
    use crate::engine::reign::{Move, Reign, Verdict};

    fn hinted(reign: &Reign) -> Decision {
        let mut decision = Decision::default();
        Part::ALL
            .into_iter()
            .for_each(|part| decision[part] = figure(reign.nation(), part, &decision));
        decision
    }

    #[test]
    fn the_last_year_sells_only_for_food_and_plants_nothing() {
        let last_year = Kind::Chaco.reign(8).unwrap().advisors().rewound(9);
        assert_eq!(hinted(&last_year), Decision { buy: 0, sell: 30, feed: 1360, plant: 0 });
    }

    #[test]
    fn following_every_hint_is_legal_starves_nobody_and_comes_near_the_advisor() {
        let (mut followed, mut advised) = (0, 0);
        for seed in (1..=400).filter(|&seed| chaco::is_fair(seed)) {
            let mut chaco = Kind::Chaco.reign(seed).unwrap();
            while chaco.outcome().is_none() {
                chaco.play(Move::Decide(hinted(&chaco))).unwrap();
            }
            assert!(
                chaco.nation().starved() == 0
                    && chaco.outcome().unwrap().verdict != Verdict::Ousted
            );
            followed += chaco.outcome().unwrap().score;
            advised += chaco.advisors().outcome().unwrap().score;
        }
        assert!(followed > advised * 98 / 100, "{followed} against {advised}");
    }
}
