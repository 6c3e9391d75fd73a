//! Great Works, line by line and in review.

use serde_json::Value;

use crate::arcade::{Arcade, TRADERS};

/// The lines that a player types for [`TRADERS`].
fn answers() -> String {
    let answer = |field: &str| match field.split(',').collect::<Vec<_>>()[..] {
        [trade, feed, plant] => match trade.strip_prefix('-') {
            Some(sold) => format!("0\n{sold}\n{feed}\n{plant}\n"),
            None => format!("{trade}\n0\n{feed}\n{plant}\n"),
        },
        _ => format!("{field}\n"),
    };
    TRADERS.split(':').skip(2).map(answer).collect()
}

/// The dialog is as much a promise to scripts as the two originals are.
#[test]
fn the_dialog_is_played_replayed_and_resumed_alike() {
    let arcade = Arcade::new();
    let played = arcade.run("--save works --seed 2", answers());
    assert_eq!((played.status, played.err.as_str()), (0, ""));
    assert!(played.out.ends_with(&format!("Score: 5707\nGame code: {TRADERS}\n")));
    insta::assert_snapshot!("works_dialog", played.out);
    assert_eq!(arcade.run(&format!("replay {TRADERS}"), "").out, played.out);
    assert_eq!(
        arcade.run("resume works1:2:road", answers().replacen("road\n", "", 1)).out,
        played.out
    );

    let game = &arcade.history()[0];
    assert_eq!(
        (&game["game"], &game["skill"], &game["advised"]),
        (&"works".into(), &(-1073).into(), &false.into())
    );
    assert_eq!(game["sound"], arcade.json("review --json")["sound"].as_u64().unwrap());
    assert!(arcade.run("history", "").out.contains("Great Works best 5707; 1 tolerated"));
}

#[test]
fn a_work_is_chosen_by_number_or_name_and_a_bad_answer_gets_the_choices() {
    let run = Arcade::new().run("works --seed 8", "0\n5\nroad\nhelp\n２\n2\n");
    assert_eq!(
        run.out
            .matches("Please answer 1 or canal, 2 or granary, 3 or groves, 4 or storey.")
            .count(),
        5
    );
    assert_eq!((run.status, run.code()), (1, "works1:8:granary"));
    assert_eq!(Arcade::new().run("works --seed 8", " GROVES \n").code(), "works1:8:groves");
}

#[test]
fn terraces_and_turkeys_are_credited_only_with_what_they_did() {
    let replay = |code: &str| Arcade::new().run(&format!("replay {code}"), "").out;
    assert!(!replay("works1:7:terraces:-46,2000,954").contains("Terraces let"));
    assert!(!replay("works1:669292:turkeys:-46,2000,954").contains("turkeys saved"));
    assert!(replay("works1:669292:turkeys:0,900,954").contains("The turkeys saved 1100 bushels."));
}

#[test]
fn the_daily_has_a_seed_of_its_own() {
    for words in ["works --daily=2026-12-25", "works --daily 2026-12-25"] {
        assert!(Arcade::new().run(words, "").code().starts_with("works1:202612255"));
    }
}

#[test]
fn the_review_weighs_every_choice_and_has_no_hindsight() {
    let review = Arcade::new().json(&format!("review {TRADERS} --json"));
    assert_eq!(
        ["par", "skill", "luck", "score"].map(|name| review[name].as_i64().unwrap()),
        [8449, -1073, -1669, 5707]
    );
    assert!(review["best"].is_null() && review["game"] == "works" && review["rules"] == "standard");
    for year in review["years"].as_array().unwrap() {
        let offers = year["offers"].as_array().unwrap();
        assert!(
            year["best_after"].is_null()
                && offers.iter().any(|offer| offer["work"] == year["work"])
        );
        assert!(offers.iter().map(|offer| &offer["worth"]).all(Value::is_i64));
    }
    insta::assert_snapshot!(
        "works_review",
        Arcade::new().run(&format!("review {TRADERS}"), "").out
    );
}
