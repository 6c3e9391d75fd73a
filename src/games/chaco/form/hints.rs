//! The rule for each field of the form, and the suggestions that the player can ask for: feed
//! everyone, plant what can be farmed, and spend the rest on land.
//!
//! They are deliberately simple. Better play is for the player to discover, or to get from the
//! coach's advice.

use crate::engine::reign::{Decision, Nation, Part, Plan, SEED_PER_ACRE};
use crate::ui::text::count;

/// Whether a crop sown now can still add to the score. Maize scores nothing.
pub fn crop_counts(nation: &Nation) -> bool {
    nation.years_left() > 1
}

/// The number to suggest for `part`, given the parts before it. It is always within the limit.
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

/// The suggestion for one field, with its reason. It fits one row of 58 columns, or two rows of a
/// narrow window, and so does the [`rule`].
pub fn suggestion(nation: &Nation, part: Part, earlier: &Decision) -> String {
    let figure = figure(nation, part, earlier);
    let needs = if crop_counts(nation) { "food and seed" } else { "food" };
    let suggestion = match (part, figure) {
        (Part::Buy, 0) => format!("buy none, and keep maize for {needs}."),
        (Part::Buy, _) => format!("buy {figure}, and keep enough for {needs}."),
        (Part::Sell, 0) if earlier.buy > 0 => "sell none, because you are buying land.".to_owned(),
        (Part::Sell, 0) => "sell no land this year.".to_owned(),
        (Part::Sell, _) => format!("sell {figure} to pay for {needs}."),
        (Part::Feed, _) if figure < nation.food_needed() => {
            if earlier.buy > 0 {
                "go back and buy less land, to feed everyone.".to_owned()
            } else if earlier.sell < nation.acres() {
                "go back and sell more land, to feed everyone.".to_owned()
            } else {
                format!("give all {figure} bushels that you have.")
            }
        }
        (Part::Feed, _) => {
            format!("{figure} bushels will feed all {}.", count(nation.people(), "person"))
        }
        (Part::Plant, _) if !crop_counts(nation) => {
            "plant none. A crop now would score nothing.".to_owned()
        }
        (Part::Plant, _) => format!("plant {figure}, the most that you can."),
    };
    format!("Suggestion: {suggestion}")
}

/// What the player must know in order to work out an answer. It does not give the answer.
pub fn rule(nation: &Nation, part: Part, earlier: &Decision) -> String {
    let price = nation.price();
    match part {
        Part::Sell if earlier.buy > 0 => "You cannot buy and sell in the same year.".to_owned(),
        Part::Buy | Part::Sell if !crop_counts(nation) => {
            format!("An acre costs {price}. At the end, only land scores.")
        }
        Part::Buy => format!("An acre costs {price}. Keep maize for food and seed."),
        Part::Sell => format!("An acre sells for {price}, to pay for food and seed."),
        Part::Feed => format!(
            "Each person needs {} bushels. You have {}.",
            nation.food_per_person(),
            count(nation.people(), "person")
        ),
        Part::Plant if !crop_counts(nation) => "A crop now would score nothing.".to_owned(),
        Part::Plant => {
            let (least, most) = nation.yields().into_inner();
            format!("An acre takes {SEED_PER_ACRE} bushels of seed, and yields {least} to {most}.")
        }
    }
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
                let decision = hinted(&chaco);
                for part in Part::ALL {
                    for text in [suggestion, rule].map(|text| text(chaco.nation(), part, &decision))
                    {
                        assert!(text.len() <= 58, "{text}");
                    }
                }
                chaco.play(Move::Decide(decision)).unwrap();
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
