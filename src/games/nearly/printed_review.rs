//! `canyon review` for Nearly.

use std::io;

use serde_json::{Value, json};

use super::spread::Spread;
use super::words;
use crate::engine::nearly::{Game, Odds};
use crate::ui::plain::output::{say, say_wrapped};

pub fn json(game: &Game) -> Value {
    let odds = Odds::of(&game.rewound(0));
    let turns = game.is_finished().then(|| game.rolls().len());
    json!({
        "turns": turns,
        "expected_turns": odds.expected_turns(),
        "direct_win_chance": odds.direct_win_chance(),
        "luckier_than": turns.map(|turns| odds.chance_of_more_than(turns)),
    })
}

pub fn print(game: &Game) -> io::Result<()> {
    let odds = &Odds::of(&game.rewound(0));
    let played = game.is_finished().then(|| game.rolls().len());
    say_wrapped(&match played {
        Some(_) => format!("{} {}", words::ending(game), words::luck(game, odds)),
        None => words::prospects(&Odds::of(game)).join(" "),
    })?;
    say_wrapped(&words::typical_game(game, odds))?;
    say("\nTurns  Chance")?;
    for length in (Spread { odds, played }).lengths() {
        let turns = format!("{}{}", length.turns, if length.or_more { "+" } else { "" });
        let mark = if length.is_played { "  this game" } else { "" };
        say(&format!("{turns:>5} {:>6.2}%{mark}", 100.0 * length.chance))?;
    }
    Ok(())
}
