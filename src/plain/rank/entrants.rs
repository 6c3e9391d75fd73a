//! The codes in the files, each with a name.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::sheet::{Absentee, Sheet};
use crate::model::Game;
use crate::model::find::{self, BadCode, Found};
use crate::model::spelling::printable;
use crate::plain::files;
use crate::ui::plain::failure::Failure;
use crate::ui::plain::output::notify;

const MAX_BYTES: usize = 16 << 20;
const MAX_CODES: usize = 10_000;
const LONGEST_NAME: usize = 60;

pub struct Entrant {
    /// Safe to print.
    pub name: String,
    pub game: Result<Game, BadCode>,
}

pub fn read(paths: &[PathBuf]) -> Result<Vec<Entrant>, Failure> {
    let paths = files::or_standard_input(paths);
    let namesakes = super::counts_of(paths.iter().map(|path| path.file_name()));
    let (mut entrants, mut bytes_left) = (Vec::new(), MAX_BYTES);
    for path in &paths {
        let label = label(path, &namesakes);
        let bytes = files::read(path, bytes_left + 1).map_err(|error| {
            Failure::BadArgument(format!("{label} cannot be read: {}.", error.kind()))
        })?;
        bytes_left = bytes_left.checked_sub(bytes.len()).ok_or_else(|| too_much("16 MiB"))?;
        let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(&bytes);
        if has_bad_bytes {
            notify(format!(
                "{label} is not UTF-8, so some letters may be wrong. Save it as CSV UTF-8, or as Unicode text."
            ));
        }
        entrants.extend(entrants_in(&text, &label, MAX_CODES - entrants.len())?);
    }
    Ok(entrants)
}

fn entrants_in(text: &str, label: &str, room: usize) -> Result<Vec<Entrant>, Failure> {
    let found: Vec<_> = find::every_code(text).take(room + 1).collect();
    if found.len() > room {
        return Err(too_much("10,000 codes"));
    }
    let sheet = Sheet::read(text);
    for Absentee { line, name } in sheet.iter().flat_map(|sheet| sheet.absentees(&found)) {
        if let Some(name) = tidied(name) {
            notify(format!("{label}:{line}: {name} has no game code, and is not ranked."));
        }
    }
    let entrant = |found: Found| {
        let in_sheet = sheet.as_ref().and_then(|sheet| tidied(sheet.name_of(&found)?));
        let name = in_sheet.or_else(|| tidied(&found.lead));
        let name = name.unwrap_or_else(|| format!("{label}:{}", found.line));
        Entrant { name, game: found.game }
    };
    Ok(found.into_iter().map(entrant).collect())
}

fn too_much(limit: &str) -> Failure {
    Failure::BadArgument(format!(
        "That is over {limit}, which is the most that can be ranked at once."
    ))
}

/// The file's own name, unless another of them has it too.
fn label(path: &Path, namesakes: &HashMap<Option<&OsStr>, usize>) -> String {
    let is_unique = namesakes[&path.file_name()] == 1;
    let shown = path.file_name().filter(|_| is_unique).unwrap_or(path.as_os_str());
    if path == "-" { "stdin".to_owned() } else { printable(&shown.to_string_lossy()) }
}

/// Without the cells' separators and quotes, mark-up, a link's address, or the label that the game prints.
fn tidied(lead: &str) -> Option<String> {
    let is_trim = |c: char| c.is_whitespace() || ",.:'`*_~>–—•“‘«".contains(c);
    let link = lead.find("https://").or(lead.find("http://")).filter(|_| lead.ends_with('#'));
    let spaced = lead[..link.unwrap_or(lead.len())]
        .replace(|c: char| c.is_whitespace() || "\";|".contains(c), " ");
    let mut name = spaced
        .trim_start()
        .trim_start_matches("- ")
        .trim_matches(is_trim)
        .trim_end_matches(|c| is_trim(c) || "-([{<".contains(c));
    if let Some(label) = name.to_ascii_lowercase().strip_suffix("game code").map(str::len) {
        name = name[..label].trim_end_matches(|c| is_trim(c) || c == '-');
    }
    let words: Vec<_> = name.split_whitespace().collect();
    let name = words.join(" ").replace(" ,", ",");
    // What stands nearest to a code is likeliest to be a name, and not a date or an address.
    let end: String =
        name.chars().skip(name.chars().count().saturating_sub(LONGEST_NAME)).collect();
    end.contains(|c: char| !c.is_ascii_punctuation()).then(|| printable(end.trim_start()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_what_stands_before_the_code_without_the_noise() {
        for (lead, name) in [
            ("Student 01,\"", Some("Student 01")),
            ("\"Team, North\";", Some("Team, North")),
            ("Team A: Game\u{a0}code: ", Some("Team A")),
            ("- **Équipe**: `", Some("Équipe")),
            ("| 北組 | ", Some("北組")),
            ("=1+1,", Some("=1+1")),
            ("a\x1b[2J: ", Some(r"a\u{1b}[2J")),
            ("North: https://example.org/canyon.html#", Some("North")),
            ("> ", None),
            ("Game code: ", None),
            (",,\"", None),
        ] {
            assert_eq!(tidied(lead).as_deref(), name, "{lead:?}");
        }
    }
}
