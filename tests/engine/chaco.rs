//! Chaco Canyon's years, limits and advisor.

use canyon_arcade::engine::chaco::{self, Decision, Game, Part, Refusal, Rules, Verdict};
use proptest::prelude::*;

use crate::random::{finished_reigns, play, reigns_under_way, seeded, tempers};

#[test]
fn every_row_of_the_vectors() {
    let rows = crate::rows(include_str!("../vectors/chaco.tsv"));
    let games: Vec<_> = rows.chunk_by(|a, b| a[0] == b[0]).collect();
    assert_eq!(games.len(), 17);
    for rows in games {
        let mut game = Game::new(Rules::named(rows[0][1]).unwrap(), rows[0][2].parse().unwrap());
        for row in rows {
            let cells = crate::numbers(&row[3..19]);
            let report = game.decide(crate::decision_in(&cells)).unwrap();
            assert_eq!(crate::figures_of(report, &[]), cells[4..], "{row:?}");
            assert_eq!(crate::result_cell(game.verdict(), game.score()), row[19], "{row:?}");
        }
        assert_eq!(game.decide(Decision::default()), Err(Refusal::TermOver));
    }
}

#[test]
fn planting_names_the_tightest_limit_and_the_first_in_a_tie() {
    let refusal = |buy, sell, feed| {
        Game::new(Rules::Standard, 8).decide(Decision { buy, sell, feed, plant: 5000 }).unwrap_err()
    };
    assert_eq!(refusal(0, 0, 1000), Refusal::Land(1000), "all three allow 1000 acres");
    assert_eq!(refusal(1, 0, 980), Refusal::People(100), "people and maize allow 1000");
    assert_eq!(refusal(1, 0, 981), Refusal::Maize(1999));
    assert_eq!(refusal(0, 46, 2000), Refusal::Land(954));
}

#[test]
fn each_verdict_begins_on_its_threshold() {
    use Verdict::{Resented, Respected, Revered, Tolerated};
    let verdicts = [1000, 999, 750, 749, 500, 499].map(|score| chaco::THRESHOLDS.verdict(score, 0));
    assert_eq!(verdicts, [Revered, Respected, Respected, Tolerated, Tolerated, Resented]);
    assert_eq!(chaco::THRESHOLDS.verdict(1000, 1), Respected);
}

#[test]
fn the_first_year_needs_a_sale_of_46_acres() {
    assert_eq!(Game::new(Rules::Standard, 8).nation().acres_to_sell(), 46);
}

#[test]
fn the_advisor_averages_881_7_over_fair_seeds_and_is_never_ousted() {
    let fair: Vec<i64> = (1..=2000).filter(|&seed| chaco::is_fair(seed)).collect();
    assert_eq!(fair.len(), 1074);
    let mut total = 0;
    for &seed in &fair {
        let game = crate::hindsight::advised(seed);
        assert_ne!(game.verdict(), Some(Verdict::Ousted), "seed {seed}");
        total += game.score().unwrap();
    }
    assert_eq!(format!("{:.1}", f64::from(total) / 1074.0), "881.7");
}

#[test]
fn the_advisor_sells_everything_to_feed_a_ruined_nation() {
    let mut game: Game = "chaco1:standard:8:-990,22800,0".parse().unwrap();
    let advice = chaco::advise(game.nation());
    assert_eq!(advice, Decision { buy: 0, sell: 10, feed: 250, plant: 0 });
    assert!(game.decide(advice).unwrap().ousted);
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn people_land_and_maize_add_up_and_never_go_negative(game in finished_reigns()) {
        for (pair, decision) in game.reports().windows(2).zip(game.decisions()) {
            let (before, report, after) = (pair[0].nation, pair[1], pair[1].nation);
            let lost = report.drought.map_or(0, |drought| drought.died + drought.left);
            prop_assert_eq!(before.people() + report.immigrants, after.people() + lost + report.starved);
            prop_assert_eq!(before.acres() + decision.buy, after.acres() + decision.sell);
            let income = before.maize() + decision.sell * before.price();
            let spent = decision.buy * before.price() + decision.feed + 2 * decision.plant;
            prop_assert!(spent <= income);
            prop_assert_eq!(income - spent + report.harvest, after.maize() + report.eaten_by_rats);
            // A count that went below zero would have wrapped far past this.
            prop_assert!(after.maize().max(after.acres()).max(after.people()) < 500_000);
        }
    }

    #[test]
    fn a_limit_is_allowed_and_one_more_is_refused_and_changes_nothing(
        game in reigns_under_way(),
        share in 0..=100u32,
        index in 0..4usize,
    ) {
        let mut decision = Decision::default();
        for &earlier in &Part::ALL[..index] {
            decision[earlier] = game.nation().most(earlier, &decision) * share / 100;
        }
        let part = Part::ALL[index];
        let most = game.nation().most(part, &decision);
        let mut tried = game.clone();
        for too_much in [most + 1, u32::MAX] {
            decision[part] = too_much;
            prop_assert!(tried.decide(decision).is_err());
            prop_assert_eq!(&tried, &game);
        }
        decision[part] = most;
        prop_assert!(tried.decide(decision).is_ok());
    }

    #[test]
    fn luck_is_the_same_whatever_is_decided(one in finished_reigns(), tempers in tempers()) {
        let other = play(one.rewound(0), &tempers);
        for (a, b) in one.reports().iter().zip(other.reports()) {
            prop_assert_eq!(a.drought.is_some(), b.drought.is_some());
            if !a.ousted && !b.ousted {
                prop_assert_eq!(a.crop_yield, b.crop_yield);
                prop_assert_eq!(a.nation.price(), b.nation.price());
                let [a_stock, b_stock] = [a, b].map(|r| f64::from(r.nation.maize() + r.eaten_by_rats));
                if a_stock.min(b_stock) >= 1000.0 {
                    let gap = f64::from(a.eaten_by_rats) / a_stock - f64::from(b.eaten_by_rats) / b_stock;
                    prop_assert!(gap.abs() < 0.001, "the rats' shares differ by {}", gap);
                }
            }
        }
    }

    #[test]
    fn advice_is_always_legal(mut game in reigns_under_way()) {
        prop_assert!(game.decide(chaco::advise(game.nation())).is_ok());
    }

    #[test]
    fn the_suggested_sale_is_the_least_that_feeds_and_seeds(game in reigns_under_way()) {
        let nation = game.nation();
        let is_enough = |sell: u32| {
            let plant = (nation.acres() - sell).min(10 * nation.people());
            game.clone().decide(Decision { buy: 0, sell, feed: nation.food_needed(), plant }).is_ok()
        };
        let sale = nation.acres_to_sell();
        prop_assert!(is_enough(sale) || sale == nation.acres());
        prop_assert!(sale == 0 || !is_enough(sale - 1));
    }
}
