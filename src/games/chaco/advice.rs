//! The advisor's reasons, in this year's numbers.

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
        format!("They can tend {acres}, which take {seed} in seed.")
    } else {
        format!("After that you can afford to farm {acres}, with {seed} in seed.")
    }
}

fn trading(nation: &Nation, advice: &Decision) -> String {
    let (price, maize) = (nation.price(), nation.maize());
    let is_dear = price >= DEAR_LAND && nation.years_left() > 1;
    match *advice {
        Decision { sell: sell @ 1.., .. } if sell > nation.acres_to_sell() => format!(
            "Land is dear at {price}, so sell the {} that would lie idle, and buy when it is cheaper.",
            count(sell, "acre")
        ),
        Decision { sell: sell @ 1.., .. } => format!(
            "The {maize} in storage cannot pay for that, so sell {} at {price}.",
            count(sell, "acre")
        ),
        Decision { buy: buy @ 1.., .. } if is_dear => {
            format!(
                "Land is dear at {price}, so buy only the {} that you will plant.",
                count(buy, "acre")
            )
        }
        Decision { buy: buy @ 1.., .. } => {
            format!("Spend the rest on {} at {price}: rats cannot eat land.", count(buy, "acre"))
        }
        _ if is_dear => format!("Land is dear at {price}, so buy none."),
        _ => format!("What is left will not buy an acre at {price}."),
    }
}
