//! A table, such as a form's export: its heading, and its rows with their games.

use std::cmp::Reverse;

use csv::StringRecord;

use super::{MAX_CODES, columns};
use crate::model::Game;
use crate::model::find::{self, BadCode};

/// A title or a few notes may stand above the heading, but no more rows than this.
const MOST_ROWS_ABOVE_HEADING: usize = 20;

/// The rows are read again whenever they are needed, so that a large file is never held twice.
pub struct Sheet<'a> {
    text: &'a str,
    delimiter: u8,
    pub heading: Row,
}

pub struct Row {
    /// The line of the file on which the row begins.
    pub line: usize,
    pub cells: StringRecord,
    pub games: Vec<Result<Game, BadCode>>,
}

impl<'a> Sheet<'a> {
    /// `None` if the text is not a table. Its lines must end in `\n` alone. `chosen` is the headings
    /// that were given with `--name`.
    pub fn read(text: &'a str, chosen: &[String]) -> Option<Self> {
        let asks_for_name = |row: &Row| columns::clearly_ask_for_a_name(&row.cells, chosen);
        let sheets = b"\t;,".iter().filter_map(|&delimiter| {
            let heading = records(text, delimiter)
                .take(MOST_ROWS_ABOVE_HEADING + 1)
                .take_while(|row| !row.cells.iter().any(is_only_a_code))
                .take_while(|row| asks_for_name(row) || !row.has_finished_reign())
                .filter(|row| row.filled_cells() > 1)
                .min_by_key(|row| Reverse((asks_for_name(row), row.filled_cells())))?;
            Some(Self { text, delimiter, heading })
        });
        // A chat or a letter has commas too, but it has no cells that hold a code and nothing else.
        let (plain, doubtful): (Vec<_>, Vec<_>) = sheets.partition(Self::has_a_tidy_answer);
        let asked = doubtful.into_iter().filter(|sheet| {
            let first_answer = sheet.rows().find(|row| !row.games.is_empty());
            asks_for_name(&sheet.heading) && first_answer.is_none_or(|row| row.cells.len() > 1)
        });
        plain.into_iter().chain(asked).next()
    }

    /// The rows below the heading, except blank ones.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        // Two exports that were joined into one file repeat their heading.
        let is_answer = |row: &Row| row.line > self.heading.line && row.cells != self.heading.cells;
        let width = self.heading.width();
        records(self.text, self.delimiter).filter(is_answer).map(move |row| row.searched(width))
    }

    fn has_a_tidy_answer(&self) -> bool {
        records(self.text, self.delimiter).any(|row| {
            let is_a_game = |cell| is_only_a_code(cell) && games_in(cell).any(|game| game.is_ok());
            row.cells.len() == self.heading.cells.len() && row.cells.iter().any(is_a_game)
        })
    }
}

impl Row {
    /// Finds the row's games. The heading has `width` cells.
    fn searched(mut self, width: usize) -> Self {
        self.games = distinct(self.cells.iter().flat_map(games_in));
        // A code that was typed without quotes is cut at its commas, and so is refused in its cell.
        if self.width() > width && self.games.iter().any(Result::is_err) {
            self.games = distinct(games_in(&self.joined()));
            let commas = match self.games.first() {
                Some(Ok(game)) => game.to_string().matches(',').count(),
                _ => self.width() - width,
            };
            // Without the pieces of the code, the later cells are under their headings again.
            let kept = self.cells.iter().position(has_code).map_or(0, |column| column + 1);
            let cells = self.cells.iter();
            self.cells = cells.clone().take(kept).chain(cells.skip(kept + commas)).collect();
        }
        self
    }

    fn has_finished_reign(&self) -> bool {
        games_in(&self.joined()).flatten().any(|game| game.reign().is_some() && game.is_finished())
    }

    fn joined(&self) -> String {
        self.cells.iter().collect::<Vec<_>>().join(",")
    }

    fn filled_cells(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
    }

    /// A spreadsheet pads its rows with empty cells, which do not count.
    fn width(&self) -> usize {
        self.cells.len() - self.cells.iter().rev().take_while(|cell| cell.is_empty()).count()
    }
}

/// The rows that are not blank, before they are searched for games.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let row = |cells: StringRecord| {
        let position = cells.position()?;
        // The reader counts a row as beginning at the blank lines before it.
        let from_there = text.as_bytes().get(position.byte() as usize..)?;
        let blank_lines = from_there.iter().take_while(|&&byte| byte == b'\n').count();
        Some(Row { line: position.line() as usize + blank_lines, cells, games: Vec::new() })
    };
    reader.into_records().map_while(Result::ok).filter_map(row).filter(|row| row.filled_cells() > 0)
}

/// A link to a bare seed is an invitation, and not a game.
fn games_in(text: &str) -> impl Iterator<Item = Result<Game, BadCode>> + use<> {
    let codes = find::every_code(text).map(|found| found.game);
    codes.filter(|code| !code.as_ref().is_ok_and(|game| game.moves() == 0))
}

/// A link often shows its own address, which then holds the same code a second time.
fn distinct(games: impl Iterator<Item = Result<Game, BadCode>>) -> Vec<Result<Game, BadCode>> {
    let mut games: Vec<_> = games.take(MAX_CODES + 1).collect();
    games.dedup();
    games
}

fn is_only_a_code(cell: &str) -> bool {
    !cell.trim().contains(char::is_whitespace) && games_in(cell).next().is_some()
}

pub fn has_code(cell: &str) -> bool {
    find::every_code(cell).next().is_some()
}
