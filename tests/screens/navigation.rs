//! Between games: Continue, History, codes and replays.

use super::home::Home;
use super::reigns::keys_of;
use super::rig::{CHACO, Rig, TO_CODE_ENTRY, TO_HISTORY, after};
use crate::arcade::Launch;

pub fn with_years_played(years: usize) -> Home {
    let home = Home::new();
    home.play("chaco1:standard:8").press(&keys_of(&after(CHACO, years)));
    home
}

#[test]
fn esc_leaves_a_game_and_continue_returns_to_it_form_and_all() {
    for years in [0, 2] {
        let mut rig = Rig::playing("chaco1:standard:8");
        let form = rig.press(&keys_of(&after(CHACO, years))).press("Enter 46 Enter 20").text();
        rig.press("Esc").shows("▸ Continue").press(TO_HISTORY).press("Esc Home Enter");
        assert_eq!(rig.text(), form);
    }
}

#[test]
fn a_game_that_is_left_before_any_move_does_not_displace_continue() {
    let mut rig = with_years_played(4).open(Launch::Menu);
    rig.press("End Up Up Up Enter Enter")
        .shows("daily 2026-12-25")
        .press("Esc Home")
        .shows("year 1004");
    rig.press("Enter").press(&"Advice y Enter ".repeat(6)).press("Esc").lacks("seed 8");
    assert_eq!(rig.home.codes(), [CHACO]);
    assert!(!rig.home.entries()[0].is_retry);
}

#[test]
fn history_resumes_replays_and_deletes_only_after_a_yes() {
    let mut rig = with_years_played(2).open(Launch::Menu);
    rig.press(TO_HISTORY).press("p").shows("move 0 of 2").press("Esc Enter Advice y Enter Esc");
    assert_eq!(rig.home.codes(), [after(CHACO, 3)]);
    rig.press(TO_HISTORY).press("d Enter d Esc d n").shows("in year 1003");
    rig.press("d y").shows("No games yet").press("Esc").lacks("Continue");
    assert!(rig.home.codes().is_empty());
}

#[test]
fn a_branch_is_a_retry_and_leaves_the_old_game_whole() {
    let mut rig = with_years_played(10).open(Launch::Menu);
    rig.press(TO_HISTORY).press("Enter Left Right Right Right Left").shows("owns 914 acres");
    rig.press("p Enter Enter m Enter 0 Enter");
    assert_eq!(rig.home.codes(), [&(after(CHACO, 2) + ":0,2040,0"), CHACO]);
    assert!(rig.home.entries()[0].is_retry);
}

#[test]
fn an_unfinished_game_cannot_be_reviewed() {
    let mut rig = with_years_played(2).open(Launch::Menu);
    rig.press(TO_HISTORY).press("v").lacks("hindsight");
    rig.press("p End v").lacks("hindsight").shows("left here, unfinished");
}

#[test]
fn q_is_a_letter_where_a_code_is_typed() {
    let mut rig = Rig::new(Launch::Menu);
    assert!(
        rig.press(TO_CODE_ENTRY).press("qq Enter").shows("not a game code").requests.is_empty()
    );
}
