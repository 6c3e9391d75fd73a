//! The buttons of a touch screen, which come from each screen's table of commands.

use ratatui::layout::Size;

use super::home::Home;
use super::rig::{Rig, STANDARD};
use super::scenes::{self, Scene};
use crate::ui::widgets::FieldKind;

/// A touch screen needs one row less than a terminal, because it has no key bar.
const PHONE: Size = Size::new(40, 23);
const KEY_NAMES: [&str; 11] =
    ["Press", "press", "Enter", "Tab", "Esc", "F1", "Ctrl", "PgUp", "←", "↑", "m suggests"];

fn labels(rig: &Rig) -> Vec<String> {
    rig.app.buttons(PHONE).into_iter().map(|button| button.label).collect()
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
fn every_screen_has_one_main_button_and_fits_the_pages_panel() {
    for scene in scenes::all() {
        for keys in ["", "PgUp"] {
            let mut rig = scene.stage_on_touch_screen();
            let buttons = rig.resize(PHONE).press(keys).app.buttons(PHONE);
            assert_eq!(buttons.iter().filter(|button| button.is_main).count(), 1, "{}", scene.name);
            // These scenes are staged in a terminal, and the page has no Quit.
            let mut labels = labels(&rig);
            labels.retain(|label| label != "Quit");
            let room = if rig.app.focused_field().is_some() { 11 } else { 12 };
            assert!(labels.len() <= room, "{}: {labels:?}", scene.name);
            let is_unique = |label| labels.iter().filter(|&other| other == label).count() == 1;
            assert!(labels.iter().all(is_unique), "{}: {labels:?}", scene.name);
        }
    }
}

#[test]
fn a_button_runs_its_command_and_digits_show_only_for_a_number() {
    let mut rig = Home::new().open_in_browser();
    rig.app.is_touch = true;
    rig.resize(PHONE).follow_link("chaco1:standard:8");
    let mut press = |label: &str| {
        let button = rig.app.buttons(PHONE).into_iter().find(|button| button.label == label);
        rig.app.on_button(&button.unwrap().id, PHONE, rig.now);
        rig.settle();
        (labels(&rig), rig.app.focused_field().map(|field| field.kind), rig.app.steps_from_menu())
    };
    let (buttons, field, steps) = press("Begin");
    assert_eq!(buttons, ["Next", "Suggest", "Advice", "Code", "Years", "Reports", "Help", "Menu"]);
    assert_eq!((field, steps), (Some(FieldKind::Amount), 1));
    let (buttons, field, steps) = press("Advice");
    assert_eq!(buttons, ["Yes", "No", "Help"]);
    assert_eq!((field, steps), (None, 2));
    press("No");
    assert_eq!(press("Menu").2, 0);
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
