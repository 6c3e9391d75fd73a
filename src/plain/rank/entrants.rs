//! Reads the files into a class, and tells the teacher about whatever is left out.

use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use csv::StringRecord;

use super::MAX_CODES;
use super::cell::{games_in, tidied};
use super::columns::Columns;
use super::heading::without_brackets;
use super::identity::Identities;
use super::notices::{self, quoted};
use super::row::Row;
use super::sheet::Sheet;
use super::student::{self, Roster, Student};
use crate::engine::kind::Kind;
use crate::model::Game;
use crate::model::find::{self, BadCode, Found, Sent};
use crate::model::spelling::{printable, with_plain_line_ends};
use crate::plain::files;
use crate::ui::plain::failure::Failure;
use crate::ui::plain::output::notify;

const MAX_BYTES: usize = 16 << 20;
/// How a zip file begins, which is what an `.xlsx` file is, and how an older `.xls` file begins.
const WORKBOOK_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
const NAMELESS: &str = "Somebody";
const SENT_A_CARD: &str = "sent a share card, which holds no moves, and is not ranked. \
    Ask for the game's code: the c key gives it, at the end of the game or in History.";

/// One code.
pub struct Entrant {
    /// Its sender is at this index of [`Class::students`].
    pub student: usize,
    pub game: Result<Game, BadCode>,
    /// Whether its row has another code of the same game, so that nobody can tell which is meant.
    pub is_one_of_several: bool,
}

