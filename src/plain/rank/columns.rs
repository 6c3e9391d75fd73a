//! Which columns of a table give the students' names, and which tell the students apart.
//!
//! Whole headings are matched against these short lists. `docs/command-line.md` prints them.

use csv::StringRecord;

use super::cell::{comparable, is_address, name_in};
use super::heading::Heading;
use super::identity::Field;

const LAST_NAMES: [&str; 3] = ["Last name", "Surname", "Family name"];
const FIRST_NAMES: [&str; 2] = ["First name", "Given name"];
const WHOLE_NAMES: [&str; 4] = ["Name", "Full name", "Student name", "Student"];
const QUESTIONS_FOR_A_NAME: [&str; 2] = ["your name", "your full name"];
const ADDRESSES: [&str; 5] =
    ["Email", "Email address", "Your email", "Your email address", "Username"];
const IDS: [&str; 4] = ["Student ID", "Student number", "ID number", "SIS ID"];

/// The rules that can give the names. The first one that applies is taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameRule {
    Chosen,
    FirstAndLast,
    WholeName,
    OnlyMention,
}

pub struct Names {
    pub rule: NameRule,
    /// The columns that are joined into a name, in order.
    pub columns: Vec<usize>,
}

/// What the answers hold in one column.
#[derive(Clone, Copy, Default)]
struct Contents {
    has_address: bool,
    /// It has some text that is neither an address nor a code.
    has_other_text: bool,
}

/// The columns that count. One that is empty in every answer does not.
pub struct Columns(Vec<Column>);

struct Column {
    index: usize,
    text: String,
    heading: Heading,
    contents: Contents,
}

impl Columns {
    pub fn new(headings: &StringRecord, answers: impl Iterator<Item = StringRecord>) -> Self {
        let mut columns = Self::before_any_answer(headings).0;
        for answer in answers {
            for (cell, Column { contents, .. }) in answer.iter().zip(&mut columns) {
                contents.has_address |= is_address(cell);
                contents.has_other_text |= !is_address(cell) && name_in(cell).is_some();
            }
        }
        columns.retain(|column| column.contents.has_address || column.contents.has_other_text);
        Self(columns)
    }

    /// Every column counts, until the answers have been read.
    pub fn before_any_answer(headings: &StringRecord) -> Self {
        let column = |(index, text): (usize, &str)| Column {
            index,
            text: text.to_owned(),
            heading: Heading::new(text),
            contents: Contents::default(),
        };
        Self(headings.iter().enumerate().map(column).collect())
    }

    /// `chosen` is the headings that were given with `--name`.
    pub fn names(&self, chosen: &[String]) -> Option<Names> {
        let by =
            |rule, columns: Vec<usize>| (!columns.is_empty()).then_some(Names { rule, columns });
        by(NameRule::Chosen, chosen.iter().filter_map(|name| self.chosen_by(name)).collect())
            .or_else(|| by(NameRule::FirstAndLast, self.first_and_last_name()?.into()))
            .or_else(|| by(NameRule::WholeName, vec![self.whole_name()?]))
            .or_else(|| by(NameRule::OnlyMention, vec![self.only_mention_of_a_name()?]))
    }

    /// Whether [`Self::names`] could find any, once some of these columns have proved to be empty.
    pub fn could_give_names(&self, chosen: &[String]) -> bool {
        self.names(chosen).is_some()
            || self.first(|column| column.heading.contains("name")).is_some()
    }

    /// The heading as it is written comes first, so that `--name Q2` never means Q1.
    pub fn chosen_by(&self, name: &str) -> Option<usize> {
        self.first(|column| comparable(&column.text) == comparable(name))
            .or_else(|| self.headed(&[name]))
    }

    /// The columns of addresses, and then those of IDs.
    pub fn details(&self) -> Vec<(usize, Field)> {
        let address = |column: &Column| {
            let is_listed = column.heading.is_any_of(&ADDRESSES);
            let other = || Field::OtherAddress(comparable(&column.text));
            (column.index, if is_listed { Field::Address } else { other() })
        };
        let addresses = self.0.iter().filter(|column| column.contents.has_address).map(address);
        let listed = self.0.iter().filter(|column| column.heading.is_any_of(&IDS));
        // Forms number their answers in a first column that is headed ID.
        let plain = self.0.iter().filter(|column| column.index > 0 && column.heading.is("ID"));
        let ids =
            listed.chain(plain).enumerate().map(|(nth, column)| (column.index, Field::Id(nth)));
        addresses.chain(ids).collect()
    }

    fn first_and_last_name(&self) -> Option<[usize; 2]> {
        let first = self.headed(&FIRST_NAMES).or_else(|| self.headed(&["Name"]))?;
        Some([first, self.headed(&LAST_NAMES)?])
    }

    fn whole_name(&self) -> Option<usize> {
        self.first(|Column { heading, .. }| {
            heading.is_any_of(&WHOLE_NAMES)
                || QUESTIONS_FOR_A_NAME.iter().any(|question| heading.contains(question))
        })
    }

    fn only_mention_of_a_name(&self) -> Option<usize> {
        let mut mentions = self.0.iter().filter(|column| column.heading.contains("name"));
        match (mentions.next(), mentions.next()) {
            (Some(only), None) => Some(only.index),
            _ => self.headed(&["User name"]),
        }
    }

    fn headed(&self, headings: &[&str]) -> Option<usize> {
        self.first(|column| column.heading.is_any_of(headings))
    }

    fn first(&self, is_wanted: impl Fn(&Column) -> bool) -> Option<usize> {
        self.0.iter().find(|column| is_wanted(column)).map(|column| column.index)
    }
}
