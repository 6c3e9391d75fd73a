//! A tap on the page does what the keys would do.

use ratatui::layout::Size;

use super::rig::{NARROW, STANDARD};
use super::scenes::Scene;

#[test]
fn a_tap_leaves_the_same_screen_as_its_keys() {
    for (scene, text, keys) in [
        ("menu", "Chaco Canyon", "Up Enter"),
        ("menu", "Daily games", "Down Down Enter"),
        ("menu_daily", "Outliers   ", "Down Enter"),
        ("nearly_setup", "456", "Shift-Tab"),
        ("chaco_setup", "original", "Tab"),
        ("chaco_drought", "Plant", "Shift-Tab"),
        ("chaco_starvation", "Yes", "y"),
        ("chaco_starvation", "No ", "n"),
        ("works_cards", "Terraces", "2"),
        ("works_cards", "Lookout", "3"),
        ("works_plans", "Sell all", "4"),
        ("works_review", "1008", "End Left"),
        ("outliers_atlas", "···", "Down Right"),
        ("history", "in year 1000", "Up"),
        ("history", "in year 1002, retry", "Enter"),
        ("unfinished_game", "Watch", "Down Enter"),
    ] {
        for size in [NARROW, STANDARD, Size::new(60, 18)] {
            let [mut tapped, mut typed] = [(); 2].map(|()| Scene::named(scene).stage());
            let expected = typed.resize(size).press(keys).text();
            assert_eq!(tapped.resize(size).click(text).text(), expected, "{text} in {scene}");
        }
    }
}

#[test]
fn a_tap_does_not_reach_through_a_popup_or_the_help() {
    for keys in ["t", "F1"] {
        let mut rig = Scene::named("works_first_cards").stage();
        let before = rig.resize(Size::new(200, 55)).text();
        assert_eq!(rig.press(keys).click("1 Canal").press("Esc").text(), before);
    }
}
