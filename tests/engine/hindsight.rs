//! The hindsight best.

use canyon_arcade::engine::chaco::{self, Game, Rules, best_finish};
use proptest::prelude::*;

use crate::random::{Temper, finished_reigns, play, reigns_under_way, seeded, tempers};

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

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_best_replays_to_its_score_with_nobody_more_starving(game in reigns_under_way()) {
        if let Some(best) = best_finish(&game) {
            let replayed: Game = best.to_string().parse().unwrap();
            prop_assert_eq!(replayed.score(), Some(best.nation().score()));
            prop_assert_eq!(replayed.nation().starved(), game.nation().starved());
            prop_assert_eq!(replayed.rewound(game.decisions().len()), game);
        }
    }

    #[test]
    fn without_starving_the_best_never_rises_and_is_never_beaten(game in finished_reigns()) {
        let fed = game.reports().iter().take_while(|report| report.starved == 0).count();
        let bests: Vec<_> = (0..fed).map(|years| best_score(&game.rewound(years))).collect();
        prop_assert!(bests.is_sorted_by(|earlier, later| earlier >= later), "{:?}", bests);
        if game.nation().starved() == 0 {
            prop_assert!(game.score() <= bests[0].or(Some(0)));
        }
    }

    /// Random games fall far short of the best, so this one leaves the best game only late.
    #[test]
    fn no_late_departure_from_the_best_beats_it(seed: i64, years in 6..10usize, tempers in tempers()) {
        if let Some(best) = best_finish(&Game::new(Rules::Standard, seed)) {
            let rival = play(best.rewound(years), &tempers);
            prop_assert!(rival.nation().starved() > 0 || rival.score() <= best.score());
        }
    }
}
