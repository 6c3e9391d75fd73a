//! The best game with hindsight.

use canyon_arcade::engine::chaco::{self, Decision, Game, Part, Rules, best_finish};
use proptest::prelude::*;

use crate::random::{Temper, play, seeded, tempers};

pub fn advised(seed: i64) -> Game {
    play(Game::new(Rules::Standard, seed), &vec![Temper::Advised; chaco::YEARS_IN_TERM])
}

fn best_score(game: &Game) -> Option<u32> {
    best_finish(game)?.score()
}

#[test]
fn the_advisor_and_the_best_equal_the_vectors() {
    let rows = crate::rows(include_str!("../vectors/chaco-best.tsv"));
    let seeds: Vec<i64> = rows.iter().map(|row| row[0].parse().unwrap()).collect();
    assert_eq!(seeds, (1..=60).filter(|&seed| chaco::is_fair(seed)).collect::<Vec<_>>());
    for (row, seed) in rows.iter().zip(seeds) {
        let best = row[2].parse().ok();
        assert_eq!(advised(seed).score(), row[1].parse().ok(), "advisor on {seed}");
        assert_eq!(best_score(&Game::new(Rules::Standard, seed)), best, "best on {seed}");
        let given: Game = row[3].parse().unwrap();
        for years in 0..=chaco::YEARS_IN_TERM {
            assert_eq!(best_score(&given.rewound(years)), best, "year {years} on {seed}");
        }
    }
}

#[test]
fn the_bests_of_the_fair_seeds_to_2000_add_up() {
    let fair = (1..=2000).filter(|&seed| chaco::is_fair(seed));
    let total: u32 = fair.map(|seed| best_score(&Game::new(Rules::Standard, seed)).unwrap()).sum();
    assert_eq!(total, 1_305_685);
}

#[test]
fn there_is_no_best_where_no_leader_finishes() {
    assert_eq!(best_finish(&Game::new(Rules::Original, 8)), None);
    assert_eq!(best_finish(&"chaco1:standard:8:0,0,0".parse().unwrap()), None);
}

/// The highest score that any trade, at any feed that starves nobody, gives in the last year.
/// Seed and extra food both only use maize up, so planting need not be tried.
fn brute_force_last_year(game: &Game) -> Option<u32> {
    let nation = game.nation();
    let score = |acres, feed| {
        let mut game = game.clone();
        let report = *game.decide(nation.decision_to_hold(acres, feed, 0)).ok()?;
        game.score().filter(|_| report.starved == 0 && !report.ousted)
    };
    let at_best_feed = |acres| {
        let left = nation.wealth() - acres * nation.price();
        (0..=left).rev().step_by(20).map_while(|feed| score(acres, feed)).max()
    };
    (0..=nation.wealth() / nation.price()).filter_map(at_best_feed).max()
}

#[test]
fn no_last_year_beats_hindsight_and_one_equals_it() {
    for seed in (1..=20).filter(|&seed| chaco::is_fair(seed)) {
        let game = advised(seed).rewound(9);
        assert_eq!(best_score(&game), Some(brute_force_last_year(&game).unwrap()), "seed {seed}");
    }
}

#[test]
fn no_ninth_year_on_a_grid_beats_hindsight_and_one_comes_close() {
    for seed in [2, 8, 33] {
        let game = advised(seed).rewound(8);
        let nation = game.nation();
        let mut highest = 0;
        for acres in (0..=nation.wealth() / nation.price()).step_by(7) {
            let fed = nation.decision_to_hold(acres, nation.food_needed(), 0);
            for plant in [0, 1, 2].map(|halves| nation.most(Part::Plant, &fed) * halves / 2) {
                let mut tried = game.clone();
                if tried.decide(Decision { plant, ..fed }).is_ok() {
                    highest = highest.max(best_score(&tried).unwrap_or(0));
                }
            }
        }
        let best = best_score(&game).unwrap();
        assert!((best * 98 / 100..=best).contains(&highest), "seed {seed}: {highest} of {best}");
    }
}

/// Every fair seed can be finished, so these always have a best.
fn fair_seeds() -> impl Strategy<Value = i64> {
    any::<i64>().prop_filter("unfair", |&seed| chaco::is_fair(seed))
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_best_replays_to_its_score_with_nobody_starving(seed in fair_seeds(), years in 0..10usize) {
        let game = advised(seed).rewound(years);
        let best = best_finish(&game).unwrap();
        let replayed: Game = best.to_string().parse().unwrap();
        prop_assert_eq!(replayed.score(), Some(best.nation().score()));
        prop_assert_eq!(replayed.nation().starved(), 0);
        prop_assert_eq!(replayed.rewound(years), game);
    }

    #[test]
    fn without_starving_the_best_never_rises(seed in fair_seeds(), tempers in tempers()) {
        let game = play(Game::new(Rules::Standard, seed), &tempers);
        let fed = game.reports().iter().take_while(|report| report.starved == 0).count();
        let bests: Vec<_> = (0..fed).map(|years| best_score(&game.rewound(years))).collect();
        prop_assert!(bests[0].is_some());
        prop_assert!(bests.is_sorted_by(|earlier, later| earlier >= later), "{:?}", bests);
    }

    /// Random games fall far short of the best, so this one leaves the best game only late.
    #[test]
    fn no_late_departure_beats_the_best(seed in fair_seeds(), years in 6..10usize, tempers in tempers()) {
        let best = best_finish(&Game::new(Rules::Standard, seed)).unwrap();
        let rival = play(best.rewound(years), &tempers);
        prop_assert!(rival.nation().starved() > 0 || rival.score() <= best.score());
    }
}
