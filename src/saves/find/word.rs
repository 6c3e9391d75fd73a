//! A code as far as it has been gathered, and what it could take next.

use canyon_arcade::engine::works::Work;

use crate::saves::game::Kind;

pub struct Word {
    kind: Kind,
    text: String,
    /// How many colons it has.
    field_index: usize,
}

impl Word {
    pub fn new(kind: Kind) -> Self {
        Self { kind, text: String::new(), field_index: 0 }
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

    /// Whether a code could end here.
    pub fn is_whole(&self) -> bool {
        let is_number = !self.number().is_empty();
        match self.kind {
            Kind::Nearly => self.field_index >= 2 && is_number,
            Kind::Works if self.is_in_name() => Work::named(self.field()).is_some(),
            Kind::Chaco | Kind::Works if self.is_in_moves() => self.commas() == 2 && is_number,
            Kind::Chaco | Kind::Works => self.field_index == self.seed_index() && is_number,
        }
    }

    /// Whether this field is the game's name, its rules or a work.
    pub fn is_in_name(&self) -> bool {
        match self.kind {
            Kind::Nearly | Kind::Chaco => self.field_index < self.seed_index(),
            Kind::Works => self.field_index.is_multiple_of(2),
        }
    }

    pub fn is_in_year(&self) -> bool {
        self.kind != Kind::Nearly && self.is_in_moves() && !self.is_in_name()
    }

    pub fn commas(&self) -> usize {
        self.field().matches(',').count()
    }

    fn is_in_moves(&self) -> bool {
        self.field_index > self.seed_index()
    }

    fn seed_index(&self) -> usize {
        match self.kind {
            Kind::Nearly | Kind::Works => 1,
            Kind::Chaco => 2,
        }
    }

    fn field(&self) -> &str {
        self.text.rsplit(':').next().unwrap_or_default()
    }
}
