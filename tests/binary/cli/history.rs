//! `canyon history`: what is listed, and what sets a record.

use serde_json::json;

use crate::arcade::{Arcade, CHACO, reign_after, yearly_answers};

fn retries(arcade: &Arcade) -> Vec<bool> {
    arcade.history().iter().map(|game| game["retry"].as_bool().unwrap()).collect()
}

fn check_against_fresh_reviews(arcade: &Arcade) {
    for game in arcade.history().iter().filter(|game| game["finished"] == true) {
        let review = arcade.json(&format!("review --json {}", game["code"].as_str().unwrap()));
        for figure in ["score", "skill"] {
            assert_eq!(review[figure], game[figure], "{game}");
        }
    }
}

#[test]
fn an_empty_history_creates_nothing() {
    let arcade = Arcade::new();
    assert!(arcade.run("history", "").out.starts_with("No games yet."));
    assert_eq!(arcade.json("history --json"), json!([]));
    assert!(!arcade.data().exists());
}

/// Neither these files nor their results may ever change: players have files just like them.
#[test]
fn saves_of_version_1_open_whole() {
    let arcade = Arcade::with_saves("version-1");
    insta::assert_snapshot!("version_1_table", arcade.run("history", "").out);
    insta::assert_snapshot!("version_1_json", arcade.run("history --json", "").out);

    arcade.run(&format!("--save resume {}", reign_after(3)), yearly_answers()[3..].concat());

    assert!(arcade.run("--save resume", "").out.contains("Enter a seed:>77\n"));
    let codes = arcade.saved_codes();
    let times_saved = |code| codes.iter().filter(|saved| *saved == code).count();
    assert_eq!((times_saved(CHACO), times_saved("nearly1:77:100"), codes.len()), (2, 1, 7));
}

/// These have the optional fields, and the code `works1`. They too may never change.
#[test]
fn saves_with_notes_open_whole_and_their_skill_is_a_fresh_reviews() {
    let arcade = Arcade::with_saves("version-1-notes");
    insta::assert_snapshot!("version_1_notes_table", arcade.run("history", "").out);
    check_against_fresh_reviews(&arcade);
    let challenge =
        arcade.run(&format!("resume {}", reign_after(2)), yearly_answers()[2..].concat());
    assert!(challenge.out.contains("Score 1004 to 0: you win."));
}

/// These have `sound`, a code `outliers1` from each land and people, and a game with no move. The
/// export holds the same. None of them may ever change.
#[test]
fn saves_and_exports_of_outliers_open_whole_and_their_skill_is_a_fresh_reviews() {
    let arcade = Arcade::with_saves("version-1-outliers");
    insta::assert_snapshot!("version_1_outliers_table", arcade.run("history", "").out);
    check_against_fresh_reviews(&arcade);
    let games = arcade.history();
    let regraded = games.iter().find(|game| game["canyon"] == "mesa-masons").unwrap();
    let review = arcade.run(&format!("review {}", regraded["code"].as_str().unwrap()), "").out;
    assert!(review.contains("7 of 10 years sound.") && regraded["sound"] == 5);
    assert!(review.contains("graded by an earlier version, which counted 5 sound years."));
    let moved = Arcade::new();
    moved.run("import", include_str!("../../saves/version-1-outliers.jsonl"));
    assert_eq!(moved.history(), arcade.history());
}

#[test]
fn the_dialog_of_a_finished_reign_changes_no_save_even_one_without_its_skill() {
    let arcade = Arcade::new();
    let time = "2026-12-24T10:00:00Z";
    let save = json!({
        "version": 1, "code": CHACO, "started_at": time, "played_at": time,
        "luck_known": false, "advised": false,
    });
    let file = arcade.plant("finished/killed.json", save.to_string());
    assert!(arcade.run(&format!("--save resume {CHACO}"), "").out.contains("Score: 1004"));
    assert_eq!((&arcade.history()[0]["sound"], arcade.files()), (&json!(null), vec![file]));
}

#[test]
fn a_second_try_at_a_seed_sets_no_record() {
    let arcade = Arcade::new();
    arcade.run("--save chaco --seed 8", "0\n0\n0\n0\n");
    arcade.run("--save chaco --seed 8", yearly_answers().concat());
    arcade.run("--save nearly --seed 8 --start 17", "");
    arcade.run("--save nearly --seed 8 --start 18", "");
    assert_eq!(retries(&arcade), [true, false, true, false]);
    let table = arcade.run("history", "").out;
    for text in ["1004 revered, retry", "standard 0,", "0 revered", "1 ousted", "1 game,"] {
        assert!(table.contains(text), "{text}: {table}");
    }
}

#[test]
fn a_game_carried_on_from_a_strangers_code_is_a_retry() {
    let arcade = Arcade::new();
    arcade.run(&format!("--save resume {}", reign_after(4)), yearly_answers()[4].clone());
    arcade.run("--save resume", yearly_answers()[5..].concat());
    assert_eq!(retries(&arcade), [true]);
}

#[test]
fn a_code_that_equals_a_saved_game_resumes_that_one() {
    let arcade = Arcade::new();
    arcade.run("--save chaco --seed 8", yearly_answers()[..4].concat());
    arcade.run(&format!("--save resume {}", reign_after(4)), yearly_answers()[4..].concat());
    assert_eq!(retries(&arcade), [false]);
    assert!(arcade.run("history", "").out.contains("standard 1004, original none"));
}
