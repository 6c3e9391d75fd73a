//! Reads a share card, using the command on its last line.

use super::refusal::BadCode;
use crate::engine::kind::Kind;
use crate::engine::reign::Reign;
use crate::model::deal;
use crate::model::spelling::fold_to_ascii;

/// The start of the reign that the card in `text` names. Returns `None` if there is no card.
pub fn read(text: &str) -> Option<Result<Reign, BadCode>> {
    let text = text.chars().map(fold_to_ascii).collect::<String>().to_lowercase();
    // Dots are kept, so that a seed that was cut short with an ellipsis does not parse as a number.
    let is_noise = |c: char| !c.is_alphanumeric() && !"-….".contains(c);
    let words: Vec<_> = text
        .split(|c: char| c.is_whitespace() || c == '=')
        .map(|word| word.trim_matches(is_noise))
        .map(|word| word.strip_suffix('.').unwrap_or(word).trim_matches(is_noise))
        .filter(|word| !word.is_empty())
        .collect();
    let mut cards = (0..words.len()).filter_map(|start| {
        let ["canyon", name, flags @ ..] = &words[start..] else { return None };
        let kind = Kind::reigns().find(|kind| kind.name() == *name)?;
        flag_name(flags.first()?).map(|_| dealt(kind, flags).ok_or(BadCode::BrokenCard))
    });
    let first = cards.next()?;
    Some(if cards.all(|other| other == first) { first } else { Err(BadCode::SeveralCards) })
}

/// Whether `text` is a card that ends in a link to `reign`, and not the link or the code alone.
pub fn is_around(reign: &Reign, text: &str) -> bool {
    reign.moves() == 0 && text.contains(reign.kind().title()) && text.contains("skill")
}

/// The name of a flag such as `--seed`. An editor may have turned the two hyphens into one dash.
fn flag_name(word: &str) -> Option<&str> {
    let name = word.strip_prefix('-')?.trim_start_matches('-');
    name.starts_with(|c: char| c.is_alphabetic() || c == '…').then_some(name)
}

fn dealt(kind: Kind, flags: &[&str]) -> Option<Reign> {
    let (mut seed, mut scenario) = (None, None);
    for pair in flags.chunks(2) {
        let Some(name) = flag_name(pair[0]) else { break };
        let value = pair.get(1)?;
        match name {
            "daily" => return deal::daily(kind, value.parse().ok()?),
            "seed" => seed = Some(value.parse().ok()?),
            "rules" | "canyon" => scenario = Some(kind.scenario_named(value)?),
            _ => return None,
        }
    }
    Some(Reign::new(scenario.or(kind.scenario_for(seed?))?, seed?))
}
