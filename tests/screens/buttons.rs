//! The buttons of a touch screen, which come from each screen's table of commands.

use ratatui::layout::Size;

use super::home::Home;
use super::rig::{Rig, STANDARD};
use super::scenes::{self, Scene};
use crate::arcade::buttons::{Button, Buttons};

/// A touch screen needs one row less than a terminal, because it has no key bar.
const PHONE: Size = Size::new(40, 23);
const KEY_NAMES: [&str; 11] =
    ["Press", "press", "Enter", "Tab", "Esc", "F1", "Ctrl", "PgUp", "←", "↑", "m suggests"];

/// The main button first, and then the others in the order of their places.
fn shown(rig: &Rig) -> Vec<Button> {
    let Buttons { main, places, .. } = rig.app.buttons(PHONE);
    main.into_iter().chain(places.into_iter().flatten()).collect()
}

fn labels(rig: &Rig) -> Vec<String> {
    shown(rig).into_iter().map(|button| button.label).collect()
}

fn assert_names_no_key(rig: &Rig) {
    let text = rig.text().replace("Enter a code", "");
    assert!(KEY_NAMES.iter().all(|name| !text.contains(name)), "{text}");
}

#[test]
fn no_screen_and_no_help_on_a_touch_screen_names_a_key() {
    for scene in scenes::all() {
        let mut rig = scene.stage_on_touch_screen();
        for size in [PHONE, STANDARD, Size::new(100, 70)] {
            assert_names_no_key(rig.resize(size).lacks("Too small"));
        }
        assert_names_no_key(rig.press("F1"));
        assert_names_no_key(rig.press("Right"));
    }
    assert_names_no_key(
        Scene::named("works_first_cards").stage_on_touch_screen().press("Enter").shows("First tap"),
    );
}

#[test]
fn every_screen_has_a_main_button_and_a_way_out_and_no_two_buttons_are_alike() {
    for scene in scenes::all() {
        for keys in ["", "PgUp"] {
            let mut rig = scene.stage_on_touch_screen();
            let labels = labels(rig.resize(PHONE).press(keys));
            assert!(rig.app.buttons(PHONE).main.is_some(), "{}", scene.name);
            let ways_out = ["Menu", "Back", "Close", "No", "Latest"];
            let has_way_out = labels.iter().any(|label| ways_out.contains(&label.as_str()));
            assert!(has_way_out || scene.name.starts_with("menu"), "{}: {labels:?}", scene.name);
            let is_unique = |label| labels.iter().filter(|&other| other == label).count() == 1;
            assert!(labels.iter().all(is_unique), "{}: {labels:?}", scene.name);
        }
    }
}

#[test]
fn a_button_runs_its_command_and_the_keypad_works_only_for_a_number_or_a_card() {
    let mut rig = Home::new().open_in_browser();
    rig.app.is_touch = true;
    let keypad = |rig: &Rig| -> String {
        rig.app.buttons(PHONE).keypad_keys.into_iter().map(|key| key.label).collect()
    };
    rig.resize(PHONE).follow_link("chaco1:standard:8").push("Begin");
    assert_eq!(
        labels(&rig),
        ["Next", "Suggest", "Advice", "Reports", "Code", "Years", "Help", "Menu"]
    );
    assert_eq!((keypad(&rig).as_str(), rig.app.steps_from_menu()), ("0123456789Backspace", 1));
    assert_eq!(labels(rig.push("Advice")), ["No", "Help", "Yes"]);
    assert_eq!((keypad(&rig).as_str(), rig.app.steps_from_menu()), ("", 2));
    assert_eq!(rig.push("No").push("Menu").app.steps_from_menu(), 0);

    assert_eq!(keypad(rig.follow_link("works1:8").push("Begin")), "1234");
    rig.push("3").push("Build").shows("Built groves");
}

#[test]
fn the_main_button_of_a_review_or_a_replay_always_does_something() {
    let mut rig = Scene::named("works_review").stage_on_touch_screen();
    let overview = rig.resize(PHONE).text();
    for _ in 0..10 {
        rig.push("Next year");
    }
    assert_eq!(rig.shows("Year 1009").push("Overview").text(), overview);

    let mut rig = Scene::named("chaco_replay").stage_on_touch_screen();
    assert!(rig.resize(PHONE).push("Last move").app.buttons(PHONE).main.is_none());
}

#[test]
fn the_pages_text_box_replaces_the_code_that_is_entered() {
    let mut rig = Home::new().open_in_browser();
    rig.press("End Enter");
    for (text, note) in
        [("works1:8", "Great Works, seed 8"), ("", "A game code holds a whole game")]
    {
        rig.app.on_text_changed(text);
        rig.settle().shows(note);
    }
}
