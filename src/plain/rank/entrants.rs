//! Reads the files into a class, and tells the teacher about whatever is left out.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::sheet::Sheet;
use super::student::{Roster, Student, tidied};
use super::{MAX_CODES, columns};
use crate::model::Game;
use crate::model::find::{self, BadCode, Sent};
use crate::model::spelling::{printable, with_plain_line_ends};
use crate::plain::files;
use crate::ui::plain::failure::Failure;
use crate::ui::plain::output::notify;

const MAX_BYTES: usize = 16 << 20;
/// How a zip file begins, which is what an `.xlsx` file is, and how an older `.xls` file begins.
const WORKBOOK_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
const SENT_A_CARD: &str = "sent a share card, which holds no moves, and is not ranked. \
    Ask for the game's code: the c key gives it, at the end of the game or in History.";

pub struct Entrant {
    pub student: Student,
    pub game: Result<Game, BadCode>,
}

/// All that was found in the files.
#[derive(Default)]
pub struct Class {
    pub entrants: Vec<Entrant>,
    /// How many answers each student sent, with or without a code.
    pub answers: HashMap<Vec<String>, usize>,
    /// The headings of every table, which `--name` is checked against.
    headings: Vec<String>,
}

impl Class {
    /// `chosen` is the headings that were given with `--name`.
    pub fn read(paths: &[PathBuf], chosen: &[String]) -> Result<Self, Failure> {
        let paths = files::or_standard_input(paths);
        let (mut class, mut bytes_left) = (Self::default(), MAX_BYTES);
        for path in &paths {
            let label = label(path, &paths);
            let bytes = files::read(path, bytes_left + 1).map_err(|error| {
                Failure::BadArgument(format!("{label} cannot be read: {}.", error.kind()))
            })?;
            bytes_left = bytes_left.checked_sub(bytes.len()).ok_or_else(|| too_much("16 MiB"))?;
            if WORKBOOK_SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
                notify(format!(
                    "{label} is an Excel workbook or a zip file, and was not read. Open it, save the sheet as CSV, and rank that file."
                ));
                continue;
            }
            let text = decoded(&bytes);
            match Sheet::read(&text, chosen) {
                Some(sheet) => class.add_sheet(&sheet, &label, chosen)?,
                None => class.add_lines(&text, &label)?,
            }
        }
        class.check(chosen)?;
        Ok(class)
    }

    fn add_lines(&mut self, text: &str, label: &str) -> Result<(), Failure> {
        for code in find::every_code(text) {
            let student = Student::leading(&code.lead, format!("{label}:{}", code.line));
            // The same code twice on a line is one code, unless each has a name before it.
            let is_repeat =
                |last: &Entrant| last.student.origin == student.origin && last.game == code.game;
            if tidied(&code.lead).is_some() || !self.entrants.last().is_some_and(is_repeat) {
                self.add(student, code.game)?;
            }
        }
        Ok(())
    }

    fn add_sheet(&mut self, sheet: &Sheet, label: &str, chosen: &[String]) -> Result<(), Failure> {
        let headings = &sheet.heading.cells;
        self.headings.extend(headings.iter().map(str::to_owned));
        let roster = Roster::of(sheet, columns::roles(headings, chosen));
        let shown = quoted(roster.shown.iter().map(|&column| &headings[column]));
        notify(match roster.shown.len() {
            0 => format!(
                "{label}: no column of names was recognised. Its headings are {}. Choose one with --name HEADING.",
                quoted(headings)
            ),
            1 => format!("{label}: the names are taken from the column {shown}."),
            _ => format!("{label}: the names are joined from the columns {shown}."),
        });
        for row in sheet.rows() {
            let origin = format!("{label}:{}", row.line);
            let student = roster.student_in(&row, &origin);
            if row.games.is_empty() {
                let is_card = |cell| matches!(find::code_or_card(cell), Ok(Sent::Card(_)));
                let has_card = row.cells.iter().any(is_card);
                let fault =
                    if has_card { SENT_A_CARD } else { "has no game code, and is not ranked." };
                let who = student.as_ref().map_or("This row", |student| &student.name);
                notify(format!("{origin}: {who} {fault}"));
                student.inspect(|student| self.count_answer(student));
                continue;
            }
            if student.is_none() && !roster.shown.is_empty() {
                notify(format!("{origin}: This row has no name, and is listed as {origin}."));
            }
            if row.games.len() > 1 {
                notify(format!("{origin}: This row has several codes. Is a quote missing?"));
            }
            let student = student.unwrap_or_else(|| roster.stranger_in(&row, origin));
            row.games.into_iter().try_for_each(|game| self.add(student.clone(), game))?;
        }
        Ok(())
    }

    fn add(&mut self, student: Student, game: Result<Game, BadCode>) -> Result<(), Failure> {
        self.count_answer(&student);
        self.entrants.push(Entrant { student, game });
        if self.entrants.len() > MAX_CODES { Err(too_much("10,000 codes")) } else { Ok(()) }
    }

    fn count_answer(&mut self, student: &Student) {
        *self.answers.entry(student.identity.clone()).or_default() += 1;
    }

    fn check(&self, chosen: &[String]) -> Result<(), Failure> {
        let is_unknown =
            |name: &&String| !self.headings.iter().any(|heading| columns::is_same(heading, name));
        let Some(unknown) = chosen.iter().find(is_unknown) else { return Ok(()) };
        let known = if self.headings.is_empty() {
            "No table with a row of headings was found.".to_owned()
        } else {
            format!("The headings are {}.", quoted(self.headings.iter().map(String::as_str)))
        };
        let unknown = quoted([unknown.as_str()]);
        Err(Failure::BadArgument(format!("No column is headed {unknown}. {known}")))
    }
}

/// A byte-order mark, which UTF-16 files have, overrides the detector's guess.
fn decoded(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    with_plain_line_ends(&detector.guess(None, Utf8Detection::Allow).decode(bytes).0)
}

fn quoted<'a>(headings: impl IntoIterator<Item = &'a str>) -> String {
    let filled = headings.into_iter().map(str::trim).filter(|heading| !heading.is_empty());
    filled.map(|heading| format!("\"{}\"", printable(heading))).collect::<Vec<_>>().join(", ")
}

fn too_much(limit: &str) -> Failure {
    Failure::BadArgument(format!("That is over {limit}, the most that can be ranked at once."))
}

/// What messages call a file: its name, or its whole path if another file has the same name.
fn label(path: &Path, paths: &[PathBuf]) -> String {
    let is_unique = paths.iter().filter(|other| other.file_name() == path.file_name()).count() == 1;
    let shown = path.file_name().filter(|_| is_unique).unwrap_or(path.as_os_str());
    if path == "-" { "stdin".to_owned() } else { printable(&shown.to_string_lossy()) }
}
