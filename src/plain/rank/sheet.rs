//! A table, such as a form's export: its heading, its rows, and the name in each row.

use std::cmp::Reverse;

use csv::StringRecord;

use super::columns;
use crate::model::find::{self, Found, Sent};
use crate::model::spelling::with_plain_line_ends;

/// A title or a few notes may stand above the heading, but no more rows than this.
const MOST_ROWS_ABOVE_HEADING: usize = 20;

pub struct Sheet<'a> {
    heading: Row<'a>,
    /// The codes above the heading, which belong to no row.
    codes_above: &'a [Found],
    rows: Vec<Row<'a>>,
    name_columns: Vec<usize>,
}

#[derive(Clone)]
pub struct Row<'a> {
    /// The line of the file on which the row begins.
    pub line: usize,
    cells: StringRecord,
    codes: &'a [Found],
}

impl<'a> Sheet<'a> {
    /// `None` if the text is not a table. `codes` is every code in the text, and `wanted` is the
    /// headings that were given with `--name`.
    pub fn read(text: &str, codes: &'a [Found], wanted: &[String]) -> Option<Self> {
        let text = with_plain_line_ends(text);
        let sheets = b",;\t".iter().filter_map(|&delimiter| {
            let rows = rows(&text, delimiter, codes);
            let sheets =
                possible_headings(&rows).map(|index| Self::under(index, &rows, codes, wanted));
            sheets
                .filter(|sheet| sheet.is_plausible(wanted))
                .min_by_key(|sheet| Reverse(sheet.likelihood(wanted)))
        });
        sheets.min_by_key(|sheet| Reverse(sheet.likelihood(wanted)))
    }

    fn under(heading: usize, rows: &[Row<'a>], codes: &'a [Found], wanted: &[String]) -> Self {
        let (heading, below) = (rows[heading].clone(), &rows[heading + 1..]);
        // Two exports that were joined into one file repeat their heading.
        let is_entry = |row: &&Row| row.filled_cells() > 0 && row.cells != heading.cells;
        let mut sheet = Self {
            rows: below.iter().filter(is_entry).cloned().collect(),
            codes_above: &codes[..codes.partition_point(|code| code.line < heading.line)],
            heading,
            name_columns: Vec::new(),
        };
        sheet.name_columns =
            columns::for_names(&sheet.headings(), wanted, |column| sheet.holds_names(column));
        sheet
    }

    pub fn headings(&self) -> Vec<&str> {
        self.heading.cells.iter().map(str::trim).collect()
    }

    pub fn name_headings(&self) -> Vec<&str> {
        self.name_columns.iter().map(|&column| self.heading.cells[column].trim()).collect()
    }

    /// The headings of other columns that might hold names, and that were not used.
    pub fn unused_name_headings(&self) -> Vec<&str> {
        let is_unused = |&(column, heading): &(usize, &str)| {
            columns::may_be_for_names(heading)
                && !self.name_columns.contains(&column)
                && self.holds_names(column)
        };
        self.headings()
            .into_iter()
            .enumerate()
            .filter(is_unused)
            .map(|(_, heading)| heading)
            .collect()
    }

    /// A link to a seed above the heading is part of the instructions, and is left out.
    pub fn games_above(&self) -> impl Iterator<Item = &'a Found> {
        self.codes_above.iter().filter(|code| !is_only_a_seed(code))
    }

    pub fn rows(&self) -> &[Row<'a>] {
        &self.rows
    }

    /// It is empty if the row gives no name.
    pub fn name_in(&self, row: &Row) -> String {
        let parts = self.name_columns.iter().map(|&column| self.cell(row, column));
        parts.filter(|part| !has_code(part)).collect::<Vec<_>>().join(" ").trim().to_owned()
    }

    /// A line of an e-mail has commas too. It passes for a heading only if it is clearly one, or if
    /// the first game below it has a name or the same number of cells.
    fn is_plausible(&self, wanted: &[String]) -> bool {
        let width = self.heading.cells.len();
        let first_game = self.rows.iter().find(|row| row.has_move());
        let fits = match first_game {
            _ if self.heading.filled_cells() < 2 => false,
            Some(row) if !self.name_in(row).is_empty() => true,
            Some(row) => {
                row.cells.len() - row.cells_cut_from_code(width) == width
                    && !self.heading.has_bare_code()
            }
            None => !self.name_columns.is_empty(),
        };
        fits || self.heading.is_clearly_a_heading(wanted)
    }

