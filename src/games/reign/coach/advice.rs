//! What the coach would do now, and why.

use super::{decision, works};
use crate::engine::coach::Advice;
use crate::engine::reign::{Decision, Reign};
use crate::games::chaco;
use crate::games::works::plans::{self, Prospect};
use crate::games::works::words::noun;

/// The question that is asked before the first advice in a game that could set a record.
pub fn cost(reign: &Reign) -> &'static str {
    if reign.scenario().canyon().is_some() {
        "If you see advice, this game will earn no stars, and History will leave it out of your average skill.\n\nShow the advice anyway?"
    } else if reign.has_works() {
        "If you see advice, History will leave this game out of your average skill.\n\n\
         Show the advice anyway?"
    } else {
        "If you see advice, History will leave this game out of your average skill. The \
         form's suggestions do not count as advice.\n\nShow the advice anyway?"
    }
}

pub fn orders(advice: &Advice, reign: &Reign) -> String {
    match advice {
        Advice::Build { ranking, .. } => {
            format!("The coach would build {}.", noun(ranking[0].work))
        }
        Advice::Decide(decision) => {
            format!("The coach would {}.", decision::orders(*decision, reign))
        }
    }
}

pub fn reasons(advice: &Advice, reign: &Reign) -> String {
    let nation = reign.nation();
    let (people, need) = (nation.people(), nation.food_needed());
    match advice {
        Advice::Build { ranking, contest } => {
            let contest = contest.as_ref().filter(|contest| contest.has_a_reason());
            let why = contest.map(|contest| format!("\n\n{}", works::contest(contest, reign)));
            format!(
                "Points lost against the best work, on average: {}{}",
                works::ranking(ranking, None),
                why.unwrap_or_default()
            )
        }
        Advice::Decide(Decision { feed, .. }) if *feed < need => format!(
            "Your {people} people need {need} bushels. Even with every acre sold there are only \
             {feed}, so give them all of it."
        ),
        Advice::Decide(decision) if reign.has_works() => beside_other_plans(*decision, reign),
        Advice::Decide(decision) => {
            format!(
                "Your {people} people need {need} bushels to live. {}",
                chaco::reasons(nation, decision)
            )
        }
    }
}

fn beside_other_plans(advised: Decision, reign: &Reign) -> String {
    let (same, others): (Vec<_>, Vec<_>) = Prospect::all(reign.nation())
        .into_iter()
        .partition(|prospect| prospect.decision == advised);
    let (Some(own), Some(second)) =
        (same.first(), others.iter().max_by_key(|prospect| prospect.total))
    else {
        return "All four plans come to the same this year.".to_owned();
    };
    let second_best = format!("plan {}, with {}", plans::number(second.plan), second.total);
    let comparison =
        if own.total > second.total { "The next best is" } else { "That is about level with" };
    format!(
        "Next year, it should leave land and maize worth {} bushels. {comparison} {second_best}.",
        own.total
    )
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
                let advice = Advice::for_next_move(&reign);
                said += &format!("{}\n{}\n\n", orders(&advice, &reign), reasons(&advice, &reign));
                reign.play(advice.next_move()).unwrap();
            }
        }
        let ruined = Reign::from_code(Kind::Chaco, "chaco1:standard:8:-990,22800,0").unwrap();
        said += &reasons(&Advice::for_next_move(&ruined), &ruined);
        insta::with_settings!({ snapshot_path => "../../../../tests/snapshots", prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!("advice", said);
        });
    }
}
