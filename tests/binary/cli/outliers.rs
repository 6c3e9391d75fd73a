//! Outliers through pipes.

use serde_json::Value;

use crate::arcade::{Arcade, OUTLIERS, TRADERS};

#[test]
fn the_seed_picks_the_canyon_unless_one_is_named() {
    let dealt = |words| Arcade::new().run(&format!("outliers {words}"), "").code().to_owned();
    assert_eq!(dealt("--seed 8"), "outliers1:wash-pilgrims:8");
    assert_eq!(dealt("--seed -1"), "outliers1:gorge-herders:-1");
    assert_eq!(dealt("--seed 8 --canyon Mesa-Masons"), "outliers1:mesa-masons:8");
    assert!(dealt("--daily 2027-03-04").starts_with("outliers1:woods-masons:202703047"));
    let fresh = dealt("");
    assert_eq!(dealt(&format!("--seed {}", fresh.rsplit(':').next().unwrap())), fresh);
}

#[test]
fn the_dialog_tells_of_the_canyon_and_marks_its_figures() {
    let out = Arcade::new().run(&format!("replay {OUTLIERS}"), "").out;
    assert!(out.contains("The dry wash has water") && out.contains("canal (have 0 of 1*)"));
    insta::assert_snapshot!("outliers_dialog", out);
}

#[test]
fn json_and_the_card_name_the_canyon_which_is_null_in_other_games() {
    let arcade = Arcade::new();
    arcade.run("--save nearly", "5\n17\n");
    let asked =
        arcade.run("--save outliers --json --canyon wash-masons --seed 8", r#"{"work":"canal"}"#);
    let question: Value = serde_json::from_str(asked.out.lines().next().unwrap()).unwrap();
    let (history, review) = (arcade.history(), arcade.json(&format!("review --json {OUTLIERS}")));
    assert_eq!([&question["canyon"], &history[0]["canyon"], &review["canyon"]], ["wash-masons"; 3]);
    assert_eq!([&history[0]["game"], &review["game"]], ["outliers"; 2]);
    assert_eq!(history[1].get("canyon"), Some(&Value::Null));

    let csv = arcade.run("rank --csv", format!("a {OUTLIERS}\nb {TRADERS}")).out;
    let canyons: Vec<_> = csv.lines().map(|row| row.rsplit(',').nth(2).unwrap()).collect();
    assert_eq!(canyons, ["canyon", "", "wash-masons"]);
    let card = arcade.run(&format!("share {OUTLIERS}"), "").out;
    assert!(card.ends_with("\ncanyon outliers --canyon wash-masons --seed 8\n"), "{card}");
}

#[test]
fn a_seed_that_was_played_in_any_canyon_is_a_retry() {
    let arcade = Arcade::new();
    for words in ["works", "outliers --canyon wash-masons", "outliers --canyon mesa-traders"] {
        arcade.run(&format!("--save {words} --seed 8"), "storey\n");
    }
    let retries: Vec<_> = arcade.history().iter().map(|game| game["retry"] == true).collect();
    assert_eq!(retries, [true, false, false]);
}
