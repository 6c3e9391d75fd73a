//! `canyon review`.

use canyon_arcade::engine::chaco::{self, Decision};
use serde_json::{Value, json};

use crate::arcade::{Arcade, CHACO, reign_after};

fn review(code: &str) -> Value {
    Arcade::new().json(&format!("review {code} --json"))
}

/// The plain review, with its lines joined.
fn words(code: &str) -> String {
    Arcade::new()
        .run(&format!("review {code}"), "")
        .out
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_reign_stands_beside_the_advisor_and_the_best() {
    let review = review(CHACO);
    assert_eq!((&review["score"], &review["verdict"]), (&json!(1004), &json!("revered")));
    assert_eq!(review["advisor"], json!({ "score": 1004, "code": CHACO }));
    assert_eq!(review["best"]["score"], 1183);
    let best: chaco::Game = review["best"]["code"].as_str().unwrap().parse().unwrap();
    assert_eq!(best.score(), Some(1183));

    let years = review["years"].as_array().unwrap();
    assert!(years.iter().map(|year| year["year"].as_u64().unwrap()).eq(1001..=1010));
    assert_eq!(years[9]["best_after"], 1004);
    assert_eq!(
        ["code", "game", "seed", "rules"].map(|name| review[name].clone()),
        [json!(CHACO), json!("chaco"), json!(8), json!("standard")]
    );
    assert_eq!(["par", "skill", "luck"].map(|name| review[name].as_i64().unwrap()), [878, 0, 126]);
    assert_eq!(years.iter().map(|year| year["luck"].as_i64().unwrap()).sum::<i64>(), 126);
}

#[test]
fn the_plain_review_gives_the_same_facts() {
    insta::assert_snapshot!(Arcade::new().run(&format!("review {CHACO}"), "").out);
}

#[test]
fn a_reign_under_way_has_no_score_yet() {
    for years in [0, 3] {
        let review = review(&reign_after(years));
        assert!(review["score"].is_null() && review["verdict"].is_null());
        assert_eq!(review["best"]["score"], 1183);
        assert_eq!(review["years"].as_array().unwrap().len(), years);
    }
}

#[test]
fn an_ousted_reign_ends_with_no_best_after() {
    let code = "chaco1:standard:8:0,0,0";
    assert_eq!(
        review(code)["years"],
        json!([{ "year": 1001, "best_after": null, "skill": -878, "luck": 0, "lost": 878, "grade": "blunder" }])
    );
    assert_eq!((&review(code)["score"], &review(code)["verdict"]), (&json!(0), &json!("ousted")));
    assert!(words(code).contains("could score 1183 without starving anyone"));
}

#[test]
fn each_year_loses_near_its_true_value_and_is_graded_by_that() {
    let rows = include_str!("../../vectors/works-best.tsv").lines();
    let fallible: Vec<_> = rows.filter(|row| row.starts_with("fallible")).step_by(52).collect();
    assert_eq!(fallible.len(), 3);
    for cells in fallible.iter().map(|row| row.split('\t').collect::<Vec<_>>()) {
        let (code, review) = (cells[1], review(cells[1]));
        let mut sound = 0;
        for (year, offer) in review["years"].as_array().unwrap().iter().zip(&cells[2..]) {
            let built = format!("{}=", year["work"].as_str().unwrap());
            let truth = offer.split(' ').find_map(|entry| entry.strip_prefix(&built)).unwrap();
            let (lost, truth) = (year["lost"].as_u64().unwrap(), truth.parse::<u64>().unwrap());
            assert!(lost.abs_diff(truth) <= 40 + truth / 20, "{code}: {year} against {truth}");
            let grade = match lost {
                ..=50 if year["skill"].as_i64() > Some(50) => "inspired",
                ..=50 => "sound",
                51..=200 => "slip",
                201..=600 => "mistake",
                _ => "blunder",
            };
            assert_eq!(year["grade"], grade);
            sound += u32::from(lost <= 50);
        }
        assert_eq!(review["sound"], sound);
    }
}

#[test]
fn the_lesson_names_the_fault_of_the_costliest_year() {
    for (code, lesson) in [
        (
            "chaco1:standard:8:0,1500,750",
            "from 1000: Your people needed 2000 bushels and you gave 1500",
        ),
        (
            "chaco1:standard:8:-46,2000,860",
            "from 1000: You planted 860 acres, which is 94 fewer than the 954 that you could have farmed.",
        ),
        ("chaco1:standard:8:-55,2200,945", "from 1000: You wasted 200 bushels of food"),
        ("outliers1:mesa-masons:8:canal:-55,2200,945", "from 1000: You wasted 200 bushels of food"),
        (&(reign_after(3) + ":0,2040,870"), "from 1003: You planted 870 acres, which is 150 fewer"),
        (&(reign_after(8) + ":128,1280,640:-200,1360,0"), "land scores and maize does not"),
        (
            "outliers1:mesa-artisans:5027:terraces:-46,2000,954:road:243,2020,1197",
            "Why On average, the game ends 1050 points higher with a lookout than with terraces. Most of that gain comes from the lookout's forecasts of yields and prices.",
        ),
        (
            "outliers1:mesa-artisans:5027:terraces:-46,2000,954:road:243,2020,1197",
            "Plan On average, it would have been 63 points better to choose plan 4",
        ),
        (
            "outliers1:river-traders:106530:granary:-46,2000,954:road:115,2000,1000:lookout:1,2140,1070:terraces:463,2260,1533:canal:-1533,2400,0:terraces:2417,2500,2417",
            "In 1005, a canal would gain 2417 bushels: 1 more on each of 2417 acres farmed.",
        ),
        (
            "outliers1:woods-traders:6377:dams:-46,2000,954:terraces:129,1800,1083:turkeys:24,720,1107:workshop:-101,662,1006:canal:422,656,1428:canal:0,860,1428",
            "canal -455 (yours), granary -722, storey -1286. Later",
        ),
        (
            "outliers1:mesa-artisans:5027:terraces:-46,2000,954",
            "Later After a lookout, the coach usually builds: turkeys, 2 groves, 2 workshops, clearing, 2 storeys.",
        ),
        (
            "outliers1:wash-traders:105:clearing:-50,2000,1000:clearing:-1450,2000,0:groves:2339,2060,0:terraces:58,2100,0:dams:-130,2180,2180:granary:487,1340,1340:workshop:493,1440,1440:workshop:392,1560,1560",
            "After a lookout, the coach usually builds: groves, storey.",
        ),
        (CHACO, "Your best choice was in"),
        ("works1:8:canal:-46,2000,954", "Your best choice was in 1000, when you built a canal."),
    ] {
        assert_eq!(words(code).matches(lesson).count(), 1, "{}", words(code));
    }
}

#[test]
fn luck_is_set_beside_what_is_usual() {
    for (code, luck) in [
        (
            "outliers1:river-masons:233:storey:-1000,2000,0",
            "Good: rats ate 9% of your maize (1854 bushels). The average is 22%.",
        ),
        (
            "works1:1770:terraces:-46,2000,954:canal:-39,2000,915:canal:43,1734,957:storey:67,1720,593",
            "+671 points. Good: no drought came. One would have ousted you.",
        ),
        (
            "outliers1:gorge-herders:226178:granary:-90,3200,800",
            "Bad: a drought took 70 of your 160 people.",
        ),
        (
            "chaco1:standard:8:-146,2000,854:50,2020,744:-70,2040,795:205,1697,600",
            "Good for your score: a drought took",
        ),
    ] {
        assert!(words(code).contains(luck), "{}", words(code));
    }
}

#[test]
fn a_seed_with_no_best_says_so() {
    assert_eq!(review("chaco1:original:8").get("best"), Some(&Value::Null));
    assert!(words("chaco1:original:8").contains("This seed has no best"));
}

#[test]
fn a_score_above_the_best_is_explained() {
    // In the last year, a little starvation keeps out the newcomers who would share the land.
    let passes_the_best = |seed| {
        let best = chaco::best_finish(&chaco::Game::new(chaco::Rules::Standard, seed))?;
        let mut game = best.rewound(9);
        let last = best.decisions()[9];
        game.decide(Decision { feed: last.feed.min(game.nation().food_needed()) - 1, ..last })
            .ok()?;
        (game.score() > best.score()).then_some(game)
    };
    let game = (1..200).find_map(passes_the_best).unwrap();
    assert!(words(&game.to_string()).contains("more, but you let 1 person starve"));
}

#[test]
fn nearlys_review_has_the_exact_odds() {
    let close = |value: &Value, to: f64| (value.as_f64().unwrap() - to).abs() < 1e-6;
    let one_turn = review("nearly1:5:6");
    assert_eq!(one_turn["turns"], 1);
    assert!(close(&one_turn["luckier_than"], 5.0 / 6.0));

    let under_way = review("nearly1:456:35:7");
    assert!(close(&under_way["expected_turns"], 16.711263));
    assert!(close(&under_way["direct_win_chance"], 0.285710));
    assert!(under_way["turns"].is_null() && under_way["luckier_than"].is_null());
    assert!(words("nearly1:5:6").contains("luckier than 83% of games"));
}
