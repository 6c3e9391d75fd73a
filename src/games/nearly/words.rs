//! Nearly's sentences. Those of the dialog are the assignment's, byte for byte, and must not
//! change.

use std::fmt::Display;

use crate::engine::kind::Kind;
use crate::engine::nearly::{Game, Odds, Roll};
use crate::model;
use crate::saves::Records;
use crate::ui::text::{count, percent};
use crate::ui::widgets::Header;

pub const GUIDE: &str = include_str!("../../../assets/text/help-nearly.txt");
pub const BLURB: &str =
    "Roll one die to count down to exactly zero. A roll that is too large is added instead.";
pub const TITLE: &str = "Nearly, a simple game involving one die...";
pub const SEED_QUESTION: &str = "Enter a seed:>";
pub const START_QUESTION: &str = "Enter starting value:>";

pub fn retry(requirement: impl Display) -> String {
    format!("Retry; response must be {requirement}")
}

pub fn roll(roll: &Roll) -> String {
    let change = if roll.rose { "INCREASES" } else { "decreases" };
    format!("Roll of [{}] {change} to {}", roll.face, roll.value)
}

pub fn ending(game: &Game) -> String {
    it_took(&count(game.rolls().len(), "turn"), game)
}

/// The original says "1 turns", and teachers compare bytes.
pub fn original_ending(game: &Game) -> String {
    it_took(&format!("{} turns", game.rolls().len()), game)
}

fn it_took(turns: &str, game: &Game) -> String {
    format!("It took {turns}{}!", if game.is_direct() { " for a direct win" } else { "" })
}

pub fn prospects(odds: &Odds) -> [String; 2] {
    let (turns, direct) = (odds.expected_turns(), percent(odds.direct_win_chance()));
    [format!("Expected turns left: {turns:.1}."), format!("Chance of a direct win: {direct}.")]
}

/// How a finished game compares with all games from its start, whose odds are `at_start`.
pub fn luck(game: &Game, at_start: &Odds) -> String {
    let start = game.start().get();
    match at_start.chance_of_more_than(game.rolls().len()) {
        ..0.01 => format!("That is very unlucky: fewer than 1% of games from {start} take longer."),
        longer if longer > 0.99 => {
            format!("That is very lucky: more than 99% of games from {start} take longer.")
        }
        longer => format!("That is luckier than {} of games from {start}.", percent(longer)),
    }
}

pub fn typical_game(game: &Game, at_start: &Odds) -> String {
    format!(
        "Games from {} take {:.1} turns on average, and {} are direct wins, in which no roll is added.",
        game.start().get(),
        at_start.expected_turns(),
        percent(at_start.direct_win_chance()),
    )
}

pub fn header(game: &Game) -> Header {
    let seed = format!("seed {} · from {}", game.seed(), game.start().get());
    let short_seed = Some(format!("seed {}", game.seed()));
    Header { title: Kind::Nearly.title(), seed, short_seed, ..Header::default() }
}

pub fn name(game: &Game) -> String {
    format!("Nearly from {}", game.start().get())
}

pub fn result(game: &Game) -> String {
    if game.is_finished() {
        count(game.rolls().len(), "turn") + if game.is_direct() { " direct" } else { "" }
    } else {
        format!("now at {}", game.value())
    }
}

pub fn record(records: &Records) -> String {
    let is_direct =
        |game: &&model::Game| matches!(game, model::Game::Nearly(game) if game.is_direct());
    let direct_wins = count(records.games().filter(is_direct).count(), "direct win");
    format!("{}, {direct_wins}", count(records.games().count(), "game"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::nearly::Start;

    #[test]
    fn the_longest_and_the_shortest_games_have_sentences_of_their_own() {
        let finished = |seed| {
            let mut game = Game::new(seed, Start::new(35).unwrap());
            game.roll_to_end();
            game
        };
        let mut games: Vec<_> = (1..=2000).map(finished).collect();
        games.sort_by_key(|game| game.rolls().len());
        let odds = Odds::of(&games[0].rewound(0));
        assert_eq!(
            luck(&games[0], &odds),
            "That is very lucky: more than 99% of games from 35 take longer."
        );
        assert_eq!(
            luck(&games[1999], &odds),
            "That is very unlucky: fewer than 1% of games from 35 take longer."
        );
    }
}
