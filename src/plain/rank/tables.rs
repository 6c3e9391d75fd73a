//! A ranking for a person, a spreadsheet or a program.

use std::io::{self, Write};

use super::rows::{Order, Row};
use crate::games;
use crate::model::spelling::fold_to_ascii;
use crate::ui::plain::output::{in_columns, say, say_json, wrapped};
use crate::ui::text::{count, or_dash, signed};

#[derive(Clone, Copy)]
pub enum Format {
    Text,
    Csv,
    Json,
}

impl Format {
    pub fn of(csv: bool, json: bool) -> Self {
        match (csv, json) {
            (true, _) => Self::Csv,
            (_, true) => Self::Json,
            _ => Self::Text,
        }
    }
}

pub fn print(rows: &[Row], order: Order, format: Format) -> io::Result<()> {
    match format {
        Format::Text if rows.iter().all(|row| row.skill.is_none()) => say(&text(rows)),
        Format::Text => say(&format!("{}\n\n{}", text(rows), wrapped(explanation(order)))),
        Format::Csv => io::stdout().write_all(&csv(rows)?),
        Format::Json => say_json(&rows),
    }
}

fn explanation(order: Order) -> &'static str {
    match order {
        Order::Skill => {
            "Places go by skill, which is the points that a player's choices gain on average against the advisor, a simple computer player. Skill leaves luck out, so a lower score can rank higher."
        }
        Order::Score => {
            "Places go by score, which includes luck. Skill leaves luck out: it is the points that a player's choices gain on average against the advisor, a simple computer player."
        }
    }
}

fn text(rows: &[Row]) -> String {
    let cells = |row: &Row| {
        let mut notes = row.notes.clone();
        notes.extend(row.turns.map(|turns| count(turns, "turn")));
        [
            inert(row.name),
            or_dash(row.game)
                + &row.canyon.as_ref().map_or(String::new(), |canyon| format!(" {canyon}")),
            or_dash(row.played.map(|game| games::summary(game).seed)),
            or_dash(row.score),
            or_dash(row.verdict.as_ref()),
            or_dash(row.skill.map(signed)),
            or_dash(row.place),
            notes.join(", ") + &row.cause.as_ref().map_or(String::new(), |why| format!(": {why}")),
        ]
    };
    let headings =
        ["Name", "Game", "Seed", "Score", "Verdict", "Skill", "Place", "Notes"].map(String::from);
    let table: Vec<_> = [headings].into_iter().chain(rows.iter().map(cells)).collect();
    in_columns(&table)
}

fn csv(rows: &[Row]) -> io::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record([
        "name", "code", "game", "seed", "score", "verdict", "skill", "notes", "cause", "canyon",
        "turns", "place",
    ])?;
    for row in rows {
        let Row { code, game, seed, score, verdict, skill, cause, canyon, turns, place, .. } = row;
        let (name, notes) = (inert(row.name), row.notes.join(" "));
        table.serialize((
            name, code, game, seed, score, verdict, skill, notes, cause, canyon, turns, place,
        ))?;
    }
    let bytes = table.into_inner().map_err(csv::IntoInnerError::into_error)?;
    // Without a byte-order mark, Excel reads the file in an old encoding, and garbles the names.
    let mark = if bytes.is_ascii() { "" } else { "\u{feff}" };
    Ok([mark.as_bytes(), &bytes].concat())
}

/// An apostrophe keeps a spreadsheet from taking a name for a formula.
fn inert(name: &str) -> String {
    let is_formula =
        name.chars().next().map(fold_to_ascii).is_some_and(|first| "=+-@".contains(first));
    if is_formula { format!("'{name}") } else { name.to_owned() }
}
