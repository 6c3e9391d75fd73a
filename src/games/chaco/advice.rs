//! The reasons for the advised decision, in this year's numbers.

use crate::engine::chaco::DEAR_LAND;
use crate::engine::reign::{Decision, Nation, SEED_PER_ACRE};
use crate::ui::text::count;

pub fn reasons(nation: &Nation, advice: &Decision) -> String {
    format!("{} {}", planting(nation, advice), trading(nation, advice))
}

fn planting(nation: &Nation, advice: &Decision) -> String {
    let (acres, seed) = (count(advice.plant, "acre"), advice.plant * SEED_PER_ACRE);
    if nation.years_left() == 1 {
        "Plant nothing: this is the last year, and only land scores.".to_owned()
    } else if advice.plant == nation.tendable_acres() {
        format!("They can farm {acres}, which take {seed} bushels of seed.")
    } else {
        format!("After that you can afford to farm {acres}, with {seed} bushels of seed.")
    }
}

fn trading(nation: &Nation, advice: &Decision) -> String {
    let (price, maize) = (nation.price(), nation.maize());
    let dear = format!(
        "Land costs {price}, well above its average of {}",
        nation.figures.weather.prices.middle()
    );
    let is_dear = price >= DEAR_LAND && nation.years_left() > 1;
    match *advice {
        Decision { sell: sell @ 1.., .. } if sell > nation.acres_to_sell() => {
            format!("{dear}, so sell the {} that would lie idle.", count(sell, "acre"))
        }
        Decision { sell: sell @ 1.., .. } => format!(
            "The {maize} bushels in storage cannot pay for all that, so sell {}.",
            count(sell, "acre")
        ),
        Decision { buy: buy @ 1.., .. } if is_dear => {
            format!("{dear}, so buy only the {} that you will plant.", count(buy, "acre"))
        }
        Decision { buy: buy @ 1.., .. } if nation.years_left() == 1 => {
            format!("Spend the rest on {}.", count(buy, "acre"))
        }
        Decision { buy: buy @ 1.., .. } => {
            format!("Spend the rest on {}, because rats eat stored maize.", count(buy, "acre"))
        }
        _ if is_dear => format!("{dear}, so buy none."),
        _ => format!("What is left will not buy an acre at {price}."),
    }
}
