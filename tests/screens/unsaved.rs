//! Every reader of the player's games, with a storage that refuses to save.

use super::home::Home;
use super::navigation::with_years_played;
use super::rig::{CHACO, Rig, TO_CODE_ENTRY, TO_HISTORY, after};
use crate::arcade::{Launch, Request};
use crate::saves::transfer::Import;

const TO_DAILY: &str = "End Up Up Up";
const A_YEAR: &str = "Advice y Enter ";

/// Two years were saved before the disk filled up, and `years` more were played afterwards.
fn played_on_a_full_disk(years: usize) -> Rig {
    let home = with_years_played(2);
    home.memory.is_full.set(true);
    let mut rig = home.open(Launch::Menu);
    rig.press("Enter").press(&A_YEAR.repeat(years));
    rig
}

#[test]
fn the_daily_panel_resumes_an_unsaved_game_and_counts_it_for_the_streak() {
    let mut rig = Home::full().open(Launch::Menu);
    rig.press(TO_DAILY).press("Enter Enter Enter").press(A_YEAR).press("Esc");
    rig.press(TO_DAILY).shows("Chaco Canyon under way").press("Enter Enter").shows("2 of 10");
    rig.press(&A_YEAR.repeat(9)).shows("Streak: 1 day").press("s").lacks("retry");
    rig.press("Esc r").press(&A_YEAR.repeat(10)).press("s").shows("retry");
}

#[test]
fn a_second_game_on_an_unsaved_seed_is_a_retry() {
    let mut rig = Home::full().play("chaco1:standard:8");
    rig.press(A_YEAR).press("Esc Home Down Down Enter 8 Enter Enter");
    rig.press(&A_YEAR.repeat(10)).press("s").shows("retry");
}

#[test]
fn after_an_unsaved_game_ends_the_menu_still_warns_and_offers_no_old_copy() {
    let mut rig = played_on_a_full_disk(8);
    rig.press("Esc").shows("not being saved").lacks("Continue");
    rig.press(TO_HISTORY).shows("game 1 of 1").shows("UNSAVED");
    rig.home.memory.is_full.set(false);
    rig.press("Esc").lacks("not being saved");
    assert_eq!((rig.home.files().len(), rig.home.codes()), (1, vec![CHACO.to_owned()]));
}

#[test]
fn a_code_and_a_challenge_find_an_unsaved_game() {
    let mut rig = played_on_a_full_disk(1);
    rig.press("Esc").press(TO_CODE_ENTRY).paste(&after(CHACO, 3)).shows("your own game");
    rig.paste(CHACO).press("Enter").shows("4 of 10").shows("1004 to beat");
}

#[test]
fn q_asks_about_a_finished_game_unless_it_can_be_saved_after_all() {
    let mut rig = played_on_a_full_disk(8);
    assert!(rig.press("q").shows("Quit now?").press("n").requests.is_empty());
    rig.home.memory.is_full.set(false);
    assert_eq!(rig.press("q").requests, [Request::Exit]);
    assert_eq!(rig.home.codes(), [CHACO]);
}

#[test]
fn what_quitting_prints_brings_back_the_same_first_try() {
    for years in [1, 8] {
        let rig = played_on_a_full_disk(years);
        let printed = rig.app.navigator().store.rescue().unwrap();
        rig.home.memory.is_full.set(false);
        Import::new(&rig.home.store()).merge(printed.lines().nth(1).unwrap().as_bytes()).unwrap();
        let [entry] = &rig.home.entries()[..] else { panic!("{printed}") };
        assert_eq!(entry.game().to_string(), after(CHACO, 2 + years));
        assert!(!entry.is_retry && entry.skill().is_some() == (years == 8));
    }
}

#[test]
fn deleting_a_game_in_history_tries_the_waiting_saves_again() {
    let home = with_years_played(2);
    home.memory.is_full.set(true);
    let mut rig = home.play("nearly1:456:35:0");
    rig.press("Space Esc").press(TO_HISTORY).press("Down d").shows("not being saved");
    home.memory.is_full.set(false);
    rig.press("y").lacks("not being saved").lacks("UNSAVED");
    assert_eq!(home.codes(), ["nearly1:456:35:1"]);
}
