//! Splitting a score into skill and luck.

use canyon_arcade::engine::chaco::{self, Decision, Game, Rules};
use canyon_arcade::engine::skill::{Appraisal, Cause};
use canyon_arcade::engine::works;
use proptest::prelude::*;

use crate::random::{finished_reigns, finished_works, seeded};

fn appraisals(game: &Game) -> Vec<Appraisal> {
    (0..).map_while(|year| game.appraise(year)).collect()
}

#[test]
fn first_decisions_are_judged_near_their_true_values() {
    for (sell, feed, plant, truth) in [
        (46, 2000, 954, 0),
        (46, 1980, 954, -11),
        (0, 2000, 500, -47),
        (46, 2000, 0, -128),
        (40, 1880, 960, -220),
        (1000, 2000, 0, -353),
    ] {
        let mut game = Game::new(Rules::Standard, 8);
        let decision = Decision { buy: 0, sell, feed, plant };
        let foreseen = game.worth_of(decision).unwrap() - game.worth();
        game.decide(decision).unwrap();
        let skill = game.appraise(0).unwrap().skill;
        assert!((skill - truth).abs() <= 8 - truth * 8 / 100, "{decision:?}: {skill}");
        assert_eq!(foreseen, skill);
    }
}

/// Saves keep a reign's skill, so a change here would make them disagree with a fresh review.
#[test]
fn par_knows_only_whether_the_seed_is_fair() {
    for seed in [2, 8, 33] {
        assert_eq!(Game::new(Rules::Standard, seed).worth(), 878);
        assert_eq!(works::Game::new(seed).worth(), 8449);
    }
    assert!(Game::new(Rules::Standard, 456).worth() < 600);
    assert_eq!(Game::new(Rules::Original, 8).worth(), Game::new(Rules::Original, 456).worth());
}

#[test]
fn the_advisor_has_no_skill_and_its_luck_averages_out() {
    let reign = crate::hindsight::advised(8);
    assert!(appraisals(&reign).iter().all(|year| year.skill == 0));
    let reign = crate::works::advised(8);
    assert!((0..10).all(|year| reign.appraise(year).unwrap().skill == 0));

    let fair = (1..=2000).filter(|&seed| chaco::is_fair(seed));
    let scores: u32 = fair.map(|seed| crate::hindsight::advised(seed).score().unwrap()).sum();
    assert!((scores / 1074).abs_diff(Game::new(Rules::Standard, 8).worth().cast_unsigned()) <= 10);
}

#[test]
fn luck_is_put_down_to_its_largest_cause() {
    let bumper = crate::hindsight::advised(8).appraise(2).unwrap();
    assert!(bumper.luck > 100 && bumper.cause == Cause::Harvest);
    let ousting = "chaco1:standard:8:-46,2000,954:-40,2020,914:-44,2040,870:160,1000,1020";
    assert_eq!(ousting.parse::<Game>().unwrap().appraise(3).unwrap().luck, 0);
    let drought = crate::works::advised(8).appraise(3).unwrap();
    assert!(drought.luck < 0 && drought.cause == Cause::Drought);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn skill_is_what_a_decision_was_worth_and_luck_is_what_the_year_then_did(game in finished_reigns()) {
        for (year, appraisal) in appraisals(&game).iter().enumerate() {
            let opening = game.rewound(year);
            let own = opening.worth_of(game.decisions()[year]).unwrap();
            let advised = opening.worth_of(chaco::advise(opening.nation())).unwrap();
            prop_assert_eq!(appraisal.skill, own - advised);
            prop_assert_eq!(appraisal.luck, game.rewound(year + 1).worth() - own);
        }
        prop_assert_eq!(Some(game.worth().cast_unsigned()), game.score());
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn in_great_works_skill_is_that_of_the_work_plus_that_of_the_decision(game in finished_works()) {
        for year in 0..game.decisions().len() {
            let (opening, built) = (game.rewound(2 * year), game.rewound(2 * year + 1));
            let advised = works::advise_work(opening.nation(), &opening.offer(), game.is_fair()).unwrap();
            let [own, advised] = [game.built()[year], advised].map(|work| opening.worth_of_building(work).unwrap());
            let decisions = [game.decisions()[year], works::advise(built.nation())];
            let [own_decision, advised_decision] = decisions.map(|decision| built.worth_of(decision).unwrap());
            let appraisal = game.appraise(year).unwrap();
            prop_assert_eq!(appraisal.skill, own - advised + own_decision - advised_decision);
            for choice in &appraisal.choices {
                prop_assert_eq!(opening.worth_of_building(choice.work), Ok(choice.worth));
            }
        }
    }
}
