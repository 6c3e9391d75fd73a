//! The bottom line.

use ratatui::layout::Size;

use super::rig::{CHACO, FARMERS, Rig, after, playing};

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