    fn likelihood(&self, wanted: &[String]) -> (bool, bool, usize) {
        let has_names = !self.name_columns.is_empty();
        (self.heading.is_clearly_a_heading(wanted), has_names, self.heading.filled_cells())
    }

    /// A column that is empty holds no names, and neither does one that holds mostly codes.
    fn holds_names(&self, column: usize) -> bool {
        let filled =
            self.rows.iter().map(|row| self.cell(row, column)).filter(|cell| !cell.is_empty());
        let (codes, names): (Vec<_>, Vec<_>) = filled.partition(|cell| has_code(cell));
        !names.is_empty() && names.len() >= codes.len()
    }

    /// A code that was saved without quotes is cut at its commas, which pushes the later cells along.
    fn cell<'r>(&self, row: &'r Row, column: usize) -> &'r str {
        let is_after_code = !row.codes.is_empty() && row.cells.iter().take(column).any(has_code);
        let shift =
            if is_after_code { row.cells_cut_from_code(self.heading.cells.len()) } else { 0 };
        row.cells.get(column + shift).unwrap_or_default().trim()
    }
}

impl<'a> Row<'a> {
    /// The row's codes, without the link that a share card may end in.
    pub fn games(&self) -> impl Iterator<Item = &'a Found> {
        let has_card = self.has_card();
        self.codes.iter().filter(move |code| !(has_card && is_only_a_seed(code)))
    }

    pub fn has_card(&self) -> bool {
        self.cells.iter().any(|cell| matches!(find::code_or_card(cell), Ok(Sent::Card(_))))
    }

    fn has_move(&self) -> bool {
        self.codes.iter().any(|code| code.game.as_ref().is_ok_and(|game| game.moves() > 0))
    }

    /// Whether a cell holds a code and no other words. A question that mentions a link has words.
    fn has_bare_code(&self) -> bool {
        self.cells.iter().any(|cell| has_code(cell) && !cell.trim().contains(' '))
    }

    fn is_clearly_a_heading(&self, wanted: &[String]) -> bool {
        let is_wanted = |cell| wanted.iter().any(|heading| columns::is_same(cell, heading));
        self.cells.iter().any(|cell| columns::is_same(cell, "name") || is_wanted(cell))
    }

    fn filled_cells(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
    }

    /// How many cells the row has gained because its code was cut. The heading has `width` cells.
    fn cells_cut_from_code(&self, width: usize) -> usize {
        let Some(start) = self.cells.iter().position(has_code) else { return 0 };
        let commas = |text: &str| text.matches(',').count();
        let cut = match self.codes.first().map(|code| &code.game) {
            Some(Ok(game)) => commas(&game.to_string()).saturating_sub(commas(&self.cells[start])),
            _ => self.cells.len().saturating_sub(width),
        };
        cut.min(self.cells.len() - start - 1)
    }
}

/// The first few rows above the first game, and the first row anywhere with a cell `Name`.
fn possible_headings(rows: &[Row]) -> impl Iterator<Item = usize> + use<> {
    let above_games =
        rows.iter().take(MOST_ROWS_ABOVE_HEADING + 1).take_while(|row| !row.has_move()).count();
    let named = rows.iter().position(|row| row.is_clearly_a_heading(&[]) && !row.has_move());
    (0..above_games).chain(named.filter(|&index| index >= above_games))
}

fn rows<'a>(text: &str, delimiter: u8, codes: &'a [Found]) -> Vec<Row<'a>> {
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
        let line = position.line() as usize + blank_lines;
        let last_line = line + cells.as_slice().matches('\n').count();
        let first = codes.partition_point(|code| code.line < line);
        let end = codes.partition_point(|code| code.line <= last_line);
        Some(Row { line, cells, codes: &codes[first..end] })
    };
    reader.into_records().map_while(Result::ok).filter_map(row).collect()
}

fn is_only_a_seed(code: &Found) -> bool {
    code.game.as_ref().is_ok_and(|game| game.moves() == 0)
}

fn has_code(cell: &str) -> bool {
    find::every_code(cell).next().is_some()
}
