//! What the teacher is told about how the files were read. Nobody is merged or left out in silence.

use std::collections::HashMap;

use csv::StringRecord;

use super::student::{Roster, Student};
use crate::model::spelling::printable;

/// Says which columns give the names, and which tell the students apart.
pub fn columns(headings: &StringRecord, roster: Option<&Roster>) -> String {
    let Some(Roster { names, details }) = roster else {
        return format!(
            "no column of names was recognised. Its headings are {}. Choose one with --name HEADING.",
            quoted(headings)
        );
    };
    let named = |columns: &[usize]| {
        let noun = if columns.len() == 1 { "column" } else { "columns" };
        format!("the {noun} {}", quoted(columns.iter().map(|&column| &headings[column])))
    };
    let verb = if names.len() == 1 { "taken" } else { "joined" };
    let apart = match Vec::from_iter(details.iter().map(|&(column, _)| column))[..] {
        [] => "their names".to_owned(),
        ref columns => format!("their names, together with {}", named(columns)),
    };
    format!("the names are {verb} from {}. Students are told apart by {apart}.", named(names))
}

/// A sentence for each student who has several rows, in the order of their first rows.
pub fn merged(students: &[Student]) -> Vec<String> {
    let mut rows_of = HashMap::<_, Vec<_>>::new();
    for student in students {
        rows_of.entry(&student.identity).or_default().push(student);
    }
    let sentence = |rows: Vec<&Student>| {
        let row = |row: &&Student| format!("{} ({})", row.origin, row.name);
        let rows: Vec<_> = rows.iter().map(row).collect();
        format!("These rows are counted as one student: {}.", rows.join(", "))
    };
    let groups = students.iter().filter_map(|student| rows_of.remove(&student.identity));
    groups.filter(|rows| rows.len() > 1).map(sentence).collect()
}

pub fn in_doubt(Student { origin, name, .. }: &Student) -> String {
    format!(
        "{origin}: Several students are called {name}, and this row does not say which one sent it. It is counted as a separate student. If that is wrong, give it the same address or ID as that student's other rows."
    )
}

pub fn too_long(origin: &str) -> String {
    format!(
        "{origin}: This row has more cells than there are headings, so its name and its address could not be read. Each code in it is counted as a separate student's. Remove the extra cell, or put quotes around the cell that has a comma."
    )
}

/// `files` names those that are not tables.
pub fn labels(files: &[String]) -> String {
    format!(
        "{}: No column of names says who sent these codes, so the words before each are only a label. Each code is counted as a different student's.",
        files.join(", ")
    )
}

pub fn quoted<'a>(headings: impl IntoIterator<Item = &'a str>) -> String {
    let filled = headings.into_iter().map(str::trim).filter(|heading| !heading.is_empty());
    filled.map(|heading| format!("\"{}\"", printable(heading))).collect::<Vec<_>>().join(", ")
}
