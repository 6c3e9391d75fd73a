//! Asking for advice, and what that costs.

use super::home::Home;
use super::reigns::keys_of;
use super::rig::{CHACO, Rig, after, playing};
use crate::saves::Store;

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
    let unsaved = Store { saves_moves: false, ..home.store() };
    Rig::in_store(&home, unsaved, playing("chaco1:standard:8")).press("Enter a").shows("plant 954");
}
