//! The advisor's reasons, in this year's numbers.

use canyon_arcade::engine::chaco::{ACRES_PER_PERSON, DEAR_LAND, Decision, Nation, SEED_PER_ACRE};

use super::count;

pub fn orders(advice: &Decision) -> String {
    let Decision { buy, sell, feed, plant } = advice;
    format!("Buy {buy}, sell {sell}, feed {feed}, plant {plant}.")
}

pub fn reasons(nation: &Nation, advice: &Decision) -> String {
    let (people, need) = (nation.people(), nation.food_needed());
    if advice.feed < need {
        return format!(
            "Your {people} people need {need} bushels. Even with every acre sold there are only \
             {}, so give them all of it.",
            advice.feed
        );
    }
    let feeding = format!("Your {people} people need {need} bushels to live.");
    format!("{feeding} {} {}", planting(nation, advice), trading(nation, advice))
}

fn planting(nation: &Nation, advice: &Decision) -> String {
    let (acres, seed) = (count(advice.plant, "acre"), advice.plant * SEED_PER_ACRE);
    if nation.years_left() == 1 {
        "Plant nothing: this is the last year, and only land scores.".to_owned()
    } else if advice.plant == nation.people() * ACRES_PER_PERSON {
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

#[cfg(test)]
mod tests {
    use canyon_arcade::engine::chaco::{Game, Rules, advise};

    use super::*;

    #[test]
    fn every_year_of_a_term_has_its_reasons() {
        let mut game = Game::new(Rules::Standard, 8);
        let mut said = String::new();
        while game.verdict().is_none() {
            let advice = advise(game.nation());
            said += &format!("{}\n  {}\n", orders(&advice), reasons(game.nation(), &advice));
            game.decide(advice).unwrap();
        }
        let ruined: Game = "chaco1:standard:8:-990,22800,0".parse().unwrap();
        said += &reasons(ruined.nation(), &advise(ruined.nation()));
        insta::with_settings!({ snapshot_path => "../../tests/snapshots", prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!("advisor_reasons", said);
        });
    }
}
