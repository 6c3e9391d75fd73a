//! The form that plays a year.

use ratatui::layout::Size;

use super::rig::{CHACO, FARMERS, NARROW, Rig, STANDARD, after};
use crate::arcade::Launch;
use crate::engine::kind::Kind;
use crate::engine::reign::{Decision, Part};
use crate::games::chaco::form::hints;

const SIZES: [Size; 4] =
    [Size::new(60, 18), Size::new(80, 24), Size::new(119, 40), Size::new(200, 18)];

fn first_year() -> Rig {
    Rig::playing("chaco1:standard:8")
}

#[test]
fn the_hints_fill_in_a_sound_year() {
    assert_eq!(
        first_year().press("m Enter m Enter m Enter m").fields(),
        ["0", "46", "2000", "954"]
    );
    assert_eq!(
        Rig::playing(&after(CHACO, 3)).press("m Enter m Enter m Enter m").fields(),
        ["160", "0", "2040", "1020"]
    );
}

#[test]
fn after_a_refusal_typing_replaces_the_value() {
    let mut rig = first_year();
    for (typed, reason) in [
        ("six", "That is not a whole number of 0 or more."),
        ("-1", "That is not a whole number of 0 or more."),
        ("99999999999999999999", "You only have 3000 bushels of maize."),
    ] {
        rig.press(typed).press("Enter").shows("Think again").shows(reason).press("Esc");
    }
    assert_eq!(rig.press("+5").fields(), ["+5", "", "", ""]);
    rig.press("Enter 1 Enter").shows("You cannot buy and sell land in the same year.");
}

#[test]
fn an_untouched_form_has_no_sum_and_no_limit_counts_a_sale_that_was_not_typed() {
    let mut rig = first_year();
    rig.lacks("left;").lacks("= 3000").lacks("fed");
    rig.press("Tab Tab").shows("max 3000").press("Shift-Tab 46 Tab").shows("max 3920");
}

#[test]
fn the_ledger_follows_the_typing_and_never_shows_part_of_a_number() {
    let mut rig = first_year();
    rig.press("Tab 46").shows("3000 + 920 land = 3920 left").press("Tab 2100 Tab 900");
    rig.shows("3000 + 920 land - 2100 food - 1800 seed = 20 left; everyone is fed, and happy");
    rig.resize(Size::new(60, 18)).shows("20 bushels left; everyone is fed").lacks("land -");
    rig.press("0").shows("✗ You only have 1820 bushels of maize.");
}

#[test]
fn tab_is_never_refused_and_submitting_focuses_the_first_bad_field() {
    let mut rig = first_year();
    rig.press("Tab Tab 2000 Tab 500 Tab 100").lacks("Think again");
    assert!(rig.fields()[2].starts_with("2000") && rig.fields()[2].ends_with('✗'));
    rig.press("Shift-Tab Enter").shows("You only have 1000 bushels of maize.");
    rig.press("Enter").shows("┏ Feed").shows("1 of 10");
}

#[test]
fn starving_anyone_takes_a_yes() {
    let mut rig = first_year();
    rig.press("Enter Enter 1999");
    for no in ["n", "Enter", "Esc", "Left Right Enter"] {
        rig.press("Enter Enter").shows("1 person would starve").press(no).shows("┏ Feed");
    }
    rig.press("Enter Enter Left Enter").shows("1 people starved to death");
    assert_eq!(rig.home.codes(), ["chaco1:standard:8:0,1999,0"]);
}

#[test]
fn a_warning_of_ousting_names_the_rule() {
    first_year()
        .press("Tab Tab 1000 Tab Enter")
        .resize(SIZES[0])
        .shows("ousted. A leader may lose at most 45%");
    Rig::playing(&after(CHACO, 4))
        .press("Tab 99 Tab 1000 Tab Enter")
        .resize(SIZES[0])
        .shows("ousted. A leader needs at least 55");
}

#[test]
fn an_empty_plant_field_asks_only_while_planting_could_score() {
    let mut rig = first_year();
    rig.press("Enter Enter 2000 Enter Enter").shows("Nothing would be planted, though 500 acres");
    rig.press("Enter").shows("1 of 10").press("0 Enter").shows("2 of 10");
    first_year().press("Enter Enter 3000 Enter Enter").shows("2 of 10");
    Rig::playing(&after(CHACO, 9)).press("Enter m Enter m Enter Enter").shows("= 1004");
}

#[test]
fn the_reports_scroll_while_the_form_has_the_focus() {
    let mut rig = Rig::playing(&after(CHACO, 9));
    let canyon = rig.text();
    rig.press("Up").shows("In the year 1008,");
    rig.press("Home").shows("In the year 1000,").lacks("Congratulations");
    assert_eq!(rig.press("End").text(), canyon);
    assert_eq!(rig.press("Up Up Down Down").text(), canyon);
    assert_eq!(rig.press("PgUp Esc").text(), canyon);
}

#[test]
fn the_field_with_the_focus_asks_the_assignments_question() {
    let questions = [
        "How many acres do you wish to buy?",
        "How many acres do you wish to sell?",
        "How many bushels of maize do you wish to feed your people?",
        "How many acres do you wish to plant with seed?",
    ];
    for size in SIZES {
        let mut drought = Rig::playing(&after(CHACO, 4));
        let mut with_works = Rig::playing(&after(FARMERS, 19));
        with_works.press("f");
        for question in questions {
            drought.resize(size).shows(question).press("Tab");
            with_works.resize(size).shows(question).press("Tab");
        }
    }
}

