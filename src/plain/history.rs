//! `canyon history`: past games and the records, as a table or as JSON.

use std::io;

use jiff::tz::TimeZone;
use serde::Serialize;

use super::{say, say_json};
use crate::failure::notify;
use crate::game::{Game, Kind};
use crate::history::{Entry, History};
use crate::store::Store;
use crate::text::history as text;

pub fn print(store: &Store, json: bool) -> io::Result<()> {
    let history = History::load(store);
    history.skipped.iter().for_each(notify);
    if json {
        say_json(&history.entries.iter().map(JsonEntry::from).collect::<Vec<_>>())
    } else if history.entries.is_empty() {
        say(text::NO_GAMES)
    } else {
        say(&table(&history))
    }
}

fn table(history: &History) -> String {
    let zone = TimeZone::system();
    let rows: Vec<_> = history.entries.iter().map(|entry| text::cells(entry, &zone)).collect();
    let widths = text::column_widths(&rows);
    let line = |cells: &[String; 4], code: &str| {
        let padded = cells.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  "));
        padded.collect::<String>() + code + "\n"
    };

    let mut table = line(&text::HEADINGS.map(String::from), "Code");
    for (cells, entry) in rows.iter().zip(&history.entries) {
        table += &line(cells, &entry.game().to_string());
    }
    table += "\nRecords\n";
    for record in text::records(&history.records()) {
        table += &format!("{:<12}{}\n", record.name, record.figures);
    }
    table + text::RETRY_NOTE
}

#[derive(Serialize)]
struct JsonEntry {
    code: String,
    game: Kind,
    finished: bool,
    played_at: String,
    retry: bool,
    #[serde(flatten)]
    result: Option<JsonResult>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum JsonResult {
    Nearly { turns: usize },
    Chaco { score: u32, verdict: String },
}

impl From<&Entry> for JsonEntry {
    fn from(entry: &Entry) -> Self {
        let game = entry.game();
        let result = match game {
            Game::Nearly(_) => {
                game.is_finished().then(|| JsonResult::Nearly { turns: game.moves() })
            }
            Game::Chaco(reign) => (reign.score().zip(reign.verdict()))
                .map(|(score, verdict)| JsonResult::Chaco { score, verdict: verdict.to_string() }),
        };
        Self {
            code: game.to_string(),
            game: game.kind(),
            finished: game.is_finished(),
            // A fixed number of digits, so that the times also sort as text.
            played_at: format!("{:.6}", entry.stored.save.played_at),
            retry: entry.is_retry,
            result,
        }
    }
}
