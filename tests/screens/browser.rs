//! What differs when the host is a page: links, files, and no way out.

use ratatui::layout::Size;

use super::home::Home;
use super::navigation::with_years_played;
use super::rig::{CHACO, Rig, after};
use crate::arcade::{Launch, Request};

#[test]
fn a_page_cannot_be_quit() {
    let mut rig = Home::new().open_in_browser();
    rig.lacks("Quit").lacks("quit").press("q F1").lacks("Quit").lacks("Suspend");
    assert!(rig.requests.is_empty());
    let small = Size::new(40, 10);
    rig.resize(small).shows("Make it larger to carry on.").lacks("quit");
    Rig::new(Launch::Menu).resize(small).shows("Make it larger to carry on. Ctrl-C quits.");
}

#[test]
fn a_link_does_what_entering_its_code_does_whatever_is_in_front() {
    let mut rig = Home::new().open_in_browser();
    rig.press("F1").follow_link("chaco1:standard:8").press("Enter Advice y Enter").shows("2 of 10");
    rig.follow_link(CHACO).shows("2 of 10").shows("1004 to beat");
    rig.follow_link("chaco1:standard:8:151,0,0").shows("an impossible move").press("Enter");
    rig.shows("Enter a code").shows("chaco1:standard:8:151,0,0");
    rig.follow_link("\x1b[2J").shows("Not a playable code");
    assert!(!rig.text().contains('\x1b'));
    assert_eq!(rig.home.codes(), [after(CHACO, 1)]);
}

#[test]
fn the_card_and_the_code_are_links_and_games_move_as_a_file() {
    let home = with_years_played(10);
    let mut rig = home.open_in_browser();
    // No work is done between these keys, since a browser may refuse to copy any later.
    rig.tap("End Up Enter s c e");
    let [Request::Copy(card), Request::Copy(code), Request::Download(games)] = &rig.requests[..]
    else {
        panic!("{:?}", rig.requests)
    };
    assert!(card.ends_with("\nhttps://example.org/canyon.html#chaco1:standard:8"), "{card}");
    assert_eq!(*code, format!("https://example.org/canyon.html#{CHACO}"));

    let mut other = Home::new().open_in_browser();
    assert_eq!(other.press("End Up Enter l").requests, [Request::ChooseFile]);
    other.load(&format!("{games}junk")).shows("1 new, 0 known, 1 refused").shows("1004 revered");
    assert_eq!(other.home.files(), home.files());
    Home::full().open_in_browser().load(games).shows("Nothing was loaded: no storage space.");
}

#[test]
fn unsaved_games_stay_in_history_and_the_download_and_are_saved_once_there_is_room() {
    let mut rig = Home::full().open_in_browser();
    rig.follow_link("nearly1:456:35:0").press("a");
    rig.follow_link("chaco1:standard:8").press("Enter Advice y Enter");
    rig.follow_link("works1:8").press("Enter 1 Enter Esc End Up Enter");
    assert_eq!(rig.shows("game 1 of 3").text().matches(", UNSAVED").count(), 3);
    let Some(Request::Download(games)) = rig.press("e").requests.pop() else { panic!() };
    let mut other = Home::new().open_in_browser();
    other.load(&games).shows("3 new");

    rig.press("Down Enter").shows("2 of 10").shows("not being saved");
    rig.follow_link("chaco1:standard:8").shows("2 of 10").press("Esc End Up Enter");
    rig.home.memory.is_full.set(false);
    rig.press("Enter").lacks("not being saved");
    assert_eq!(rig.home.codes().len(), 3);
    rig.press("Esc End Up Enter").shows("game 1 of 3").lacks("UNSAVED");
    other.load(&rig.home.files().concat()).shows("0 new, 3 known");
}

#[test]
fn the_code_of_a_game_under_way_can_be_copied() {
    for code in [&after(CHACO, 2), "nearly1:456:35:2", "works1:8:storey"] {
        assert_eq!(Rig::playing(code).press("c").requests, [Request::Copy(code.to_owned())]);
    }
}

#[test]
fn history_says_that_a_browser_may_delete_games_and_keeps_download_in_the_key_bar() {
    for years in [2, 10] {
        let mut rig = with_years_played(years).open_in_browser();
        rig.press("End Up Enter").shows("may delete these games").shows("e download");
    }
}
