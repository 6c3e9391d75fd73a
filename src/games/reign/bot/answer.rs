//! A bot's line, read as a move.

use serde_json::{Map, Value};

use crate::engine::reign::{Decision, Move, Part, Work};
use crate::model::spelling::printable;

const PARTS: [&str; 4] = ["buy", "sell", "feed", "plant"];

/// Reads a bot's answer. The error is a message for the bot's author.
pub fn read(line: &str, wants_work: bool) -> Result<Move, String> {
    let parts = match serde_json::from_str(line) {
        Ok(Value::Object(parts)) => parts,
        Ok(_) => return Err("An answer is a JSON object.".to_owned()),
        Err(error) => return Err(format!("That is not JSON: {error}.")),
    };
    let known: &[&str] = if wants_work { &["work"] } else { &PARTS };
    if let Some(unknown) = parts.keys().find(|name| !known.contains(&name.as_str())) {
        return Err(format!(
            "\"{:.40}\" is not asked for. This answer takes: {}.",
            printable(unknown),
            known.join(", ")
        ));
    }
    if wants_work { work(&parts).map(Move::Build) } else { decision(&parts).map(Move::Decide) }
}

fn work(parts: &Map<String, Value>) -> Result<Work, String> {
    let name = parts.get("work").and_then(Value::as_str);
    name.and_then(Work::named)
        .ok_or_else(|| "\"work\" must be the name of one of the offers.".to_owned())
}

fn decision(parts: &Map<String, Value>) -> Result<Decision, String> {
    let mut decision = Decision::default();
    for (part, name) in Part::ALL.into_iter().zip(PARTS) {
        let amount = parts.get(name).map_or(Some(0.0), Value::as_f64);
        // Python often writes a whole number as 2000.0, so that is accepted. A number too large for
        // `u32` becomes `u32::MAX`, which is over every limit.
        let whole = amount.filter(|amount| amount.fract() == 0.0 && *amount >= 0.0);
        decision[part] =
            whole.ok_or_else(|| format!("\"{name}\" must be a whole number of 0 or more."))? as u32;
    }
    Ok(decision)
}
