//! Saves as the full screen meets them: failing, stale, damaged or moved.

use super::home::Home;
use super::navigation::with_years_played;
use super::rig::{CHACO, Rig, TO_HISTORY, after, playing};
use crate::arcade::{Launch, Request};
use crate::saves::Shelf;

#[test]
fn the_notice_names_the_folder_and_goes_when_it_no_longer_holds() {
    let home = Home::full();
    let mut rig = home.play("nearly1:456:35:0");
    rig.press("Space").shows("not being saved in memory");
    home.memory.is_full.set(false);
    rig.press("Space").lacks("not being saved");
    assert_eq!(home.codes(), ["nearly1:456:35:2"]);
}

#[test]
fn q_asks_before_leaving_a_game_that_is_not_saved() {
    let home = Home::new();
    let mut rig = Rig::in_store(&home, home.store_without_saving(), playing("nearly1:456:35:0"));
    rig.press("Space q").shows("Quit now?").press("Enter").shows("Turn 1").press("Esc q");
    assert!(rig.requests.is_empty());
    assert_eq!(rig.press("y").requests, [Request::Exit]);
    assert_eq!(rig.close(), ["nearly1:456:35:1"]);
    assert!(home.files().is_empty());
}

#[test]
fn continue_offers_no_copy_that_history_hides() {
    let home = with_years_played(2);
    let early = home.files().remove(0);
    let [mut ahead, mut behind] = [(); 2].map(|()| home.open(Launch::Menu));
    behind.press("Enter");
    ahead.press("Enter").press(&"Advice y Enter ".repeat(8));
    behind.press("Advice y Enter Esc").lacks("Continue");
    home.plant(Shelf::Unfinished, "Copy of a game.json", &early);
    home.open(Launch::Menu).lacks("Continue");
    assert_eq!(home.codes(), [CHACO]);
}

#[test]
fn of_two_games_begun_at_once_the_one_that_waited_for_the_lock_joins_the_other() {
    let home = Home::new();
    home.memory.written_meanwhile.replace(with_years_played(2).memory.files.take());
    home.play("chaco1:standard:8").press("Enter Enter 2000 Enter 7 Enter").shows("3 of 10");
    assert_eq!(home.codes(), [after(CHACO, 2)]);
}

#[test]
fn a_retry_stays_one_whatever_the_clock_says_and_whatever_is_deleted() {
    let home = with_years_played(10);
    home.set_time("2020-01-01T00:00Z");
    let mut rig = home.play("chaco1:standard:8");
    rig.press("Advice y Enter");
    assert_eq!(
        home.entries().iter().map(|entry| entry.is_retry).collect::<Vec<_>>(),
        [true, false]
    );
    rig.press("Esc").press(TO_HISTORY).press("Down d y").shows("in year 1001, retry");
}

#[test]
fn deleting_a_row_that_another_window_has_moved_deletes_nothing() {
    let home = with_years_played(2);
    let mut rig = home.open(Launch::Menu);
    rig.press(TO_HISTORY).press("d");
    home.open(Launch::Menu).press("Enter Advice y Enter");
    rig.press("y")
        .shows("Another window has changed that game")
        .shows("in year 1003")
        .lacks("os error");
}

#[test]
fn a_reign_without_its_figures_gets_them_in_history() {
    let home_with = |notes: &str| {
        let home = Home::new();
        let times = r#""started_at":"2026-12-24T10:00:00Z","played_at":"2026-12-24T10:30:00Z""#;
        let save = format!(r#"{{"version":1,"code":"{CHACO}",{times},"luck_known":false{notes}}}"#);
        home.plant(Shelf::Finished, "game.json", &save);
        home
    };
    let is_rated = |home: &Home| matches!(&home.files()[..], [file] if file.contains(r#""skill":0,"sound":10"#));
    for notes in [r#","advised":false"#, r#","advised":false,"skill":0"#] {
        let home = home_with(notes);
        let mut rig = home.open(Launch::Menu);
        assert!(!is_rated(&home));
        rig.press(TO_HISTORY).shows("revered, skill");
        assert!(is_rated(&home), "{:?}", home.files());
        rig.press("d y").shows("No games yet");

        // A game that is deleted before its turn comes stays deleted.
        let home = home_with(notes);
        home.open(Launch::Menu).tap(TO_HISTORY).press("d y");
        assert!(home.files().is_empty());
    }
    let home = home_with("");
    let before = home.files();
    home.open(Launch::Menu).press(TO_HISTORY);
    assert_eq!(home.files(), before);
}

#[test]
fn history_mentions_a_damaged_file() {
    let home = with_years_played(10);
    home.plant(Shelf::Finished, "damaged.json", "{");
    home.open(Launch::Menu).press(TO_HISTORY).shows("Skipped 1 saved file").shows("1004 revered");
}
