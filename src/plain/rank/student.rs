//! Who sent a code: the name to show, and what tells one student from another.

use super::cell::{comparable, has_code, is_address, name_in, tidied};
use super::columns::Columns;
use super::identity::{Clues, Details, Field};
use super::row::Row;
use crate::model::find;

/// The sender of one answer, which is a row of a table or a code in any other text.
#[derive(Clone)]
pub struct Student {
    /// It is safe to print.
    pub name: String,
    pub clues: Clues,
    /// Two answers are one student's if this is equal. It is set once all the files have been read.
    pub identity: usize,
    /// The file, and the row of a table or the line of any other text, as in `class.csv:4`.
    pub origin: String,
}

impl Student {
    /// A sender of whom nothing is known but a `label`.
    pub fn labelled(label: &str, origin: String) -> Self {
        Self::new(tidied(label), Clues::default(), origin)
    }

    /// A sender with no name is listed by the `origin`.
    fn new(name: Option<String>, clues: Clues, origin: String) -> Self {
        Self { name: name.unwrap_or_else(|| origin.clone()), clues, identity: 0, origin }
    }
}

/// The columns of a table that say who each student is.
pub struct Roster {
    /// The columns that are joined into a name, in order.
    pub names: Vec<usize>,
    /// The columns of addresses and IDs.
    pub details: Vec<(usize, Field)>,
}

impl Roster {
    /// It is `None` for a table with no names.
    pub fn of(columns: &Columns, chosen: &[String]) -> Option<Self> {
        Some(Self { names: columns.names(chosen)?.columns, details: columns.details() })
    }

    pub fn name_in(&self, row: &Row) -> Option<String> {
        let parts: Vec<_> =
            self.names.iter().filter_map(|&column| name_in(row.cells.get(column)?)).collect();
        (!parts.is_empty()).then(|| parts.join(" "))
    }

    pub fn student_in(&self, row: &Row, origin: String) -> Student {
        let mut details = Details::default();
        for (column, field) in &self.details {
            let cell = row.cells.get(*column).unwrap_or_default();
            let value = match field {
                Field::Address | Field::OtherAddress(_) => {
                    is_address(cell).then(|| comparable(cell))
                }
                Field::Id(_) => name_in(cell).map(|_| without_leading_zeros(&comparable(cell))),
            };
            if let Some(value) = value {
                details.insert(field.clone(), value);
            }
        }
        let name = self.name_in(row);
        let clues = Clues { name: name.as_deref().map(comparable), details };
        Student::new(name, clues, origin)
    }
}

/// A spreadsheet drops the zeros that begin a number.
fn without_leading_zeros(id: &str) -> String {
    id.parse::<u64>().map_or_else(|_| id.to_owned(), |number| number.to_string())
}

/// The words before a row's first code.
pub fn label_of(row: &Row) -> String {
    let before: Vec<_> = row.cells.iter().take_while(|cell| !has_code(cell)).collect();
    if before.is_empty() {
        let first = find::every_code(&row.joined()).next();
        return first.map(|code| code.lead).unwrap_or_default();
    }
    before.join(" ")
}
