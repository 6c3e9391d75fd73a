//! A game that is open in two windows is one game.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::home::Home;
use super::navigation::with_years_played;
use super::outliers::keys_like_the_coach;
use super::rig::{CHACO, OUTLIERS, Rig, TO_HISTORY, after, playing};
use crate::arcade::Launch;
use crate::model::Game;
use crate::saves::{Change, Entry, Opening, Session};

const SEED: &str = "chaco1:standard:8";
const A_YEAR: &str = "m Enter m Enter m Enter m Enter ";
const DROPPED: &str = "The move that you chose here was not made";

fn tries(home: &Home) -> Vec<(String, bool)> {
    home.entries().iter().map(|entry| (entry.game().to_string(), entry.is_retry)).collect()
}

/// Two windows that have both resumed the same game, in its third year.
fn two_windows() -> [Rig; 2] {
    let home = with_years_played(2);
    [(); 2].map(|()| {
        let mut rig = home.open(Launch::Menu);
        rig.press("Enter");
        rig
    })
}

/// Makes one move in a game of Outliers, with the card at a random place.
fn make_a_move(rig: &mut Rig, random: &mut Xoshiro256PlusPlus) {
    if rig.has("Enter begin") {
        rig.tap("Enter");
    }
    rig.tap(["1 Enter", "2 Enter"].choose(random).unwrap());
}

fn assert_agrees_with(entry: &Entry, rig: &mut Rig) {
    assert_eq!(rig.app.game().as_ref(), Some(entry.game()));
    let rival = entry.rival().and_then(|rival| rival.score());
    if entry.game().is_finished() {
        assert_eq!(rig.settle().has("you saw advice"), entry.is_advised(), "{}", rig.text());
        assert_eq!(rig.has("Score "), rival.is_some(), "{}", rig.text());
    } else {
        assert_eq!(rig.has("after advice"), entry.is_advised(), "{}", rig.text());
        assert_eq!(rig.has("to beat"), rival.is_some(), "{}", rig.text());
    }
    if let Some(score) = rival {
        rig.shows(&score.to_string());
    }
    rig.lacks("in a retry").lacks("A retry earns");
}

#[test]
fn two_windows_that_take_random_turns_play_one_game_and_show_its_save() {
    let start = after(OUTLIERS, 0);
    let other_rival = OUTLIERS.parse::<Game>().unwrap().reign().unwrap().advisors().to_string();
    let (mut played, mut dropped, mut finished) = (0, 0, 0);
    for seed in 0..5 {
        let (home, mut random) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut windows = [(); 2].map(|()| home.open_in_browser());
        for rig in &mut windows {
            rig.resize((120, 40).into()).follow_link(&start);
        }
        for _ in 0..60 {
            let rig = &mut windows[random.random_range(0..2)];
            let saved = home.entries().pop().map(|entry| entry.game().clone());
            let saved = saved.unwrap_or_else(|| start.parse().unwrap());
            if saved.is_finished() && rig.app.game().as_ref() == Some(&saved) {
                finished += 1;
                break;
            }
            rig.wait(Duration::from_secs(1));
            match random.random_range(0..20) {
                0 => _ = rig.tap("Advice Esc").follow_link(&start),
                1 if !saved.is_finished() => {
                    rig.follow_link([OUTLIERS, &other_rival].choose(&mut random).unwrap());
                }
                2 => _ = rig.tap("Esc Home").follow_link(&start),
                3 if saved.moves() > 0 && !saved.is_finished() => _ = rig.tap("Esc Home Enter"),
                4 => _ = rig.look_again(),
                _ => {
                    let was_current = rig.app.game().as_ref() == Some(&saved);
                    make_a_move(rig, &mut random);
                    let entry = home.entries().remove(0);
                    assert!(entry.game().continues(&saved));
                    assert_eq!(entry.game().moves(), saved.moves() + usize::from(was_current));
                    assert_eq!(rig.has(DROPPED), !was_current);
                    assert_agrees_with(&entry, rig);
                    *(if was_current { &mut played } else { &mut dropped }) += 1;
                }
            }
            assert!(home.files().len() <= 1, "seed {seed}: {:?}", home.files());
            assert!(home.entries().iter().all(|entry| !entry.is_retry));
        }
    }
    assert!(played > 50 && dropped > 25 && finished > 1, "{played}, {dropped} and {finished}");
}

