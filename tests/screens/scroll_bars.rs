//! A scrollbar is shown whenever there is more to see, and a click on its track turns a page.

use ratatui::layout::Position;

use super::home::Home;
use super::rig::{CHACO, FARMERS, NARROW, Rig, STANDARD, TO_HISTORY, after};
use super::scenes::Scene;
use crate::arcade::Launch;

/// The cells of the bar whose lower arrow is the last on the screen, from its upper arrow down.
fn bar(rig: &Rig) -> Vec<Position> {
    let symbol = |position| rig.buffer()[position].symbol();
    let end = rig.buffer().area.positions().filter(|&position| symbol(position) == "▼").last();
    let end = end.unwrap_or_else(|| panic!("no scrollbar in:\n{}", rig.text()));
    let top = (0..end.y).rfind(|&y| symbol(Position { y, ..end }) == "▲").unwrap();
    (top..=end.y).map(|y| Position { y, ..end }).collect()
}

fn history_of_many_games() -> Rig {
    let home = Home::new();
    for seed in 100..160 {
        home.play(&format!("nearly1:{seed}:9:0")).press("a");
    }
    let mut rig = home.open(Launch::Menu);
    rig.press(TO_HISTORY);
    rig
}

#[test]
fn a_click_on_the_track_does_what_the_page_keys_do() {
    let long_log = || Rig::playing("nearly1:5:100");
    let reports = || Rig::playing(&after(CHACO, 6));
    let rules = || Scene::named("chaco_rules").stage();
    let stages: [(&dyn Fn() -> Rig, &str); 4] = [
        (&long_log, "PgUp"),
        (&reports, "PgUp"),
        (&rules, "PgDn"),
        (&history_of_many_games, "PgDn"),
    ];
    for (stage, key) in stages {
        for size in [NARROW, STANDARD] {
            let [mut clicked, mut typed] = [(); 2].map(|()| stage());
            let (before, cells) = (clicked.resize(size).text(), bar(&clicked));
            let track = if key == "PgUp" { cells[1] } else { cells[cells.len() - 2] };
            let after = clicked.click_at(track).text();
            assert_eq!(after, typed.resize(size).press(key).text());
            assert_ne!(after, before);
        }
    }
}

#[test]
fn a_page_of_history_is_a_whole_page_of_other_games() {
    let mut rig = history_of_many_games();
    let seeds = |rig: &Rig| Vec::from_iter((100..160).filter(|seed| rig.has(&format!(" {seed} "))));
    let first_page = seeds(&rig);
    let second_page = seeds(rig.press("PgDn"));
    assert_eq!(second_page.len(), first_page.len());
    assert_eq!(second_page.last().unwrap() + 1, first_page[0]);
}

#[test]
fn there_is_a_bar_only_where_there_is_more_to_see() {
    assert!(!Rig::playing("nearly1:5:17").text().contains('▼'));
    assert!(!Scene::named("history").stage().text().contains('▼'));
    // A report of two rows has room for only the arrow.
    Rig::playing(&after(FARMERS, 12)).click("▲").shows("▸ Built");
}
