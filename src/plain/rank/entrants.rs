//! The codes in the files, each with a name.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::columns;
use super::sheet::Sheet;
use crate::model::Game;
use crate::model::find::{self, BadCode, Found};
use crate::model::spelling::printable;
use crate::plain::files;
use crate::ui::plain::failure::Failure;

const MAX_BYTES: usize = 16 << 20;
const MAX_CODES: usize = 10_000;
const LONGEST_NAME: usize = 60;
/// How a zip file begins, which is what an `.xlsx` file is, and how an older `.xls` file begins.
const WORKBOOK_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
const SENT_A_CARD: &str = "sent a share card, which holds no moves, and is not ranked. \
    Ask for the game's code: the c key gives it, at the end of the game or in History.";

pub struct Entrant {
    /// It is safe to print.
    pub name: String,
    pub game: Result<Game, BadCode>,
}

/// All that was found in the files.
#[derive(Default)]
pub struct Class {
    pub entrants: Vec<Entrant>,
    /// The names in the rows that held no code.
    pub absentees: Vec<String>,
    /// What the teacher is told on standard error.
    pub notices: Vec<String>,
    /// The headings of every table, which `--name` is checked against.
    headings: Vec<String>,
}

impl Class {
    /// `name_headings` are the headings that were given with `--name`.
    pub fn read(paths: &[PathBuf], name_headings: &[String]) -> Result<Self, Failure> {
        let paths = files::or_standard_input(paths);
        let namesakes = super::counts_of(paths.iter().map(|path| path.file_name()));
        let (mut class, mut bytes_left) = (Self::default(), MAX_BYTES);
        for path in &paths {
            let label = label(path, &namesakes);
            let bytes = files::read(path, bytes_left + 1).map_err(|error| {
                Failure::BadArgument(format!("{label} cannot be read: {}.", error.kind()))
            })?;
            bytes_left = bytes_left.checked_sub(bytes.len()).ok_or_else(|| too_much("16 MiB"))?;
            class.add_file(&bytes, &label, name_headings)?;
        }
        class.check(name_headings)?;
        Ok(class)
    }

    fn add_file(
        &mut self,
        bytes: &[u8],
        label: &str,
        name_headings: &[String],
    ) -> Result<(), Failure> {
        if WORKBOOK_SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
            self.notices.push(format!(
                "{label} is an Excel workbook or a zip file, and was not read. Open it, save the sheet as CSV, and rank that file."
            ));
            return Ok(());
        }
        let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
        if has_bad_bytes {
            self.notices.push(format!(
                "{label} is not UTF-8, so some letters may be wrong. Save it as CSV UTF-8, or as Unicode text."
            ));
        }
        let room = MAX_CODES - self.entrants.len();
        let codes: Vec<_> = find::every_code(&text).take(room + 1).collect();
        if codes.len() > room {
            return Err(too_much("10,000 codes"));
        }
        match Sheet::read(&text, &codes, name_headings) {
            Some(sheet) => {
                self.notices.push(notice_on_names(&sheet, label, name_headings));
                self.add_sheet(&sheet, label);
            }
            None => codes.iter().for_each(|code| self.add_entrant(None, code, label)),
        }
        Ok(())
    }

    fn add_sheet(&mut self, sheet: &Sheet, label: &str) {
        self.headings.extend(sheet.headings().into_iter().map(str::to_owned));
        sheet.games_above().for_each(|code| self.add_entrant(None, code, label));
        for row in sheet.rows() {
            let mut name = tidied(&sheet.name_in(row));
            if row.games().next().is_some() {
                if name.is_none() && !sheet.name_headings().is_empty() {
                    let place = format!("{label}:{}", row.line);
                    self.notices
                        .push(format!("{place}: This row has no name, and is listed as {place}."));
                    name = Some(place);
                }
                row.games().for_each(|code| self.add_entrant(name.clone(), code, label));
                continue;
            }
            let fault =
                if row.has_card() { SENT_A_CARD } else { "has no game code, and is not ranked." };
            let who = name.as_deref().unwrap_or("This row");
            self.notices.push(format!("{label}:{}: {who} {fault}", row.line));
            self.absentees.extend(name);
        }
    }

    /// If there is no `name`, the words before the code are used. If there are none, the file and
    /// the line are used.
    fn add_entrant(&mut self, name: Option<String>, code: &Found, label: &str) {
        let name = name.or_else(|| tidied(&code.lead));
        let name = name.unwrap_or_else(|| format!("{label}:{}", code.line));
        self.entrants.push(Entrant { name, game: code.game.clone() });
    }

    fn check(&self, name_headings: &[String]) -> Result<(), Failure> {
        let is_unknown =
            |name: &&String| !self.headings.iter().any(|heading| columns::is_same(heading, name));
        let Some(unknown) = name_headings.iter().find(is_unknown) else { return Ok(()) };
        let known = if self.headings.is_empty() {
            [&self.notices[..], &["No table with a row of headings was found.".to_owned()]]
                .concat()
                .join(" ")
        } else {
            format!("The headings are {}.", quoted(self.headings.iter().map(String::as_str)))
        };
        Err(Failure::BadArgument(format!(
            "No column is headed {}. {known}",
            quoted([unknown.as_str()])
        )))
    }
}

fn notice_on_names(sheet: &Sheet, label: &str, name_headings: &[String]) -> String {
    let (used, unused) = (sheet.name_headings(), sheet.unused_name_headings());
    let notice = match used.len() {
        0 => {
            return format!(
                "{label}: no column of names was recognised. Its headings are {}. Choose one with --name HEADING.",
                quoted(sheet.headings())
            );
        }
        1 => format!("{label}: the names are taken from the column {}.", quoted(used)),
        _ => format!("{label}: the names are joined from the columns {}.", quoted(used)),
    };
    if unused.is_empty() || !name_headings.is_empty() {
        return notice;
    }
    format!(
        "{notice} To use {}, give --name HEADING once for each column that you want.",
        quoted(unused)
    )
}

fn quoted<'a>(headings: impl IntoIterator<Item = &'a str>) -> String {
    let filled = headings.into_iter().filter(|heading| !heading.is_empty());
    filled.map(|heading| format!("\"{}\"", printable(heading))).collect::<Vec<_>>().join(", ")
}

fn too_much(limit: &str) -> Failure {
    Failure::BadArgument(format!(
        "That is over {limit}, which is the most that can be ranked at once."
    ))
}

/// What messages call a file. This is its name, or its whole path if another file has the same
/// name.
fn label(path: &Path, namesakes: &HashMap<Option<&OsStr>, usize>) -> String {
    let is_unique = namesakes[&path.file_name()] == 1;
    let shown = path.file_name().filter(|_| is_unique).unwrap_or(path.as_os_str());
    if path == "-" { "stdin".to_owned() } else { printable(&shown.to_string_lossy()) }
}

/// Turns the text before a code into a name. It removes separators, quotes, mark-up, a link's
/// address, and the label "Game code".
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
