//! A tap on the page does what the keys would do.

use std::collections::HashSet;

use ratatui::layout::{Position, Size};

use super::rig::{NARROW, STANDARD};
use super::scenes::{self, Scene};
use crate::ui::command::{self, Arrows};
use crate::ui::keys::Key;

#[test]
fn a_tap_leaves_the_same_screen_as_its_keys() {
    for (scene, text, keys) in [
        ("menu", "Chaco Canyon", "Up Enter"),
        ("menu", "Daily games", "Down Down Enter"),
        ("menu_daily", "Outliers   ", "Down Enter"),
        ("nearly_setup", "456", "Shift-Tab"),
        ("chaco_setup", "original", "Tab Right"),
        ("chaco_setup", "standard", "Tab"),
        ("menu_help", "Rules", "Right"),
        ("menu_help", "Open the selected", "Down Down Enter"),
        ("chaco_rules", "Keys", "Left"),
        ("chaco_rules", "▼", "Down"),
        ("chaco_reports", "▼", "Down"),
        ("chaco_first_year", "m suggests", "m"),
        ("chaco_refusal", "Think again", "Enter"),
        ("chaco_years", "Yield", "Enter"),
        ("nearly_start", "Turn 0", "Space"),
        ("chaco_drought", "Plant", "Shift-Tab"),
        ("chaco_starvation", "Yes", "y"),
        ("chaco_starvation", "No ", "n"),
        ("works_cards", "Terraces", "2"),
        ("works_cards", "Lookout", "3"),
        ("works_plans", "Sell all", "4"),
        ("works_review", "1008", "End Left"),
        ("outliers_atlas", "···", "Down Right"),
        ("history", "in year 1000", "Up"),
        ("history", "in year 1002", "Enter"),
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

#[test]
fn a_click_on_the_standard_rules_never_chooses_the_original_ones() {
    let mut rig = Scene::named("chaco_setup").stage();
    rig.click("standard").click("standard").shows("● standard");
    rig.click("original")
        .click("original")
        .shows("● original")
        .click("standard")
        .shows("● standard");
}

#[test]
fn every_entry_in_every_key_bar_can_be_clicked() {
    // Staging a scene is slow, so an entry that many scenes share is played only in the first.
    let mut played = HashSet::new();
    for scene in scenes::all() {
        let staged = scene.stage();
        let (bar, y) = (staged.text().lines().last().unwrap().to_owned(), STANDARD.height - 1);
        let mut entries = 0;
        for binding in command::reachable(&staged.app.bindings()) {
            let entry = binding.key_bar.map(|words| format!(" {} {words}", binding.label()));
            let Some(at) = entry.as_ref().and_then(|entry| bar.find(entry)) else { continue };
            let first = bar[..at].chars().count() as u16 + 1;
            let last = first + entry.unwrap().chars().count() as u16 - 2;
            let clicks: Vec<(u16, Key)> =
                (first..).zip(binding.arrows.into_iter().flat_map(Arrows::keys)).collect();
            for (x, key) in clicks.into_iter().chain([(last, binding.keys[0])]) {
                assert!(staged.app.can_tap(Position::new(x, y), STANDARD), "{key} in {bar}");
                if !played.insert((key.to_string(), binding.key_bar)) {
                    continue;
                }
                let [mut clicked, mut typed] = [(); 2].map(|()| scene.stage());
                typed.app.on_key(key, STANDARD, typed.now);
                let (clicked, typed) = (clicked.click_at(Position::new(x, y)), typed.settle());
                assert_eq!(clicked.text(), typed.text(), "{key} in {}", scene.name);
                assert_eq!(clicked.requests, typed.requests, "{key} in {}", scene.name);
            }
            entries += 1;
        }
        assert_eq!(
            entries,
            bar.split("  ").filter(|entry| !entry.trim().is_empty()).count(),
            "{bar}"
        );
    }
}

#[test]
fn the_review_shares_the_same_card_as_the_end_screen() {
    let [mut ending, mut review] = [(); 2].map(|()| Scene::named("challenge_end").stage());
    assert_eq!(review.press("v").click("s share").requests, ending.press("s").requests);
    assert_eq!(review.requests.len(), 1);
}
