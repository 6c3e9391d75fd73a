//! Who sent a code: the name to show, and what tells one student from another.

use std::collections::{HashMap, HashSet};

use super::cell::{comparable, has_code, is_address, name_in, tidied};
use super::columns::{Columns, Decider};
use super::row::Row;
use crate::model::find;

/// The sender of one answer, which is a row of a table or a code in any other text.
#[derive(Clone)]
pub struct Student {
    /// It is safe to print.
    pub name: String,
    /// Two answers are one student's if this is equal.
    pub identity: Identity,
    /// What the identity would be without the column that decides alone.
    by_name: Option<Identity>,
    /// The file and the line, as in `class.csv:4`.
    pub origin: String,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Identity {
    Address(String),
    Id(String),
    Name {
        name: String,
        addresses: Vec<String>,
    },
    /// Nobody can tell who sent the answer with this number, so it is nobody else's.
    Unknown(usize),
}

impl Student {
    /// The sender of the answer with this `number`, of whom nothing is known but a `label`.
    pub fn labelled(label: &str, number: usize, origin: String) -> Self {
        let name = tidied(label).unwrap_or_else(|| origin.clone());
        Self { name, identity: Identity::Unknown(number), by_name: None, origin }
    }
}

/// The columns of a table that say who each student is.
pub struct Roster {
    /// The columns that are joined into a name, in order.
    pub names: Vec<usize>,
    pub decider: Option<Decider>,
    /// These must agree as well as the name.
    pub addresses: Vec<usize>,
}

impl Roster {
    /// It is `None` for a table with no names.
    pub fn of(columns: &Columns, chosen: &[String]) -> Option<Self> {
        Some(Self {
            names: columns.names(chosen)?.columns,
            decider: columns.decider(),
            addresses: columns.with_nothing_but_addresses(),
        })
    }

    pub fn name_in(&self, row: &Row) -> Option<String> {
        let parts: Vec<_> =
            self.names.iter().filter_map(|&column| name_in(row.cells.get(column)?)).collect();
        (!parts.is_empty()).then(|| parts.join(" "))
    }

    /// The sender of the answer with this `number`. A row with no name is listed by its `origin`.
    pub fn student_in(&self, row: &Row, number: usize, origin: String) -> Student {
        let cell = |column: usize| row.cells.get(column).unwrap_or_default();
        let decided = self.decider.and_then(|decider| match decider {
            Decider::Address(column) => {
                is_address(cell(column)).then(|| Identity::Address(comparable(cell(column))))
            }
            Decider::Id(column) => {
                name_in(cell(column)).map(|_| Identity::Id(comparable(cell(column))))
            }
        });
        let name = self.name_in(row);
        let by_name = name.as_ref().map(|name| Identity::Name {
            name: comparable(name),
            addresses: self.addresses.iter().map(|&column| comparable(cell(column))).collect(),
        });
        let identity = decided.or_else(|| by_name.clone()).unwrap_or(Identity::Unknown(number));
        Student { name: name.unwrap_or_else(|| origin.clone()), identity, by_name, origin }
    }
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

/// A row that leaves its ID empty belongs to the student whose name agrees, if there is only one.
pub fn match_by_name(students: &mut [Student]) {
    let mut known: HashMap<Identity, HashSet<Identity>> = HashMap::new();
    for Student { identity, by_name, .. } in &*students {
        if let Some(by_name) = by_name.as_ref().filter(|&by_name| by_name != identity) {
            known.entry(by_name.clone()).or_default().insert(identity.clone());
        }
    }
    for student in students {
        if let Some(namesakes) = known.get(&student.identity)
            && let [only] = Vec::from_iter(namesakes)[..]
        {
            student.identity = only.clone();
        }
    }
}
