//! Thousands of seeded random keys and resizes.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use canyon_arcade::engine::{chaco, nearly};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::pty::{Size, Terminal};
use crate::arcade::Arcade;

/// Single keys, and the short runs without which chance alone would seldom finish a year.
const PLAYS: [&str; 44] = [
    "Enter",
    "Enter",
    "Enter",
    "Esc",
    "Space",
    "Tab",
    "Shift-Tab",
    "Backspace",
    "Delete",
    "Up",
    "Down",
    "Left",
    "Right",
    "Right",
    "PgUp",
    "PgDn",
    "Home",
    "End",
    "F1",
    "Ctrl-L",
    "Ctrl-P",
    "Ctrl-U",
    "a",
    "c",
    "d",
    "h",
    "m",
    "n",
    "p",
    "r",
    "v",
    "y",
    "0",
    "8",
    "46",
    "2000",
    "-",
    ",",
    "é界",
    "99999999999",
    "a y Enter",
    "a y Enter a y Enter",
    "m Enter",
    "Enter y",
];
const PASTES: [&str; 4] =
    ["12\rq", "chaco1:standard:8:-46,2000,954", "nearly1:456:35:7", "\x1b[2J"];
const STARTS: [&str; 4] = ["", "chaco --seed 8", "chaco --seed 456", "nearly --seed 5"];

/// The code of a save written since the one named `newest`, which it then becomes.
fn code_saved_since(newest: &mut OsString, arcade: &Arcade) -> Option<String> {
    let is_newer = |file: &PathBuf| file.file_name() > Some(newest);
    let file = arcade.files().into_iter().find(is_newer)?;
    *newest = file.file_name()?.to_owned();
    let save: serde_json::Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    Some(save["code"].as_str().unwrap().to_owned())
}

fn assert_replays_to_the_screen(code: &str, terminal: &Terminal) {
    let facts = match code.parse::<chaco::Game>() {
        Ok(game) => vec![
            format!("seed {}", game.seed()),
            format!("Nation in {}", game.nation().year()),
            format!("People {}", game.nation().people()),
            format!("Acres {}", game.nation().acres()),
        ],
        Err(_) => {
            let game: nearly::Game = code.parse().unwrap();
            let turn = format!("Turn {} · value {}", game.rolls().len(), game.value());
            vec![format!("seed {}", game.seed()), turn]
        }
    };
    let shown = terminal.text().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(facts.iter().all(|fact| shown.contains(fact)), "{code}\n{}", terminal.text());
}

#[test]
fn nothing_panics_and_every_move_has_a_code_that_replays_it() {
    let mut moves = 0;
    for (seed, words) in (0..16).zip(STARTS.iter().cycle()) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let arcade = Arcade::new();
        let mut terminal = Terminal::play(&arcade, words);
        let mut newest = OsString::new();
        for _ in 0..300 {
            match random.random_range(0..40) {
                0 => {
                    terminal
                        .resize(Size::new(random.random_range(0..70), random.random_range(0..25)));
                    terminal.resize(Size::new(
                        random.random_range(60..170),
                        random.random_range(18..52),
                    ));
                }
                1 => _ = terminal.paste(PASTES.choose(&mut random).unwrap()),
                _ => {
                    for key in PLAYS.choose(&mut random).unwrap().split(' ') {
                        // Only the menu's last entry quits.
                        if key == "Enter" && terminal.text().contains("▸ Quit") {
                            terminal.press("Home");
                        }
                        terminal.press(key);
                        if let Some(code) = code_saved_since(&mut newest, &arcade) {
                            assert_replays_to_the_screen(&code, &terminal);
                            moves += 1;
                        }
                    }
                }
            }
        }
        super::games::quit(&mut terminal, "\x03");
    }
    // The count varies, since the game deals fresh seeds. Too few would mean that little was checked.
    assert!(moves > 30, "only {moves} moves were made");
}