#[test]
fn a_window_that_is_behind_catches_up_and_drops_the_move() {
    let [mut first, mut second] = two_windows();
    first.press(A_YEAR);
    let saved = first.home.files();
    second.press("Enter Enter m Enter 0 Enter").shows(DROPPED).shows("4 of 10");
    assert_eq!(second.home.files(), saved);

    let home = Home::new();
    let [mut first, mut second] = [(); 2].map(|()| home.play("nearly1:456:35:0"));
    first.press("Space Space");
    second.press("a").shows(DROPPED).shows("Turn 2").press("Space").shows("Turn 3");
    assert_eq!(tries(&home), [("nearly1:456:35:3".to_owned(), false)]);
}

#[test]
fn keys_that_were_typed_ahead_play_nothing_and_leave_the_notice() {
    for keys_in_first in ["1 Enter", "1 Enter Enter"] {
        let home = Home::new();
        let [mut first, mut second] = [(); 2].map(|()| home.play("works1:8"));
        let saved = first.press(keys_in_first).home.codes();
        second.tap("2 Enter Enter");
        for key in ["1", "Enter", "Enter"] {
            second.wait(Duration::from_millis(200)).tap(key);
        }
        second.settle().shows(DROPPED);
        assert_eq!(home.codes(), saved);
        second.press("1 Enter").lacks(DROPPED);
        assert_ne!(home.codes(), saved);
    }
}

#[test]
fn a_persons_dialog_joins_the_first_try_for_as_long_as_its_moves_are_the_same() {
    let home = Home::new();
    let (start, mut dialog) = Session::open(&home.store(), Opening::New(SEED.parse().unwrap()));
    assert!(dialog.look(&start).is_ok());
    home.play(SEED).press(&"Advice y Enter ".repeat(2));
    dialog.save(after(CHACO, 1).parse::<Game>().unwrap(), Change::Move);
    assert_eq!(tries(&home), [(after(CHACO, 2), false)]);
    let different = after(CHACO, 1) + ":0,2020,0";
    dialog.save(different.parse::<Game>().unwrap(), Change::Move);
    assert_eq!(tries(&home), [(different, true), (after(CHACO, 2), false)]);
}

#[test]
fn advice_for_an_old_position_is_not_shown_and_costs_nothing() {
    for keys_before in ["", "a"] {
        let [mut first, mut second] = two_windows();
        second.press(keys_before);
        first.press(A_YEAR);
        second.press(if keys_before.is_empty() { "a" } else { "y" });
        second.shows("has caught up").lacks("Fill in the form");
        assert!(!first.home.entries()[0].is_advised());
    }
}

#[test]
fn a_challenge_from_another_window_is_taken_and_the_move_is_played() {
    let [mut first, mut second] = two_windows();
    second.follow_link(CHACO);
    first.press(A_YEAR).shows("4 of 10").shows("1004 to beat");
    assert!(matches!(&first.home.entries()[..], [entry] if entry.rival().is_some()));
}

#[test]
fn a_challenge_that_has_no_move_yet_brings_its_rival_to_the_game_that_it_joins() {
    let home = Home::new();
    let mut challenged = home.open_in_browser();
    challenged.follow_link(CHACO);
    home.play(SEED).press(A_YEAR);
    challenged.look_again().shows("2 of 10").shows("1004 to beat");
    assert!(matches!(&home.entries()[..], [entry] if entry.rival().is_some()));
}

#[test]
fn a_retry_that_was_asked_for_stays_a_game_of_its_own() {
    let home = Home::new();
    let mut first = home.play(SEED);
    let mut retry = home.open(Launch::Play(Opening::Retry(SEED.parse().unwrap())));
    first.press(A_YEAR);
    let mut second_game = home.play(SEED);
    first.press(A_YEAR);
    retry.look_again().press(A_YEAR).shows("2 of 10");
    second_game.look_again().press(A_YEAR).shows("2 of 10");
    assert_eq!(
        Vec::from_iter(tries(&home).into_iter().map(|(_, retry)| retry)),
        [true, true, false]
    );
}

#[test]
fn the_same_seed_in_another_canyon_is_another_game_and_says_that_it_is_a_retry() {
    let home = Home::new();
    let mut rig = home.play("outliers1:wash-masons:8");
    home.play("outliers1:mesa-traders:8").press("1 Enter");
    rig.shows("3 stars within reach").press("1 Enter").shows("No stars in a retry");
}

