//! Asking for advice, and what that costs.

use super::home::Home;
use super::reigns::keys_of;
use super::rig::{CHACO, Rig, after, playing};

const QUESTION: &str = "Show the advice anyway?";

#[test]
fn a_stray_a_shows_no_advice_and_no_costs_nothing() {
    let mut rig = Rig::playing("chaco1:standard:8");
    for no in ["n", "Enter", "Esc"] {
        rig.press("a").shows(QUESTION).lacks("plant 954").press(no);
    }
    assert!(rig.home.files().is_empty());
    rig.press(&keys_of(&after(CHACO, 1))).press("a").shows(QUESTION).press("n");
    assert!(!rig.home.entries()[0].is_advised());
}

#[test]
fn after_a_yes_the_game_does_not_ask_again() {
    let mut rig = Rig::playing("chaco1:standard:8");
    rig.press("a y").shows("plant 954").press("n a").shows("plant 954");
    rig.home.play("chaco1:standard:8").press("a").shows("plant 954");
}

#[test]
fn in_outliers_the_question_names_the_stars() {
    Rig::playing("outliers1:wash-masons:8").press("a").shows("will earn no stars");
}

#[test]
fn nothing_is_asked_where_no_record_is_at_stake() {
    let home = Home::new();
    home.play("chaco1:standard:8").press(&keys_of(&after(CHACO, 1)));
    home.play("chaco1:standard:8").press("a").shows("plant 954");
    home.play("chaco1:original:8").press(&keys_of(&after(CHACO, 1))).press("a").shows("plant 914");
    Rig::playing(&after(CHACO, 1)).press("a").shows("plant 914");

    let home = Home::new();
    let unsaved = home.store_without_saving();
    Rig::in_store(&home, unsaved, playing("chaco1:standard:8")).press("Enter a").shows("plant 954");
}

#[test]
fn the_coach_advises_the_work_that_the_review_ranks_first() {
    let mut rig = Rig::playing("outliers1:river-artisans:564095");
    rig.press("Advice")
        .shows("would build a workshop")
        .shows("workshop best,")
        .shows("groves -318, canal -700");
    rig.press("y Enter").press(&"Advice y Enter ".repeat(19)).shows("in 10 of 10 years");
    rig.press("v Right").shows("workshop best (yours), groves -318, canal -700");
}

#[test]
fn the_end_screen_has_one_sum_and_a_years_page_has_one_yardstick() {
    let mut rig = Rig::playing(super::rig::TRADERS);
    rig.shows("A typical score is 8449. Against the advisor, a simple computer player, your choices (skill) cost 1073 points. Luck cost 1669. That makes 5707.");
    rig.press("v").shows("Against the advisor").shows("Your plan lost another 100 points.");
    for _ in 0..10 {
        let screen = rig.press("Right").text();
        let (page, _key_bar) = screen.trim_end().rsplit_once('\n').unwrap();
        assert!(!page.contains("advisor") && !page.contains("skill"), "{page}");
    }
}

#[test]
fn the_help_of_a_chaco_review_says_nothing_of_works() {
    let mut rig = Rig::playing(CHACO);
    rig.press("v F1 Right");
    for _ in 0..8 {
        rig.lacks("works").lacks("great house").press("PgDn");
    }
    rig.shows("not from their history");
}
