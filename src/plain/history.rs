//! `canyon history`: past games and the records, as a table or as JSON.

use std::io;

use jiff::tz::TimeZone;
use serde::Serialize;

use crate::arcade::listing;
use crate::games::reign::SKILL_NOTE;
use crate::model::Game;
use crate::saves::{Entry, History, Store};
use crate::ui::plain::output::{in_columns, notify, say, say_json};

pub fn print(store: &Store, json: bool) -> io::Result<()> {
    let history = History::load(store);
    history.skipped.iter().for_each(notify);
    if json {
        say_json(&history.entries.iter().map(JsonEntry::from).collect::<Vec<_>>())
    } else if history.entries.is_empty() {
        say(listing::NO_GAMES)
    } else {
        say(&table(&history, &store.clock.zone()))
    }
}

fn table(history: &History, zone: &TimeZone) -> String {
    let with_code =
        |[when, game, seed, result]: [String; 4], code| [when, game, seed, result, code];
    let mut rows = vec![with_code(listing::HEADINGS.map(String::from), "Code".to_owned())];
    for entry in &history.entries {
        rows.push(with_code(listing::cells(entry, zone), entry.game().to_string()));
    }
    let mut table = in_columns(&rows) + "\n\nRecords\n";
    for record in
        listing::printed_skills(history).into_iter().chain(listing::printed_records(history))
    {
        table += &format!("{:<12}{}\n", record.name, record.figures);
    }
    if history.entries.iter().any(|entry| entry.skill().is_some()) {
        table += &format!("{SKILL_NOTE}\n");
    }
    table + listing::RETRY_NOTE
}

#[derive(Serialize)]
struct JsonEntry {
    code: String,
    game: &'static str,
    canyon: Option<String>,
    finished: bool,
    played_at: String,
    retry: bool,
    #[serde(flatten)]
    result: Option<JsonResult>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum JsonResult {
    Nearly {
        turns: usize,
    },
    Reign {
        score: u32,
        verdict: String,
        skill: Option<i32>,
        sound: Option<u32>,
        advised: Option<bool>,
    },
}

impl From<&Entry> for JsonEntry {
    fn from(entry: &Entry) -> Self {
        let (game, save) = (entry.game(), &entry.stored.save);
        let result = match game {
            Game::Nearly(game) => {
                game.is_finished().then(|| JsonResult::Nearly { turns: game.rolls().len() })
            }
            Game::Reign(reign) => reign.outcome().map(|outcome| JsonResult::Reign {
                score: outcome.score,
                verdict: outcome.verdict.to_string(),
                skill: save.notes.skill,
                sound: save.notes.sound,
                advised: save.notes.advised,
            }),
        };
        Self {
            code: game.to_string(),
            game: game.kind().name(),
            canyon: game.canyon(),
            finished: game.is_finished(),
            // The time always has six decimal places, so that times also sort correctly as text.
            played_at: format!("{:.6}", save.played_at),
            retry: entry.is_retry,
            result,
        }
    }
}
