//! Whole games, and their reviews.

use super::home::Home;
use super::rig::{CHACO, FARMERS, OUTLIERS, Rig, TO_HISTORY, TRADERS, after};
use crate::arcade::{Launch, Request};
use crate::engine::chaco;
use crate::engine::kind::Kind;
use crate::engine::reign::Move;
use crate::model::Game;

/// The keys that play `code` from its start.
pub fn keys_of(code: &str) -> String {
    let game: Game = code.parse().unwrap();
    let reign = game.reign().unwrap();
    let keys = |moves| match reign.move_after(moves).unwrap() {
        Move::Build(work) => {
            format!(
                "{} Enter ",
                reign.rewound(moves).offer().iter().position(|&offered| offered == work).unwrap()
                    + 1
            )
        }
        Move::Decide(chaco::Decision { buy, sell, feed, plant }) => {
            let to_form = if reign.has_works() { "f" } else { "" };
            format!("{to_form} {buy} Enter {sell} Enter {feed} Enter {plant} Enter ")
        }
    };
    (0..reign.moves()).map(keys).collect()
}

#[test]
fn a_whole_game_of_nearly_from_the_menu() {
    let mut rig = Rig::new(Launch::Menu);
    rig.press("Enter 456 Enter 35 Enter");
    let rolls = include_str!("../vectors/nearly-1.txt").lines().skip(4).take(16);
    for (roll, key) in rolls.zip(["Space", "Enter"].into_iter().cycle()) {
        rig.press(key).shows(roll);
    }
    let published: Vec<_> = include_str!("../vectors/nearly-1.txt").lines().skip(4).collect();
    let end = rig.shows("Start at 35").text();
    assert!(published.len() == 17 && published.iter().all(|line| end.contains(line)), "{end}");
    assert_eq!(rig.press("Enter Space").text(), end);
    let again = rig.press("r").shows("Turn 0").press("a").shows("Nearly, retry").text();
    assert!(again.lines().skip(1).eq(end.lines().skip(1)), "{again}");
    assert_eq!(rig.home.codes(), ["nearly1:456:35"; 2]);
}

#[test]
fn a_reigns_skill_is_saved_with_its_last_move() {
    for (to_game, code, skill) in [("j Enter 8", CHACO, 0), ("j j Enter 2", TRADERS, -1073)] {
        let mut rig = Rig::new(Launch::Menu);
        rig.press(to_game).press("Enter Enter").shows("1 of 10");
        assert!(rig.home.files().is_empty());
        rig.tap(&keys_of(code));
        assert_eq!(
            (rig.home.codes(), rig.home.entries()[0].skill()),
            (vec![code.to_owned()], Some(skill))
        );
        let home = rig.home.clone();
        assert_eq!(rig.close(), [code]);
        let [entry] = &home.entries()[..] else { panic!("{:?}", home.codes()) };
        assert_eq!(
            (entry.skill(), entry.is_advised(), entry.is_retry),
            (Some(skill), false, false)
        );
    }
}

#[test]
fn asking_the_advisor_is_remembered_even_if_the_advice_is_not_taken() {
    let mut rig = Rig::playing("chaco1:standard:8");
    assert_eq!(
        rig.press(&keys_of(&after(CHACO, 1))).press("7 Advice Enter").fields(),
        ["7", "", "", ""]
    );
    assert!(rig.home.entries()[0].is_advised());
    rig.press(&"Advice y Enter ".repeat(9)).shows("leaves this game out of your average skill");
    rig.press("Esc")
        .press(TO_HISTORY)
        .shows("1004 revered, skill 0, advised")
        .lacks("Average skill");
}

#[test]
fn no_card_is_selected_at_first_and_advice_selects_one() {
    let mut rig = Rig::playing("works1:8");
    rig.shows("Choose this year's work").shows("a advice");
    rig.press("Enter Enter 5 Enter").shows("Press 1 to 4 to select");
    rig.press("Left Left Right")
        .shows("┏ 4 Great house")
        .press("Advice y")
        .shows("┏ 1 Canal")
        .press("Enter");
    assert_eq!(rig.home.codes(), ["works1:8:canal"]);
    rig.press("a").shows("plan 1 (farm, and hold land).").press("y").shows("┏ 1 or 2 Farm,");
    rig.press("f").shows("Bushels expected: 6201 harvest");
}

#[test]
fn the_ending_tells_a_new_best_from_a_retry() {
    let home = Home::new();
    home.play("works1:2").press(&keys_of(TRADERS)).lacks("so far").lacks("a retry");
    home.play("works1:33").press(&keys_of(FARMERS)).shows("your best score so far!");
    let advisors = Kind::Works.reign(8).unwrap().advisors().to_string();
    home.play("works1:8").press(&keys_of(&advisors)).shows("your best skill so far!");
    let mut rig = home.play("works1:33");
    rig.press(&keys_of(FARMERS)).shows("This was a retry");
    rig.press("s")
        .shows(", retry")
        .press("Esc Esc")
        .press(TO_HISTORY)
        .shows("Average skill")
        .shows("-1036 against the advisor in your last 3 games of Great Works");
}

#[test]
fn a_finished_reign_offers_its_code_and_a_fresh_fair_seed() {
    let mut rig = Rig::playing("chaco1:standard:456:0,0,0");
    assert_eq!(rig.press("c").requests, [Request::Copy("chaco1:standard:456:0,0,0".to_owned())]);
    rig.press("Enter n").shows("1 of 10");
    assert!(rig.home.files().is_empty());
    assert!(chaco::is_fair(rig.close()[0].parse::<Game>().unwrap().seed()));
}

#[test]
fn in_the_smallest_window_no_two_of_a_reviews_figures_touch() {
    for code in ["works1:8:storey:-46,2000,954:storey:0,0,0", FARMERS] {
        let text = Rig::playing(code).press("v").resize(ratatui::layout::Size::new(60, 18)).text();
        let row = text.lines().find(|row| row.starts_with(" you")).unwrap();
        let years = code.parse::<Game>().unwrap().moves() / 2;
        assert_eq!(row.split_whitespace().count(), 1 + years, "{row}");
    }
}

#[test]
fn the_review_leads_to_the_other_reigns_and_retries_the_year_in_view() {
    let mut rig = Rig::playing(CHACO);
    rig.press("v h End").shows("Score 1183").press("Esc a End").shows("Score 1004");
    rig.press("Esc Right Right Right Right r").shows("4 of 10");
    assert_eq!(rig.close(), [after(CHACO, 3)]);

    let mut rig = Rig::playing(TRADERS);
    rig.tap("v").shows("Working out the review").settle();
    rig.press("r").shows("4 of 10").shows("Choose a work");
}

#[test]
fn keys_work_while_the_review_of_a_code_is_being_worked_out() {
    let mut rig = Rig::new(Launch::Replay(TRADERS.parse().unwrap()));
    rig.tap("End s").shows("Working out the review").tap("Esc v");
    rig.shows("Working out the review").tap("Esc Esc").shows("Daily games");
    assert!(rig.requests.is_empty());
}

#[test]
fn opening_the_review_straight_after_the_last_move_leaves_one_file() {
    let mut rig = Rig::playing("outliers1:wash-masons:8");
    rig.tap(&keys_of(OUTLIERS)).press("v").press("Esc");
    assert!(matches!(&rig.home.files()[..], [file] if file.contains(r#""sound":9"#)));
}
