//! What the advisor would do now, and why.

use crate::engine::chaco::Decision;
use crate::games::{chaco, works};
use crate::model::{Move, Reign};

pub fn orders(advice: Move) -> String {
    match advice {
        Move::Build(work) => format!("Build {}.", works::words::noun(work)),
        Move::Decide(Decision { buy, sell, feed, plant }) => {
            format!("Buy {buy}, sell {sell}, feed {feed}, plant {plant}.")
        }
    }
}

pub fn reasons(reign: &Reign) -> String {
    let nation = reign.nation();
    let (people, need) = (nation.people(), nation.food_needed());
    match (reign.advice(), reign) {
        (Move::Build(work), _) => {
            works::advice::for_work(work, nation, &reign.offer(), reign.is_fair())
        }
        (Move::Decide(Decision { feed, .. }), _) if feed < need => format!(
            "Your {people} people need {need} bushels. Even with every acre sold there are only \
             {feed}, so give them all of it."
        ),
        (Move::Decide(advice), Reign::Chaco(_)) => {
            format!(
                "Your {people} people need {need} bushels to live. {}",
                chaco::reasons(nation, &advice)
            )
        }
        (Move::Decide(advice), Reign::Works(_)) => works::advice::for_decision(nation, &advice),
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chaco::Rules;

    use super::*;

    #[test]
    fn every_move_of_a_reign_has_its_reasons() {
        let mut said = String::new();
        for mut reign in [Reign::chaco(Rules::Standard, 8), Reign::works(8)] {
            while reign.outcome().is_none() {
                said += &format!("{}\n  {}\n", orders(reign.advice()), reasons(&reign));
                reign.play(reign.advice()).unwrap();
            }
        }
        said += &reasons(&Reign::Chaco("chaco1:standard:8:-990,22800,0".parse().unwrap()));
        insta::with_settings!({ snapshot_path => "../../../tests/snapshots", prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!("advisor_reasons", said);
        });
    }
}
