//! The part of a code that has been read so far, and which characters could come next.

use crate::engine::kind::Kind;
use crate::engine::reign::Work;

/// The fields between a code's colons: a fixed head, and then the fields of a move, which repeat.
struct CodeShape {
    head: &'static [CodeField],
    moves: &'static [CodeField],
}

#[derive(Clone, Copy, PartialEq)]
enum CodeField {
    Name,
    Number,
    Work,
    Year,
}

impl CodeShape {
    fn of(kind: Kind) -> Self {
        use CodeField::{Name, Number, Work, Year};
        match kind {
            Kind::Nearly => Self { head: &[Name, Number, Number], moves: &[Number] },
            Kind::Chaco => Self { head: &[Name, Name, Number], moves: &[Year] },
            Kind::Works => Self { head: &[Name, Number], moves: &[Work, Year] },
            Kind::Outliers => Self { head: &[Name, Name, Number], moves: &[Work, Year] },
        }
    }
}

pub struct PartialCode {
    shape: CodeShape,
    text: String,
    /// The index of the field being read, which is the number of colons so far.
    field_index: usize,
}

impl PartialCode {
    pub fn new(kind: Kind) -> Self {
        Self { shape: CodeShape::of(kind), text: String::new(), field_index: 0 }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn push(&mut self, c: char) {
        self.text.push(c);
        self.field_index += usize::from(c == ':');
    }

    /// The number being read, which is empty unless the last character was a digit.
    pub fn number(&self) -> &str {
        &self.text[self.text.trim_end_matches(|c: char| c.is_ascii_digit()).len()..]
    }

    /// What follows the last colon.
    pub fn field(&self) -> &str {
        self.text.rsplit(':').next().unwrap_or_default()
    }

    /// Whether a code could end here.
    pub fn is_whole(&self) -> bool {
        let field = self.field();
        let ends_in_digit = !self.number().is_empty();
        if self.field_index + 1 < self.shape.head.len() {
            return false;
        }
        match self.field_kind() {
            CodeField::Name => false,
            CodeField::Number => ends_in_digit,
            CodeField::Work => Work::named(field).is_some(),
            CodeField::Year => ends_in_digit && field.matches(',').count() == 2,
        }
    }

    pub fn takes_letters(&self) -> bool {
        matches!(self.field_kind(), CodeField::Name | CodeField::Work)
    }

    pub fn is_in_year(&self) -> bool {
        self.field_kind() == CodeField::Year
    }

    fn field_kind(&self) -> CodeField {
        let CodeShape { head, moves } = self.shape;
        match self.field_index.checked_sub(head.len()) {
            None => head[self.field_index],
            Some(index) => moves[index % moves.len()],
        }
    }
}