#[test]
fn a_refusal_gives_the_limit_in_the_fields_own_unit() {
    for (keys, refusal) in [
        ("151", "You only have 3000 bushels of maize. You can buy at most 150 acres."),
        ("Tab 1001", "You only have 1000 acres of land. You can sell at most 1000 acres."),
        ("1 Tab 1", "in the same year. You can sell 0 acres, because"),
        ("Tab Tab 3001", "maize. You can feed your people at most 3000 bushels."),
        ("Tab Tab 2000 Tab 501", "1000 bushels of maize. You can plant at most 500 acres,"),
    ] {
        first_year().press(keys).press("Enter").resize(Size::new(60, 18)).shows(refusal);
    }
}

#[test]
fn no_validation_popup_covers_the_report() {
    let dialog = include_str!("../vectors/chaco-8.txt");
    let reports = dialog.split("\n\n").filter(|paragraph| paragraph.starts_with("O great"));
    for (years, report) in reports.take(10).enumerate() {
        for (keys, title) in
            [("9999 Enter", "Think again"), ("Tab Tab Tab Enter", "Not enough food")]
        {
            let mut rig = Rig::playing(&after(CHACO, years));
            rig.press(keys);
            for size in SIZES {
                rig.resize(size).shows(title).shows(report);
                assert!(years != 4 || rig.has("A horrible drought struck: 30 people died"));
            }
            rig.resize(Size::new(80, 24)).shows("Buy").shows("Plant");
        }
    }
}

#[test]
fn home_and_end_move_the_cursor_in_a_field_that_holds_text() {
    let mut rig = Rig::playing(&after(CHACO, 3));
    assert_eq!(rig.press("123 Home 9 End 4").lacks("In the year 1000,").fields()[0][..5], *"91234");
}

#[test]
fn entering_a_field_selects_its_text_and_an_arrow_keeps_it() {
    for way_back in ["Shift-Tab", "Tab Tab Tab"] {
        assert_eq!(first_year().press("Tab 4 Enter").press(way_back).press("46").fields()[1], "46");
    }
    assert_eq!(first_year().press("Tab 4 Enter").click("Sell").press("46").fields()[1], "46");
    assert_eq!(first_year().press("Tab 4 Shift-Tab Enter 46").fields()[1], "46");
    for (key, text) in [("End", "46"), ("Home", "64"), ("Left", "64")] {
        let mut rig = first_year();
        assert_eq!(rig.press("Tab 4 Enter Shift-Tab").press(key).press("6").fields()[1], text);
    }
    Rig::new(Launch::Menu).press("Enter 4 Tab Tab 456 Enter Enter").shows("seed 456");
    Rig::new(Launch::Menu).press("Down Enter 4 Tab Tab 8 Enter").shows("seed 8");
}

#[test]
fn a_question_shows_its_limit_and_its_rule_and_gives_its_answer_only_when_asked() {
    for moves in 0..10 {
        let reign = Kind::Chaco.reign(8).unwrap().advisors().rewound(moves);
        for size in [NARROW, STANDARD] {
            let (mut rig, mut decision) = (Rig::playing(&reign.to_string()), Decision::default());
            rig.resize(size);
            for part in Part::ALL {
                let nation = reign.nation();
                rig.shows(&hints::rule(nation, part, &decision)).shows("m suggests");
                rig.shows(&format!("max {}", nation.most(part, &decision))).lacks("Suggestion");
                rig.press("m").shows(&hints::suggestion(nation, part, &decision)).press("Enter");
                decision[part] = hints::figure(nation, part, &decision);
            }
            assert!(!rig.home.entries()[0].is_advised());
        }
    }
}

#[test]
fn a_digit_closes_a_refusal_and_replaces_the_number_but_a_question_waits() {
    let mut rig = Rig::playing("chaco1:standard:8");
    rig.press("151 Enter").shows("Think again").press("x").shows("Think again");
    assert_eq!(rig.press("15").lacks("Think again").fields()[0], "15");
    assert!(rig.press("Enter Enter 9999 Enter -5").fields()[2].starts_with("-5 "));
    rig.press("Ctrl-U 10 Enter Enter").shows("Proceed?").press("20").shows("Proceed?");
    assert_eq!(rig.press("n").fields()[2], "10");

    let mut rig = Rig::new(Launch::Menu);
    rig.press("Enter 456 Enter 101 Enter").shows("must be in range").press("17 Enter");
    assert_eq!(rig.close(), ["nearly1:456:17:0"]);
}

#[test]
fn left_and_right_leave_a_field_only_from_its_ends() {
    let mut rig = Rig::playing("chaco1:standard:8");
    rig.press("Right 46 Right 200 Left 0 Right Right 954");
    assert_eq!(rig.fields(), ["", "46", "2000", "954"]);
    rig.press("Left Left Left").shows("wish to plant").press("Left").shows("wish to feed");
    rig.press("Home Left Home Left").shows("wish to buy").press("Left").shows("wish to plant");
}

#[test]
fn q_closes_the_help_and_keeps_what_was_typed() {
    let mut rig = Rig::playing("chaco1:standard:8");
    rig.press("12 F1").lacks("q quit").press("q").lacks("╔ Help");
    assert!(rig.requests.is_empty() && rig.fields()[0] == "12");
}
