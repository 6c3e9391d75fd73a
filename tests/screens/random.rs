//! Thousands of seeded random keys, pastes, pauses and resizes. The source of seeds is seeded too.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use ratatui::layout::Size;

use super::home::Home;
use super::rig::{CHACO, TRADERS, playing};
use crate::arcade::Launch;
use crate::model::Game;

/// Single keys, and the short runs without which chance alone would seldom finish a year.
const PLAYS: &str = "Enter,Enter,Enter,Esc,Esc,Space,Tab,Shift-Tab,Backspace,Delete,Up,Down,Down,Left,Right,Right,\
    PgUp,PgDn,Home,End,F1,Ctrl-P,Ctrl-U,a,c,d,h,m,n,p,q,r,s,t,v,y,0,1,4,46,2000,-,é界,４,99999999999,\
    a y Enter,a y Enter,a y Enter a y Enter a y Enter,Home Enter,Home Enter Enter,m Enter,Enter y,2 Enter,End Up Enter,End Up Up Enter";
const PASTES: [&str; 7] =
    ["12\rq", "chaco1:standard:8:-46,2000,954", "nearly1:456:35:7", "\x1b[2J", " ", CHACO, TRADERS];

/// The games that were saved. `CANYON_TEST_SESSIONS` sets how many sessions a longer run has.
fn session(seed: u64) -> Vec<String> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let starts = [
        Launch::Menu,
        playing("chaco1:standard:456"),
        playing("works1:8"),
        playing("nearly1:5:99:0"),
        playing(CHACO),
        Launch::Replay(TRADERS.parse().unwrap()),
    ];
    let home = Home::new();
    let mut rig = home.open(starts.into_iter().nth(seed as usize % 6).unwrap());
    let (plays, mut saved): (Vec<_>, _) = (PLAYS.split(',').collect(), Vec::new());
    for _ in 0..250 {
        match random.random_range(0..30) {
            0 => {
                rig.resize(Size::new(random.random_range(0..70), random.random_range(0..25)));
                rig.resize(Size::new(random.random_range(60..230), random.random_range(18..60)));
            }
            1 => _ = rig.paste(PASTES.choose(&mut random).unwrap()),
            2..6 => _ = rig.app.tick(rig.now),
            6..9 => _ = rig.wait(Duration::from_millis(random.random_range(0..900))),
            _ => {
                for key in plays.choose(&mut random).unwrap().split(' ') {
                    let before = rig.app.game().cloned();
                    rig.tap(key);
                    let moved = rig.app.game().filter(|&game| is_one_key_on(game, before.as_ref()));
                    if let Some(code) = moved.map(Game::to_string) {
                        assert!(home.codes().contains(&code), "{code} is shown, and not saved");
                        saved.push(code);
                    }
                }
            }
        }
    }
    saved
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
