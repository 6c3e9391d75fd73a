//! The names in a table, such as a form's export.

use std::collections::BTreeMap;

use csv::StringRecord;

use crate::model::find::{self, Found};
use crate::model::spelling::with_plain_line_ends;

/// The rows under a heading that has a cell `Name`.
pub struct Sheet {
    heading: Heading,
    /// By the line on which each begins.
    rows: BTreeMap<usize, StringRecord>,
}

struct Heading {
    delimiter: u8,
    line: usize,
    width: usize,
    name_column: usize,
}

/// A row that has a name, and no code.
pub struct Absentee<'a> {
    pub line: usize,
    pub name: &'a str,
}

impl Sheet {
    /// `None` if the text is no table.
    pub fn read(text: &str) -> Option<Self> {
        let text = with_plain_line_ends(text);
        let headings = b",;\t".iter().filter_map(|&delimiter| {
            rows(&text, delimiter).find_map(|(line, row)| {
                let name_column = row.iter().position(is_heading)?;
                Some(Heading { delimiter, line, width: row.len(), name_column })
            })
        });
        let heading = headings.max_by_key(|heading| heading.width)?;
        let below = rows(&text, heading.delimiter).filter(|&(line, _)| line > heading.line);
        Some(Self { rows: below.collect(), heading })
    }

    /// `None` if the code is in no row, or its row's name is no name.
    pub fn name_of(&self, found: &Found) -> Option<&str> {
        let (_, row) = self.rows.range(..=found.line).next_back()?;
        let column = self.heading.name_column;
        let name = row.get(column + self.cells_gained(row, found))?;
        (!has_code(name)).then_some(name)
    }

    /// `found` is every code in the text.
    pub fn absentees(&self, found: &[Found]) -> Vec<Absentee<'_>> {
        let mut without_code: BTreeMap<_, _> = self.rows.iter().collect();
        for found in found {
            if let Some((line, _)) = self.rows.range(..=found.line).next_back() {
                without_code.remove(line);
            }
        }
        let named = without_code.into_iter().filter_map(|(&line, row)| {
            let name = row.get(self.heading.name_column).filter(|name| !is_heading(name))?;
            Some(Absentee { line, name })
        });
        named.collect()
    }

    /// How far a code before the name has pushed it along, by being cut into cells at its commas.
    fn cells_gained(&self, row: &StringRecord, found: &Found) -> usize {
        let mut before_name = row.iter().take(self.heading.name_column);
        let Some(first_cell) = before_name.find(|cell| has_code(cell)) else { return 0 };
        let commas = |text: &str| text.matches(',').count();
        let surplus = row.len().saturating_sub(self.heading.width);
        match &found.game {
            Ok(game) => commas(&game.to_string())
                .saturating_sub(commas(first_cell))
                .min(row.len().saturating_sub(self.heading.name_column + 1)),
            Err(_) => surplus,
        }
    }
}

/// Each with the line on which it begins.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    reader.into_records().map_while(Result::ok).filter_map(move |row| {
        let position = row.position()?;
        // The reader counts a row from the blank lines before it.
        let from_there = text.as_bytes().get(position.byte() as usize..)?;
        let blank_lines = from_there.iter().take_while(|&&byte| byte == b'\n').count();
        Some((position.line() as usize + blank_lines, row))
    })
}

fn is_heading(cell: &str) -> bool {
    cell.trim().eq_ignore_ascii_case("name")
}

fn has_code(cell: &str) -> bool {
    find::every_code(cell).next().is_some()
}
