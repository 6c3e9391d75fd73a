//! Who sent a code: the name to show, and what tells one student from another.

use super::columns::{Role, comparable};
use super::sheet::{Row, Sheet, has_code};
use crate::model::spelling::printable;

const LONGEST_NAME: usize = 60;
/// No form asks for more names than this. The limit keeps a strange file's table narrow.
const MOST_NAMES_SHOWN: usize = 6;

#[derive(Clone)]
pub struct Student {
    /// It is safe to print.
    pub name: String,
    /// Two rows are one student's only if this is equal.
    pub identity: Vec<String>,
    /// The file and the line, as in `class.csv:4`.
    pub origin: String,
}

impl Student {
    /// In a chat or a list, the words before a code are all that is known of its sender.
    pub fn leading(lead: &str, origin: String) -> Self {
        let name = tidied(lead).unwrap_or_else(|| origin.clone());
        Self { identity: vec![comparable(&name)], name, origin }
    }
}

/// The columns of a table that say who each student is.
pub struct Roster {
    roles: Vec<Role>,
    /// The columns that are joined into a name, in order.
    pub shown: Vec<usize>,
}

impl Roster {
    pub fn of(sheet: &Sheet, roles: Vec<Role>) -> Self {
        let mut is_filled = vec![false; roles.len()];
        for row in sheet.rows() {
            for ((cell, role), is_filled) in row.cells.iter().zip(&roles).zip(&mut is_filled) {
                *is_filled |= *role <= Role::UserName && name_in(cell).is_some();
            }
        }
        let mut shown: Vec<_> = (0..roles.len()).filter(|&column| is_filled[column]).collect();
        shown.sort_by_key(|&column| roles[column]);
        // A worse kind of name is shown only if there is no better kind.
        let kinds = [Role::Chosen(usize::MAX), Role::LastName, Role::UserName];
        let best =
            kinds.into_iter().find(|&kind| shown.iter().any(|&column| roles[column] <= kind));
        shown.retain(|&column| Some(roles[column]) <= best);
        shown.truncate(MOST_NAMES_SHOWN);
        Self { roles, shown }
    }

    /// `None` if the row gives no name.
    pub fn student_in(&self, row: &Row, origin: &str) -> Option<Student> {
        let mut names: Vec<_> =
            self.shown.iter().filter_map(|&column| name_in(row.cells.get(column)?)).collect();
        names.dedup();
        // An address is known by its look, which does not depend on the language of the headings.
        let is_address = |cell: &str| cell.contains('@') && !cell.trim().contains(' ');
        let has_address = row.cells.iter().any(is_address);
        let cells = row.cells.iter().zip(&self.roles).filter(|&(cell, &role)| {
            let tells = role < Role::Id || is_address(cell) || role == Role::Id && !has_address;
            tells && !cell.trim().is_empty() && !has_code(cell)
        });
        let identity = cells.map(|(cell, _)| comparable(cell)).collect();
        (!names.is_empty()).then(|| Student {
            name: names.join(" "),
            identity,
            origin: origin.into(),
        })
    }

    /// Nothing shows that a row with no name is from the same student as any other row.
    pub fn stranger_in(&self, row: &Row, origin: String) -> Student {
        let before_code = row.cells.iter().take_while(|cell| !has_code(cell));
        let lead: Vec<_> = before_code.filter(|_| self.shown.is_empty()).collect();
        Student { identity: vec![origin.clone()], ..Student::leading(&lead.join(" "), origin) }
    }
}

fn name_in(cell: &str) -> Option<String> {
    tidied(cell).filter(|_| !has_code(cell))
}

/// Turns a cell, or the text before a code, into a name. It removes separators, quotes, mark-up, a
/// link's address, and the label "Game code".
pub fn tidied(text: &str) -> Option<String> {
    let is_trim = |c: char| c.is_whitespace() || ",.:'`*_~>–—•“‘«".contains(c);
    let is_in_link = |c: char| text.ends_with('#') && !c.is_whitespace() && !",;".contains(c);
    let spaced = text
        .trim_end_matches(is_in_link)
        .replace(|c: char| c.is_whitespace() || "\";|".contains(c), " ");
    let mut name = spaced
        .trim_start()
        .trim_start_matches("- ")
        .trim_matches(is_trim)
        .trim_end_matches(|c| is_trim(c) || "-([{<".contains(c));
    if let Some(label) = name.to_ascii_lowercase().strip_suffix("game code").map(str::len) {
        name = name[..label].trim_end_matches(|c| is_trim(c) || c == '-');
    }
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ").replace(" ,", ",");
    // What stands nearest to a code is likeliest to be a name, and not a date or an address.
    let end: String =
        name.chars().skip(name.chars().count().saturating_sub(LONGEST_NAME)).collect();
    end.contains(|c: char| !c.is_ascii_punctuation()).then(|| printable(end.trim_start()))
}
