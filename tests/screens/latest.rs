//! The latest game is the one in which the player last moved, whatever the clocks have said.

use jiff::SignedDuration;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::home::Home;
use super::rig::TO_HISTORY;
use crate::arcade::Launch;
use crate::saves::{FileId, Shelf, transfer};

const SEEDS: [i64; 4] = [1, 2, 3, 4];
const HOURS: [i64; 7] = [-90_000, -30, -1, 0, 1, 30, 90_000];

/// Rolls once in the game on this seed, and returns its code.
fn roll(home: &Home, seed: i64) -> String {
    let start = format!("nearly1:{seed}:100:");
    let saved = home.codes().into_iter().find(|code| code.starts_with(&start));
    home.play(&saved.unwrap_or(start + "0")).press("Space").app.game().unwrap().to_string()
}

fn assert_latest(home: &Home, code: &str) {
    let continued = home.store().latest_unfinished(|_| true).found.unwrap();
    assert_eq!([continued.save.game.to_string(), home.codes().remove(0)], [code; 2]);
}

#[test]
fn the_last_move_decides_however_the_clock_jumps_between_moves() {
    for seed in 0..10 {
        let (home, mut random) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(seed));
        for _ in 0..15 {
            let jump = SignedDuration::from_hours(*HOURS.choose(&mut random).unwrap());
            home.clock.now.update(|now| now + jump);
            let code = roll(&home, *SEEDS.choose(&mut random).unwrap());
            assert_latest(&home, &code);
            // The wrong dates arrive in the end, and that changes nothing.
            let now = home.clock.now.get();
            home.clock.now.set(now + SignedDuration::from_hours(random.random_range(0..900_000)));
            assert_latest(&home, &code);
            home.clock.now.set(now);
        }
    }
}

#[test]
fn an_imported_game_is_the_latest_only_if_it_was_played_last() {
    let export_of = |time: &str, seed| {
        let elsewhere = Home::new();
        elsewhere.set_time(time);
        (roll(&elsewhere, seed), transfer::export(&elsewhere.entries()).unwrap())
    };
    let home = Home::new();
    let own = roll(&home, 1);
    home.open_in_browser().load(&export_of("2031-01-01T00:00Z", 2).1);
    assert_latest(&home, &own);

    let own = roll(&home, 1);
    home.open_in_browser().load(&export_of("2026-12-24T00:00Z", 3).1);
    assert_latest(&home, &own);

    home.set_time("2026-12-27T00:00Z");
    let (later, export) = export_of("2026-12-26T00:00Z", 4);
    home.open_in_browser().load(&export);
    assert_latest(&home, &later);
}

#[test]
fn a_name_that_is_no_real_date_does_not_make_its_game_the_latest() {
    let home = Home::new();
    roll(&home, 1);
    let old = home.memory.files.take().into_values().next().unwrap();
    home.plant(Shelf::Unfinished, "20301399T000000.000000000Z-0.json", &old);
    assert_latest(&home, &roll(&home, 2));
}

#[test]
fn a_finished_game_from_the_future_is_not_the_one_to_review() {
    let home = Home::new();
    home.set_time("2031-01-01T00:00Z");
    home.play("nearly1:1:9:0").press("a");
    home.set_time("2026-12-25T18:00Z");
    home.play("nearly1:2:9:0").press("a");
    assert_eq!(home.store().latest_finished().unwrap().save.game.to_string(), "nearly1:2:9");
    home.open(Launch::Menu).press(TO_HISTORY).shows("▸ 2026-12-25 18:00");
}

#[test]
fn a_file_that_is_listed_for_ever_but_gone_is_passed_over() {
    let home = Home::new();
    let code = roll(&home, 1);
    let gone = FileId::new(Shelf::Unfinished, "20261226T000000.000000000Z", 0);
    home.memory.still_listed.borrow_mut().push(gone);
    assert_latest(&home, &code);
}
