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

#[test]
fn quitting_from_the_menu_prints_the_game_that_was_played_last() {
    let mut rig = Rig::playing("nearly1:456:35:0");
    rig.press("a Esc");
    assert_eq!(rig.close(), ["nearly1:456:35"]);

    let mut rig = Rig::playing("chaco1:standard:8");
    rig.press(&keys_of(&after(CHACO, 1))).press("Esc Down Enter 5 Enter 17 Enter a Esc");
    assert_eq!(rig.close(), ["nearly1:5:17"]);
}

#[test]
fn continue_and_history_both_return_to_the_older_game_that_was_just_left() {
    let home = with_years_played(2);
    home.play("nearly1:456:35:0").press("Space");
    let mut rig = home.open(Launch::Menu);
    let form = rig.press(TO_HISTORY).press("Down Enter 12").shows("3 of 10").text();
    assert_eq!(rig.press("Esc").shows("▸ Continue").press("Enter").text(), form);
    rig.press("Esc").press(TO_HISTORY).press("Enter").shows("Turn 1");
    assert_eq!(rig.press("Esc").press(TO_HISTORY).press("Down Enter").text(), form);
}
