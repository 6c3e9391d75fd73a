//! `canyon review`: how good or lucky a game was, in words and a table, or as JSON.

use std::io;

use canyon_arcade::engine::chaco;
use canyon_arcade::engine::nearly::{self, Odds};
use serde_json::{Value, json};

use super::{say, say_json, say_wrapped};
use crate::game::Game;
use crate::review::{Length, Review};
use crate::text;
use crate::text::review::{Leader, or_dash};

pub fn print(game: Game, json: bool) -> io::Result<()> {
    if !json {
        say(&format!("{}\n", text::history::describe(&game)))?;
    }
    match game {
        Game::Nearly(game) if json => say_json(&countdown_json(&game)),
        Game::Nearly(game) => print_countdown(&game),
        Game::Chaco(game) if json => say_json(&reign_json(&Review::of(game))),
        Game::Chaco(game) => print_reign(&Review::of(game)),
    }
}

fn countdown_json(game: &nearly::Game) -> Value {
    let odds = Odds::of(&game.rewound(0));
    let turns = game.is_finished().then(|| game.rolls().len());
    json!({
        "turns": turns,
        "expected_turns": odds.expected_turns(),
        "direct_win_chance": odds.direct_win_chance(),
        "luckier_than": turns.map(|turns| odds.chance_of_more_than(turns)),
    })
}

fn print_countdown(game: &nearly::Game) -> io::Result<()> {
    let odds = Odds::of(&game.rewound(0));
    let played = game.is_finished().then(|| game.rolls().len());
    say_wrapped(&match played {
        Some(_) => format!("{} {}", text::nearly::ending(game), text::nearly::luck(game, &odds)),
        None => text::nearly::prospects(&Odds::of(game)),
    })?;
    say_wrapped(&text::nearly::typical_game(game, &odds))?;
    say("\nTurns  Chance")?;
    for length in Length::spread(&odds, played) {
        let mark =
            if played.is_some_and(|turns| length.covers(turns)) { "  this game" } else { "" };
        say(&format!("{:>5} {:>6.2}%{mark}", length.label(), 100.0 * length.chance))?;
    }
    Ok(())
}

fn reign_json(review: &Review) -> Value {
    let rival = |game: &chaco::Game| json!({ "score": game.score(), "code": game.to_string() });
    let years = review.game.reports().iter().enumerate().skip(1).map(|(years, report)| {
        json!({ "year": report.nation.year(), "best_after": review.best_after(years) })
    });
    json!({
        "score": review.game.score(),
        "verdict": review.game.verdict().map(|verdict| verdict.to_string()),
        "advisor": rival(&review.advised),
        "best": review.best().map(rival),
        "years": years.collect::<Vec<_>>(),
    })
}

fn print_reign(review: &Review) -> io::Result<()> {
    for leader in Leader::all(review) {
        say(leader.row().trim_end())?;
    }
    say_wrapped(&format!("\n{}\n{}", text::review::WHO_KNEW, text::review::standing(review)))?;
    if let Some(lesson) = text::review::lesson(review) {
        say_wrapped(&format!("\n{lesson}"))?;
    }

    say("\nYear  People  Acres   Maize  Best within reach  Events")?;
    let costliest = review.costliest_year().map(|year| year.index + 1);
    for (years, report) in review.game.reports().iter().enumerate() {
        let events = [
            report.drought.map(|_| "drought"),
            (report.eaten_by_rats > 0).then_some("rats"),
            (report.starved > 0).then_some("starvation"),
            report.ousted.then_some("ousted"),
            (costliest == Some(years)).then_some("costliest year"),
        ];
        let nation = report.nation;
        let row = format!(
            "{}  {:>6} {:>6} {:>7}  {:>17}  {}",
            nation.year(),
            nation.people(),
            nation.acres(),
            nation.maize(),
            or_dash(review.best_after(years)),
            events.into_iter().flatten().collect::<Vec<_>>().join(", "),
        );
        say(row.trim_end())?;
    }

    say(&format!("\nThe advisor's game: {}", review.advised))?;
    review.best().map_or(Ok(()), |best| say(&format!("Hindsight's game: {best}")))
}
