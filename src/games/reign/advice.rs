//! What the advisor would do now, and why.

use crate::engine::reign::{Decision, Move, Reign};
use crate::games::works::plans;
use crate::games::{chaco, works};

/// The question that is asked before the first advice in a game that could set a record.
pub fn cost(reign: &Reign) -> &'static str {
    if reign.scenario().canyon().is_some() {
        "If you see advice, this game will earn no stars, and will not count toward your skill \
         records.\n\nShow the advice anyway?"
    } else if reign.has_works() {
        "If you see advice, this game will not count toward your skill records.\n\n\
         Show the advice anyway?"
    } else {
        "If you see advice, this game will not count toward your skill records. The simpler \
         suggestions in the form are always free.\n\nShow the advice anyway?"
    }
}

pub fn orders(reign: &Reign) -> String {
    let decision @ Decision { buy, sell, feed, plant } = match reign.advice() {
        Move::Build(work) => return format!("Build {}.", works::words::noun(work)),
        Move::Decide(decision) => decision,
    };
    match plans::giving(decision, reign.nation()).filter(|_| reign.has_works()) {
        Some(plan) => format!("Plan {}: {}.", plans::number(plan), plans::name(plan)),
        None => format!("Buy {buy}, sell {sell}, feed {feed}, plant {plant}."),
    }
}

pub fn reasons(reign: &Reign) -> String {
    let nation = reign.nation();
    let (people, need) = (nation.people(), nation.food_needed());
    match reign.advice() {
        Move::Build(work) => works::advice::for_work(work, reign),
        Move::Decide(Decision { feed, .. }) if feed < need => format!(
            "Your {people} people need {need} bushels. Even with every acre sold there are only \
             {feed}, so give them all of it."
        ),
        Move::Decide(_) if reign.has_works() => works::advice::for_decision(nation),
        Move::Decide(advice) => {
            let reasons = chaco::reasons(nation, &advice);
            format!("Your {people} people need {need} bushels to live. {reasons}")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::kind::Kind;

    #[test]
    fn every_move_of_a_reign_has_its_reasons() {
        let mut said = String::new();
        for mut reign in [Kind::Chaco, Kind::Works].map(|kind| kind.reign(8).unwrap()) {
            while reign.outcome().is_none() {
                said += &format!("{}\n  {}\n", orders(&reign), reasons(&reign));
                reign.play(reign.advice()).unwrap();
            }
        }
        said += &reasons(&Reign::from_code(Kind::Chaco, "chaco1:standard:8:-990,22800,0").unwrap());
        insta::with_settings!({ snapshot_path => "../../../tests/snapshots", prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!("advisor_reasons", said);
        });
    }
}
