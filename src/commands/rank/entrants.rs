//! The codes in the files, each with a name.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::model::Game;
use crate::model::find::{self, BadCode};
use crate::model::spelling::printable;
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

/// No files, or `-`, is standard input.
pub fn read(files: &[PathBuf]) -> Result<Vec<Entrant>, Failure> {
    let standard_input = [PathBuf::from("-")];
    let files = if files.is_empty() { &standard_input } else { files };
    let (mut entrants, mut bytes_left) = (Vec::new(), MAX_BYTES);
    for path in files {
        let label = label(path, files);
        let bytes = bytes_of(path, bytes_left + 1).map_err(|error| {
            Failure::BadArgument(format!("{label} cannot be read: {}.", error.kind()))
        })?;
        bytes_left = bytes_left.checked_sub(bytes.len()).ok_or_else(|| too_much("16 MiB"))?;
        let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(&bytes);
        if has_bad_bytes {
            notify(format!(
                "{label} is not UTF-8, so some letters may be wrong. Save it as CSV UTF-8, or as Unicode text."
            ));
        }
        for found in find::every_code(&text) {
            if entrants.len() == MAX_CODES {
                return Err(too_much("10,000 codes"));
            }
            let name = tidied(&found.lead).unwrap_or_else(|| format!("{label}:{}", found.line));
            entrants.push(Entrant { name, game: found.game });
        }
    }
    Ok(entrants)
}

fn too_much(limit: &str) -> Failure {
    Failure::BadArgument(format!(
        "That is over {limit}, which is the most that can be ranked at once."
    ))
}

fn bytes_of(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The file's own name, unless another of them has it too.
fn label(path: &Path, all: &[PathBuf]) -> String {
    let is_unique = all.iter().filter(|other| other.file_name() == path.file_name()).count() == 1;
    let shown = path.file_name().filter(|_| is_unique).unwrap_or(path.as_os_str());
    if path == "-" { "stdin".to_owned() } else { printable(&shown.to_string_lossy()) }
}

/// Without the cells' separators and quotes, mark-up, or the label that the game prints.
fn tidied(lead: &str) -> Option<String> {
    let is_trim = |c: char| c.is_whitespace() || ",.:'`*_~>–—•“‘«".contains(c);
    let spaced = lead.replace(|c: char| c.is_whitespace() || "\";|".contains(c), " ");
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
    name.contains(|c: char| !c.is_ascii_punctuation())
        .then(|| printable(&format!("{name:.LONGEST_NAME$}")))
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
            ("> ", None),
            ("Game code: ", None),
            (",,\"", None),
        ] {
            assert_eq!(tidied(lead).as_deref(), name, "{lead:?}");
        }
    }
}
