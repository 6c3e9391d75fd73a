//! Outliers: Great Works with a canyon's figures.

use canyon_arcade::engine::chaco;
use canyon_arcade::engine::code::CodeError;
use canyon_arcade::engine::works::{Game, Work};

use crate::works::{advised_from, check_rows};

#[test]
fn every_row_of_the_vectors() {
    let rows = crate::rows(include_str!("../vectors/outliers.tsv"));
    assert_eq!(rows.len(), 310);
    for rows in rows.chunk_by(|a, b| a[0] == b[0]) {
        let game = Game::outliers(rows[0][1], rows[0][2].parse().unwrap()).unwrap();
        let played = check_rows(game, rows.iter().map(|row| &row[3..]));
        assert_eq!(played.to_string().parse(), Ok(played));
    }
}

#[test]
fn the_advisors_mean_in_each_canyon_is_within_one_percent_of_the_vectors() {
    let rows = crate::rows(include_str!("../vectors/outliers-advisor.tsv"));
    assert_eq!(rows.len(), 25);
    for row in rows {
        let score = |seed| advised_from(Game::outliers(row[0], seed).unwrap()).score().unwrap();
        let mean = (1..=2000).filter(|&seed| chaco::is_fair(seed)).map(score).sum::<u32>() / 1074;
        let truth: u32 = row[1].parse().unwrap();
        assert!(mean.abs_diff(truth) * 100 <= truth, "{}: {mean}", row[0]);
    }
}

#[test]
fn a_mesa_that_has_built_nearly_everything_is_offered_what_is_left() {
    let last_offer = |seed| {
        let mut game = Game::outliers("mesa-masons", seed)?;
        for _ in 0..9 {
            game.build(game.offer()[0]).ok()?;
            game.decide(canyon_arcade::engine::works::advise(game.nation())).ok()?;
        }
        Some(game.offer())
    };
    let short = (1..200).filter_map(last_offer).find(|offer| offer.len() < 4).unwrap();
    assert!(matches!(short[..], [_, Work::Clearing, Work::Storey]), "{short:?}");
}

#[test]
fn a_canyon_is_a_land_and_a_people_in_any_letter_case() {
    assert_eq!(Game::outliers("Wash-MASONS", 8).unwrap().to_string(), "outliers1:wash-masons:8");
    assert_eq!(Game::outliers("masons-wash", 8), None);
    assert_eq!("outliers1:8".parse::<Game>(), Err(CodeError::Canyon));
    assert_eq!("outliers2:8".parse::<Game>(), Err(CodeError::NewerVersion));
}
