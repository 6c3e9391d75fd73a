//! Thousands of seeded random keys, pastes, links, files, pauses and resizes. The source of seeds is seeded too.

use std::time::Duration;

use rand::seq::{IndexedMutRandom, IndexedRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use ratatui::layout::Size;

use super::home::Home;
use super::rig::{CHACO, OUTLIERS, Rig, TRADERS, playing};
use crate::arcade::Launch;
use crate::engine::planner::Planner;
use crate::model::Game;

/// Single keys, and the short runs without which chance alone would seldom finish a year.
const PLAYS: &str = "Enter,Enter,Enter,Esc,Esc,Space,Tab,Shift-Tab,Backspace,Delete,Up,Down,Down,Left,Right,Right,\
    PgUp,PgDn,Home,End,F1,Ctrl-P,Ctrl-U,a,c,d,e,f,h,i,l,m,n,p,q,r,s,t,v,y,0,1,4,46,2000,-,é界,４,99999999999,\
    Advice y Enter,Advice y Enter,Advice y Enter Advice y Enter Advice y Enter,Home Enter,Home Enter Enter,m Enter,Enter y,2 Enter,End Up Enter,End Up Up Enter";
const PASTES: [&str; 11] = [
    OUTLIERS,
    "Outliers, seed 8\n🟢\ncanyon outliers --canyon mesa-traders --seed 8",
    "https://example.org/canyon.html#works1:8",
    "canyon works --daily=2026-12-25",
    "12\rq",
    "chaco1:standard:8:-46,2000,954",
    "nearly1:456:35:7",
    "\x1b[2J",
    " ",
    CHACO,
    TRADERS,
];

/// The games that were saved. `CANYON_TEST_SESSIONS` sets how many sessions a longer run has.
fn session(seed: u64) -> Vec<String> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let starts = [
        Launch::Menu,
        playing("chaco1:standard:456"),
        playing("works1:8"),
        playing("nearly1:5:99:0"),
        playing("outliers1:gorge-pilgrims:8"),
        playing(CHACO),
        Launch::Replay(TRADERS.parse().unwrap()),
    ];
    let home = Home::new();
    let start = starts.into_iter().nth(seed as usize % 9);
    let mut rig = start.map_or_else(|| home.open_in_browser(), |launch| home.open(launch));
    // Half of the sessions are in a narrow window, and half of each kind are on a touch screen.
    let (widths, heights) =
        if seed.is_multiple_of(2) { (60..230, 18..60) } else { (40..60, 24..60) };
    rig.app.is_touch = seed % 4 >= 2;
    rig.resize(Size::new(widths.start, heights.start));
    let (plays, mut saved): (Vec<_>, _) = (PLAYS.split(',').collect(), Vec::new());
    for _ in 0..250 {
        match random.random_range(0..32) {
            0 => {
                rig.resize(Size::new(random.random_range(0..70), random.random_range(0..25)));
                rig.resize(Size::new(
                    random.random_range(widths.clone()),
                    random.random_range(heights.clone()),
                ));
            }
            1 => _ = rig.paste(PASTES.choose(&mut random).unwrap()),
            30 if random.random_bool(0.3) => {
                _ = rig.follow_link(PASTES.choose(&mut random).unwrap())
            }
            31 if random.random_bool(0.3) => {
                let mut export = home.files().concat().replace("2026", "2025").into_bytes();
                if let Some(byte) = export.choose_mut(&mut random) {
                    *byte = random.random();
                }
                rig.load(&String::from_utf8_lossy(&export));
            }
            29 if rig.app.is_touch => {
                let Size { width, height } = rig.size();
                let place = (random.random_range(0..width), random.random_range(0..height));
                rig.click_in_a_hurry(place.into());
            }
            2..6 => {
                // Otherwise what a tick does would depend on which tables other tests have filled.
                let game = rig.app.game();
                while game.as_ref().and_then(Game::reign).is_some_and(Planner::prepare_for) {}
                rig.app.tick(rig.now);
            }
            6..9 => _ = rig.wait(Duration::from_millis(random.random_range(0..900))),
            _ => {
                for key in plays.choose(&mut random).unwrap().split(' ') {
                    let before = rig.app.game();
                    rig.tap(key);
                    let moved = rig.app.game().filter(|game| is_one_key_on(game, before.as_ref()));
                    // These make no move, but may show another game that happens to be further on.
                    if let Some(game) = moved.filter(|_| key != "p" && key != "Esc") {
                        let code = game.to_string();
                        let is_saved = home.files().concat().contains(&format!("\"{code}\""));
                        assert!(is_saved, "after {key}, {code} is shown, and not saved");
                        saved.push(code);
                        assert_shown(&game, rig.wait(Duration::from_secs(2)));
                    }
                }
            }
        }
    }
    saved
}

fn assert_shown(game: &Game, rig: &mut Rig) {
    match game {
        Game::Nearly(game) => {
            rig.shows(&format!("Turn {} · value {}", game.rolls().len(), game.value()))
        }
        Game::Reign(reign) if game.is_finished() => {
            rig.shows(&format!("year {}", reign.nation().year()))
        }
        Game::Reign(reign) => rig.shows(&format!("{} of 10", reign.years_played() + 1)),
    };
}

/// Whether a key played on in the game `before`, and did not open some other.
fn is_one_key_on(game: &Game, before: Option<&Game>) -> bool {
    before.is_some_and(|before| game.moves() > before.moves() && game.continues(before))
}

#[test]
fn nothing_panics_and_every_move_that_is_shown_is_saved() {
    let sessions = std::env::var("CANYON_TEST_SESSIONS").map_or(18, |count| count.parse().unwrap());
    let saved: Vec<_> = (0..sessions).map(session).collect();
    let moves = saved.concat().len();
    assert!(moves > 100, "only {moves} moves were made");
    assert_eq!(session(0), saved[0], "a seeded session did not repeat itself");
}
