//! The bottom line.

use ratatui::layout::Size;

use super::home::Home;
use super::rig::{CHACO, FARMERS, Rig, after, playing};
use super::scenes;
use crate::ui::command::{Arrows, Binding};

fn key_bar(rig: &Rig) -> String {
    rig.text().lines().last().unwrap().to_owned()
}

#[test]
fn submit_scroll_back_and_help_are_listed_at_every_size() {
    for (code, own_keys) in [
        (after(CHACO, 1), ["Enter next", "PgUp reports"]),
        (after(FARMERS, 2), ["Enter build", "PgUp reports"]),
        (after(FARMERS, 3), ["Enter play", "PgUp reports"]),
        (CHACO.to_owned(), ["v review", "PgUp reports"]),
        ("nearly1:456:35:3".to_owned(), ["Space roll", "↑↓ scroll"]),
        ("nearly1:456:35".to_owned(), ["r retry", "↑↓ scroll"]),
    ] {
        let mut rig = Rig::playing(&code);
        for width in 60..=100 {
            let bar = key_bar(rig.resize(Size::new(width, 18)));
            for keys in own_keys.into_iter().chain(["Esc menu", "F1 help"]) {
                assert!(bar.contains(keys), "no {keys} at {width} columns: {bar}");
            }
        }
    }
}

#[test]
fn the_introduction_lists_the_arrows_only_where_it_does_not_fit() {
    let mut rig = Rig::new(playing("chaco1:standard:8"));
    assert!(key_bar(rig.resize(Size::new(60, 18))).contains("↑↓ scroll"));
    assert!(!key_bar(rig.resize(Size::new(120, 40))).contains("scroll"));
}

#[test]
fn every_key_that_is_listed_runs_the_command_beside_it() {
    for scene in scenes::all() {
        let mut rig = scene.stage();
        let in_bar = key_bar(rig.resize(Size::new(200, 60)));
        let mut listed = vec![(rig.app.bindings(), in_bar)];
        // The help closes any popup, and lists the keys of the screen beneath.
        if !rig.has("╔ Help") {
            let help = rig.press("F1").text().replace(&key_bar(&rig), "");
            listed.push((rig.press("Esc").app.bindings(), help));
        }
        for (bindings, text) in listed {
            let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
            for (index, binding) in bindings.iter().enumerate() {
                let mut words = [binding.key_bar, binding.help].into_iter().flatten();
                let is_twin = |other: &Binding| {
                    other.label() == binding.label()
                        && other.key_bar == binding.key_bar
                        && other.help == binding.help
                };
                let is_listed =
                    words.any(|words| text.contains(&format!(" {} {words}", binding.label())));
                for key in binding
                    .arrows
                    .into_iter()
                    .flat_map(Arrows::keys)
                    .chain([binding.keys[0]])
                    .filter(|_| is_listed)
                {
                    // The second arrow of a pair may belong to the next command.
                    let runs = bindings.iter().position(|other| other.keys.contains(&key)).unwrap();
                    let is_own =
                        is_twin(&bindings[runs]) || binding.arrows.is_some() && runs == index + 1;
                    assert!(is_own, "{key} in {}:\n{text}", scene.name);
                }
            }
        }
    }
}

#[test]
fn a_page_that_is_short_of_room_offers_delete_before_download_and_load() {
    let home = Home::with_saves(&["version-1"]);
    let mut rig = home.open_in_browser();
    rig.press("End Up Enter");
    for width in 52..130 {
        let bar = key_bar(rig.resize(Size::new(width, 24)));
        assert!(bar.contains("d delete") && (width < 64 || bar.contains("e download")), "{bar}");
    }
    assert!(key_bar(&rig).contains("l load"));
}

#[test]
fn a_terminals_bar_has_no_empty_place() {
    for scene in scenes::all() {
        let mut rig = scene.stage();
        for width in [40, 60, 80, 130] {
            // The one gap parts the screen's own keys from the common ones at the right end.
            let bar = key_bar(rig.resize(Size::new(width, 24)));
            let gaps = bar.trim().split("   ").filter(|part| !part.trim().is_empty()).count() - 1;
            assert!(gaps <= 1, "{} at {width} columns: {bar}", scene.name);
        }
    }
    assert!(key_bar(&Rig::playing(&after(FARMERS, 2))).contains("t years"));
}
