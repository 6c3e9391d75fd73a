//! Reigns in JSON Lines.

use canyon_arcade::engine::chaco::Decision;
use canyon_arcade::engine::works;
use serde_json::{Value, json};

use crate::arcade::{Arcade, TRADERS};

fn lines(words: &str, input: String) -> (i32, Vec<Value>) {
    let run = Arcade::new().run(words, input);
    (run.status, run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
fn a_whole_reign_is_questions_and_then_its_end() {
    let game: works::Game = TRADERS.parse().unwrap();
    let year = |(work, &Decision { buy, sell, feed, plant }): (&works::Work, _)| {
        format!(
            "{}\n{}\n",
            json!({ "work": work.name() }),
            json!({ "buy": buy, "sell": sell, "feed": feed, "plant": plant })
        )
    };
    let (status, lines) = lines(
        "works --json --seed 2",
        game.built().iter().zip(game.decisions()).map(year).collect(),
    );
    assert_eq!((status, lines.len()), (0, 21));
    let end = &lines[20];
    assert_eq!(
        [&end["ask"], &end["score"], &end["verdict"], &end["code"]],
        [&Value::Null, &5707.into(), &"tolerated".into(), &TRADERS.into()]
    );
    assert!(
        lines[..20].iter().all(|line| line.get("seed").is_none() && line.get("code").is_none())
    );
    assert_eq!(
        (&lines[0]["ask"], &lines[0]["offers"]),
        (&"work".into(), &json!(["terraces", "granary", "road", "storey"]))
    );
    assert!(lines[3]["forecast"].is_null() && lines[6]["forecast"].is_null());
    assert_eq!(lines[5]["built"], json!(["road", "workshop", "lookout"]));
    assert_eq!(
        lines[5]["forecast"],
        json!({ "crop_yield": 8, "rats_share": 0.24293299706258628, "next_price": 20 })
    );
    assert_eq!(lines[4]["report"]["earned"], 2650);
}

#[test]
fn a_refusal_is_the_same_question_with_its_cause() {
    for (answer, cause) in [
        ("feed 2000", "not JSON"),
        ("[0, 46, 2000, 954]", "a JSON object"),
        (r#"{"fed": 2000}"#, "\"fed\" is not asked for"),
        (r#"{"work": "canal"}"#, "\"work\" is not asked for"),
        (r#"{"feed": -1}"#, "whole number"),
        (r#"{"feed": 2.5}"#, "whole number"),
        (r#"{"feed": "2000"}"#, "whole number"),
        (r#"{"buy": 1e30}"#, "You only have 3000 bushels"),
        (&"[".repeat(100_000), "4,096 bytes"),
        (&"[".repeat(4000), "not JSON"),
    ] {
        let (status, mut lines) =
            lines("chaco --json --seed 8", format!("{answer}\n\n{{\"feed\": 2000.0}}\n"));
        let refused = lines[1].as_object_mut().unwrap().remove("refused").unwrap();
        assert!(refused.as_str().unwrap().contains(cause), "{refused}");
        assert_eq!((status, &lines[1], &lines[2]["year"]), (1, &lines[0], &1001.into()));
    }
    let (_, lines) = lines("works --json --seed 456", "{\"work\": \"temple\"}\n{}\n".to_owned());
    assert!(lines[0]["fair"] == false && lines[1..].iter().all(|line| line["refused"].is_string()));
}

#[test]
fn a_bot_whose_input_ends_is_told_that_its_game_was_not_saved() {
    let arcade = Arcade::new();
    std::fs::write(arcade.data(), "a file, and no folder").unwrap();
    let run = arcade.run("works --json --save --seed 8", "{\"work\": \"canal\"}\n");
    assert!(run.status == 1 && run.err.contains("not being saved"), "{run:?}");
}
