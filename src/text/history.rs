//! How past games and the records read.

use canyon_arcade::engine::chaco::{Rules, Verdict};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::count;
use crate::game::Game;
use crate::history::{Entry, Records};
use crate::store::Skipped;

pub const NO_GAMES: &str = "No games yet. Each is kept here from its first move.";
pub const RETRY_NOTE: &str = "A retry sets no record, since its luck was known.";

pub const HEADINGS: [&str; 4] = ["When", "Game", "Seed", "Result"];

/// One cell for each of [`HEADINGS`].
pub fn cells(entry: &Entry, zone: &TimeZone) -> [String; 4] {
    let game = entry.game();
    let result = result(game) + if entry.is_retry { ", retry" } else { "" };
    [when(entry.stored.save.played_at, zone), which(game), game.seed().to_string(), result]
}

pub fn column_widths(rows: &[[String; 4]]) -> [usize; 4] {
    std::array::from_fn(|column| {
        rows.iter().map(|cells| cells[column].len()).fold(HEADINGS[column].len(), usize::max)
    })
}

/// A game in a phrase: "Chaco standard, seed 8, in year 1003".
pub fn describe(game: &Game) -> String {
    format!("{}, seed {}, {}", which(game), game.seed(), result(game))
}

fn when(time: Timestamp, zone: &TimeZone) -> String {
    zone.to_datetime(time).strftime("%Y-%m-%d %H:%M").to_string()
}

fn which(game: &Game) -> String {
    match game {
        Game::Nearly(game) => format!("Nearly from {}", game.start().get()),
        Game::Chaco(game) => format!("Chaco {}", game.rules()),
    }
}

fn result(game: &Game) -> String {
    match game {
        Game::Nearly(game) if !game.is_finished() => format!("now at {}", game.value()),
        Game::Nearly(game) => {
            count(game.rolls().len(), "turn") + if game.is_direct() { " direct" } else { "" }
        }
        Game::Chaco(game) => match game.verdict().zip(game.score()) {
            Some((verdict, score)) => format!("{score} {verdict}"),
            None => format!("in year {}", game.nation().year()),
        },
    }
}

pub struct Record {
    pub name: &'static str,
    pub figures: String,
}

pub fn records(records: &Records) -> [Record; 3] {
    let best = |rules| {
        format!(
            "{rules} {}",
            records.best_scores.get(rules).map_or("none".to_owned(), u32::to_string)
        )
    };
    let verdict = |verdict| format!("{} {verdict}", records.verdicts.get(&verdict).unwrap_or(&0));
    let (games, wins) =
        (count(records.nearly_games, "game"), count(records.direct_wins, "direct win"));
    [
        Record {
            name: "Best score",
            figures: Rules::ALL.iter().map(best).collect::<Vec<_>>().join(", "),
        },
        Record { name: "Verdicts", figures: Verdict::ALL.map(verdict).join(", ") },
        Record { name: "Nearly", figures: format!("{games}, {wins}") },
    ]
}

/// One line about the files that could not be read, if there are any.
pub fn skipped(skipped: &[Skipped]) -> Option<String> {
    let files = count(skipped.len(), "saved file");
    (!skipped.is_empty()).then(|| format!("Skipped {files}. `canyon history` says why."))
}