#[test]
fn a_dialog_cannot_catch_up_so_its_different_move_is_a_retry_and_keeps_the_rival() {
    let [mut window, _] = two_windows();
    let home = window.home.clone();
    let (_, mut dialog) =
        Session::open(&home.store(), Opening::Code(after(CHACO, 2).parse().unwrap()));
    window.follow_link(CHACO).press("Advice y Enter");
    let different = after(CHACO, 2) + ":0,2040,0";
    dialog.save(different.parse::<Game>().unwrap(), Change::Move);
    window.press("Advice y Enter").shows("5 of 10");
    assert_eq!(tries(&home), [(after(CHACO, 4), false), (different, true)]);
    assert!(home.entries().iter().all(|entry| entry.rival().is_some()));
}

#[test]
fn a_window_plays_on_by_itself_if_it_cannot_save_or_its_game_was_deleted() {
    let home = with_years_played(2);
    let mut unsaved = Rig::in_store(&home, home.store_without_saving(), playing(&after(CHACO, 2)));
    home.open(Launch::Menu).press("Enter").press(&A_YEAR.repeat(2));
    unsaved.press(A_YEAR).shows("4 of 10").lacks("another window");

    let [mut failing, mut other] = two_windows();
    failing.home.memory.is_full.set(true);
    failing.press(A_YEAR);
    failing.home.memory.is_full.set(false);
    other.press(&A_YEAR.repeat(3));
    failing.press(A_YEAR).shows("5 of 10").lacks("another window");

    let [mut rig, mut other] = two_windows();
    other.press("Esc").press(TO_HISTORY).press("d y");
    rig.look_again().press(A_YEAR).shows("4 of 10");
    assert!(matches!(&rig.home.entries()[..], [entry] if !entry.is_retry));
}

#[test]
fn continue_opens_no_game_but_the_one_that_it_shows() {
    let home = with_years_played(2);
    let [mut rig, mut other] = [(); 2].map(|()| home.open(Launch::Menu));
    other.press("Enter").press(A_YEAR);
    rig.press("Enter").shows("4 of 10").press("Esc");

    home.play("nearly1:456:35:0").press("Space");
    rig.press("Enter").shows("now leads to this game").shows("Nearly from 35");
    rig.press("Enter").shows("Turn 1").press("a Esc").shows("year 1003");

    other.press(&A_YEAR.repeat(7));
    rig.press("Enter").shows("finished or deleted in another window").lacks("Continue");
    assert_eq!(home.files().len(), 2);
}

#[test]
fn history_keeps_its_selection_on_the_same_game_as_the_list_changes() {
    let [mut other, mut rig] = two_windows();
    rig.press("Esc").press(TO_HISTORY).press("d");
    rig.home.play("nearly1:456:35:0").press("Space");
    rig.look_again().shows("Delete this game").press("n").shows("game 2 of 2");

    other.press(A_YEAR);
    rig.press("Enter").shows("4 of 10").press("Esc").press(TO_HISTORY);
    other.press(&A_YEAR.repeat(7));
    rig.press("Enter").shows("Another window has changed").shows("Enter replay");
    assert_eq!(rig.home.files().len(), 2);
}

#[test]
fn the_daily_panel_and_the_atlas_show_what_another_window_has_finished() {
    let home = Home::new();
    let [mut daily, mut atlas] = [(); 2].map(|()| home.open(Launch::Menu));
    daily.press("End Up Up Up Enter").shows("Chaco Canyon new");
    atlas.press("Down Down Down Enter").shows("0 of 75 stars");
    home.open(Launch::Menu).press("End Up Up Up Enter Enter Enter").press(A_YEAR);
    let start = "outliers1:gorge-herders:8";
    home.play(start).press(&keys_like_the_coach(start, &[]));
    daily.press("Down").shows("Chaco Canyon under way").shows("▸ Great Works");
    atlas.press("Down").shows("3 of 75 stars");
}

#[test]
fn the_click_that_gives_a_window_the_focus_makes_no_move_in_a_position_that_it_reveals() {
    let home = Home::new();
    let [mut first, mut second] = [(); 2].map(|()| home.play("nearly1:456:35:0"));
    first.press("Space");
    second.app.look_again(second.now);
    second.wait(Duration::from_millis(100)).click("Space roll").shows("Turn 1");
    second.click("Space roll").shows("Turn 2");
}
