//! Nearly's turns and odds.

use canyon_arcade::engine::nearly::{Game, Odds, Start};

fn odds_from(start: u32) -> Odds {
    Odds::of(&Game::new(0, Start::new(start).unwrap()))
}

#[test]
fn a_game_ends_at_zero_and_rolls_no_further() {
    let mut game = Game::new(5, Start::new(8).unwrap());
    game.roll_to_end();
    let values: Vec<u32> = game.rolls().iter().map(|roll| roll.value).collect();
    assert_eq!(values, [2, 7, 4, 1, 0]);
    assert!(!game.is_direct());
    assert_eq!(game.roll(), None);
}

#[test]
fn the_odds_equal_the_published_table() {
    for (start, expected) in [
        (1, "7.831102 0.166667"),
        (6, "7.684165 0.360232"),
        (8, "9.153819 0.268094"),
        (35, "16.711263 0.285710"),
        (100, "35.282656 0.285714"),
    ] {
        let odds = odds_from(start);
        let found = format!("{:.6} {:.6}", odds.expected_turns(), odds.direct_win_chance());
        assert_eq!(found, expected, "start {start}");
    }
}

#[test]
fn the_chances_of_every_length_add_up_to_one() {
    for start in Start::MIN..=Start::MAX {
        let odds = odds_from(start);
        let within_20: f64 = (0..=20).map(|turns| odds.chance_of(turns)).sum();
        assert!((within_20 + odds.chance_of_more_than(20) - 1.0).abs() < 1e-12, "start {start}");
    }
    assert!((odds_from(1).chance_of_more_than(1) - 5.0 / 6.0).abs() < 1e-12);
    assert!((odds_from(12).chance_of(2) - 1.0 / 36.0).abs() < 1e-12);
}

#[test]
fn odds_follow_the_game() {
    let after_a_rise: Game = "nearly1:5:8:2".parse().unwrap();
    assert_eq!(Odds::of(&after_a_rise).direct_win_chance(), 0.0);
    assert_eq!(Odds::of(&after_a_rise).expected_turns(), odds_from(7).expected_turns());
    let won: Game = "nearly1:5:17".parse().unwrap();
    assert_eq!(Odds::of(&won).direct_win_chance(), 1.0);
    assert_eq!(Odds::of(&won).expected_turns(), 0.0);
}
