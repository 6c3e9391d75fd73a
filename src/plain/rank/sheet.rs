//! A table, such as a form's export: which of its rows is the heading, and the rows below that.

use std::cmp::Reverse;

use super::cell::{games_in, is_only_a_code};
use super::columns::{Columns, NameRule, Names};
use super::heading::Heading;
use super::row::{Row, records};

/// A title or a few notes may stand above the heading, but no more rows than this.
const MOST_ROWS_ABOVE_HEADING: usize = 20;

/// The rows are read again whenever they are needed, so that a large file is never held twice.
pub struct Sheet<'a> {
    text: &'a str,
    delimiter: u8,
    pub heading: Row,
}

impl<'a> Sheet<'a> {
    /// `None` if the text is not a table. Its lines must end in `\n` alone. `chosen` is the headings
    /// that were given with `--name`.
    pub fn read(text: &'a str, chosen: &[String]) -> Option<Self> {
        let sheets = b"\t;,".iter().filter_map(|&delimiter| Self::with(delimiter, text, chosen));
        // A chat or a letter has commas too. But it has no column of names, and no cells that hold a
        // code and nothing else.
        let (tidy, doubtful): (Vec<_>, Vec<_>) = sheets.partition(Self::has_a_tidy_answer);
        let named = doubtful.into_iter().filter(|sheet| sheet.names(chosen).is_some());
        tidy.into_iter().chain(named).next()
    }

    /// The heading is the row, above the first answer, that gives names by the earliest rule. If no
    /// row gives any, it is the fullest.
    fn with(delimiter: u8, text: &'a str, chosen: &[String]) -> Option<Self> {
        let above = records(text, delimiter)
            .take(MOST_ROWS_ABOVE_HEADING + 1)
            .take_while(|row| !is_an_answer(row, chosen))
            .filter(|row| row.filled_cells() > 1);
        let sheets: Vec<_> = above.map(|heading| Self { text, delimiter, heading }).collect();
        // Reading the answers is slow, so it is done only for a row that could give names.
        let candidates = sheets.iter().enumerate().filter(|(_, sheet)| {
            Columns::before_any_answer(&sheet.heading.cells).could_give_names(chosen)
        });
        let named =
            candidates.filter_map(|(index, sheet)| Some((sheet.names(chosen)?.rule, index)));
        match named.min() {
            Some((_, index)) => sheets.into_iter().nth(index),
            None => sheets.into_iter().min_by_key(|sheet| Reverse(sheet.heading.filled_cells())),
        }
    }

    /// The rows below the heading, except blank ones.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        // Two exports that were joined into one file repeat their heading.
        let is_below =
            |row: &Row| row.number > self.heading.number && row.cells != self.heading.cells;
        let width = self.heading.width();
        records(self.text, self.delimiter).filter(is_below).map(move |row| row.searched(width))
    }

    /// The heading, and any title or other headings above it.
    pub fn top_rows(&self) -> impl Iterator<Item = Row> {
        records(self.text, self.delimiter).take_while(|row| row.number <= self.heading.number)
    }

    /// Nobody can tell which of such a row's cells stands under which heading.
    pub fn is_too_long(&self, row: &Row) -> bool {
        row.width() > self.heading.cells.len()
    }

    /// The columns are judged by the rows that hold a game, if any does. Other rows may be further
    /// headings, or notes.
    pub fn columns(&self) -> Columns {
        let has_games = self.rows().any(|row| !row.games.is_empty());
        let answers =
            self.rows().filter(|row| row.games.is_empty() != has_games && !self.is_too_long(row));
        Columns::new(&self.heading.cells, answers.map(|row| row.cells))
    }

    fn names(&self, chosen: &[String]) -> Option<Names> {
        self.columns().names(chosen)
    }

    fn has_a_tidy_answer(&self) -> bool {
        records(self.text, self.delimiter).any(|row| {
            let is_a_game = |cell| is_only_a_code(cell) && games_in(cell).any(|game| game.is_ok());
            row.cells.len() == self.heading.cells.len() && row.cells.iter().any(is_a_game)
        })
    }
}

/// A row with a game is an answer, unless it plainly asks for a name and quotes the code as an
/// example. The heading "Student" does not plainly ask, because "Student 1" is the same heading.
fn is_an_answer(row: &Row, chosen: &[String]) -> bool {
    let asks_for_a_name = || {
        Columns::before_any_answer(&row.cells).names(chosen).is_some_and(
            |Names { rule, columns }| {
                rule < NameRule::OnlyMention && !Heading::new(&row.cells[columns[0]]).is("Student")
            },
        )
    };
    row.cells.iter().any(is_only_a_code)
        || games_in(&row.joined()).next().is_some() && !asks_for_a_name()
}