/// All that was found in the files.
#[derive(Default)]
pub struct Class {
    pub entrants: Vec<Entrant>,
    /// The sender of each answer, with or without a code.
    pub students: Vec<Student>,
    /// The headings of every table, which `--name` is checked against.
    headings: StringRecord,
    /// The files whose codes have only labels.
    labelled: Vec<String>,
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
                    "{label} is an Excel workbook or a zip file, and was not read. Open it, save the sheet as \"CSV UTF-8\", and rank that file."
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
        if !class.labelled.is_empty() {
            notify(notices::labels(&class.labelled));
        }
        class.identify_students();
        Ok(class)
    }

    fn identify_students(&mut self) {
        let clues: Vec<_> = self.students.iter().map(|student| &student.clues).collect();
        let Identities { students, in_doubt } = Identities::of(&clues);
        for (student, identity) in self.students.iter_mut().zip(students) {
            student.identity = identity;
        }
        notices::merged(&self.students).into_iter().for_each(notify);
        in_doubt
            .into_iter()
            .map(|answer| notices::in_doubt(&self.students[answer]))
            .for_each(notify);
    }

    fn add_lines(&mut self, text: &str, label: &str) -> Result<(), Failure> {
        let (entrants_before, mut last) = (self.entrants.len(), None);
        for Found { line, lead, game } in find::every_code(text) {
            // The same code twice on a line is one code, unless each has a name before it.
            let this = Some((line, game.clone()));
            if tidied(&lead).is_some() || this != last {
                self.add_labelled(&lead, format!("{label}:{line}"), game)?;
            }
            last = this;
        }
        if self.entrants.len() > entrants_before {
            self.labelled.push(label.to_owned());
        }
        Ok(())
    }

    fn add_sheet(&mut self, sheet: &Sheet, label: &str, chosen: &[String]) -> Result<(), Failure> {
        self.headings.extend(&sheet.heading.cells);
        let roster = Roster::of(&sheet.columns(), chosen);
        notify(format!("{label}: {}", notices::columns(&sheet.heading.cells, roster.as_ref())));
        for row in sheet.top_rows() {
            if games_in(&without_brackets(&row.joined())).next().is_some() {
                let number = row.number;
                notify(format!(
                    "{label}:{number}: This row is read as a heading, so its code is not ranked."
                ));
            }
        }
        for row in sheet.rows() {
            let origin = format!("{label}:{}", row.number);
            if row.games.is_empty() {
                self.add_row_without_a_game(&row, roster.as_ref(), origin);
            } else if sheet.is_too_long(&row) {
                let label = student::label_of(&row);
                notify(notices::too_long(&origin));
                for game in row.games {
                    self.add_labelled(&label, origin.clone(), game)?;
                }
            } else {
                self.add_row(row, roster.as_ref(), origin)?;
            }
        }
        Ok(())
    }

    fn add_row_without_a_game(&mut self, row: &Row, roster: Option<&Roster>, origin: String) {
        let is_card = |cell| matches!(find::code_or_card(cell), Ok(Sent::Card(_)));
        let has_card = row.cells.iter().any(is_card);
        let fault = if has_card {
            SENT_A_CARD
        } else {
            "has no game code here, so this row is not ranked."
        };
        let name = roster.and_then(|roster| roster.name_in(row));
        notify(format!("{origin}: {} {fault}", name.as_deref().unwrap_or(NAMELESS)));
        if let Some(roster) = roster.filter(|_| name.is_some()) {
            self.students.push(roster.student_in(row, origin));
        }
    }

    fn add_row(
        &mut self,
        row: Row,
        roster: Option<&Roster>,
        origin: String,
    ) -> Result<(), Failure> {
        let number = self.students.len();
        if roster.is_some_and(|roster| roster.name_in(&row).is_none()) {
            notify(format!("{origin}: This row has no name, and is listed as {origin}."));
        }
        let student = match roster {
            Some(roster) => roster.student_in(&row, origin),
            None => Student::labelled(&student::label_of(&row), origin),
        };
        let codes_of = |kind| row.games.iter().flatten().filter(|game| game.kind() == kind).count();
        let in_doubt: Vec<_> = Kind::ALL.into_iter().filter(|&kind| codes_of(kind) > 1).collect();
        for kind in &in_doubt {
            let (origin, game) = (&student.origin, kind.title());
            let name = if student.name == *origin { NAMELESS } else { &student.name };
            notify(format!(
                "{origin}: {name} sent several different codes of {game} in one row, so none of them gets a place. Leave only the one that should count."
            ));
        }
        self.students.push(student);
        for game in row.games {
            let is_one_of_several = game.as_ref().is_ok_and(|game| in_doubt.contains(&game.kind()));
            self.add(Entrant { student: number, game, is_one_of_several })?;
        }
        Ok(())
    }

    fn add_labelled(
        &mut self,
        label: &str,
        origin: String,
        game: Result<Game, BadCode>,
    ) -> Result<(), Failure> {
        let student = self.students.len();
        self.students.push(Student::labelled(label, origin));
        self.add(Entrant { student, game, is_one_of_several: false })
    }

    fn add(&mut self, entrant: Entrant) -> Result<(), Failure> {
        self.entrants.push(entrant);
        if self.entrants.len() > MAX_CODES { Err(too_much("10,000 codes")) } else { Ok(()) }
    }

    fn check(&self, chosen: &[String]) -> Result<(), Failure> {
        let columns = Columns::before_any_answer(&self.headings);
        let unknown = chosen.iter().find(|name| columns.chosen_by(name).is_none());
        let Some(unknown) = unknown else { return Ok(()) };
        let known = if self.headings.is_empty() {
            "No table with a row of headings was found.".to_owned()
        } else {
            format!("The headings are {}.", quoted(&self.headings))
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

fn too_much(limit: &str) -> Failure {
    Failure::BadArgument(format!("That is over {limit}, the most that can be ranked at once."))
}

/// What messages call a file: its name, or its whole path if another file has the same name.
fn label(path: &Path, paths: &[PathBuf]) -> String {
    let is_unique = paths.iter().filter(|other| other.file_name() == path.file_name()).count() == 1;
    let shown = path.file_name().filter(|_| is_unique).unwrap_or(path.as_os_str());
    if path == "-" { "stdin".to_owned() } else { printable(&shown.to_string_lossy()) }
}
