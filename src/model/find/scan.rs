//! Where a code ends. The one thing that must not happen is to take it for a shorter game, so
//! whatever might be more of it is gathered, or refused.

use super::partial_code::PartialCode;
use super::refusal::BadCode;
use super::text::{Gap, Text, is_punctuation};
use crate::engine::code::{CodeError, MAX_BYTES};
use crate::engine::kind::Kind;
use crate::model::game::Game;

/// Well over any move or seed. It keeps the time that a file takes in step with its size.
const LONGEST_FIELD: usize = 48;

pub struct Scanned {
    pub end: usize,
    pub game: Result<Game, BadCode>,
}

enum Next {
    Take,
    SkipTo(usize),
    /// Take the border between two cells for the comma that it was.
    JoinCellAt(usize),
    End,
    Refuse(BadCode),
}

struct Scan<'a> {
    text: &'a Text,
    start: usize,
    at: usize,
    code: PartialCode,
    was_wrapped: bool,
    has_cells: bool,
}

/// Reads the code that opens at `start`.
pub fn code(text: &Text, start: usize, kind: Kind, has_cells: bool) -> Scanned {
    let mut scan = Scan {
        text,
        start,
        at: start,
        code: PartialCode::new(kind),
        was_wrapped: false,
        has_cells,
    };
    let game = loop {
        match scan.step() {
            Next::Take => {
                scan.code.push(text.at(scan.at));
                scan.at += 1;
            }
            Next::SkipTo(next) => {
                scan.was_wrapped |= (scan.at..next).any(|index| text.at(index) == '\n');
                scan.at = next;
            }
            Next::JoinCellAt(next) => {
                scan.code.push(',');
                scan.at = next;
            }
            Next::End => break scan.code.as_str().parse().map_err(BadCode::Refused),
            Next::Refuse(refusal) => match scan.code.as_str().parse::<Game>() {
                // A later version may allow what this one calls a stray.
                Err(CodeError::NewerVersion) => break Err(CodeError::NewerVersion.into()),
                _ => break Err(refusal),
            },
        }
    };
    Scanned { end: scan.at, game }
}

impl Scan<'_> {
    fn step(&self) -> Next {
        let (text, code) = (self.text, &self.code);
        let is_cut =
            self.has_cells && code.is_in_year() && !code.is_whole() && !code.number().is_empty();
        if let Some(next) = is_cut.then(|| text.next_cell(self.at)).flatten() {
            return Next::JoinCellAt(next);
        }
        match text.at(self.at) {
            _ if code.as_str().len() > MAX_BYTES => Next::End,
            _ if code.field().len() > LONGEST_FIELD => Next::Refuse(BadCode::LongField),
            '0'..='9' => Next::Take,
            'a'..='z' if code.takes_letters() => Next::Take,
            ':' if !code.is_whole() || self.is_field_next() => Next::Take,
            ',' if code.is_in_year() && !code.is_whole() => Next::Take,
            ',' if code.is_in_year() => self.after_third_number(),
            '-' if !code.is_whole() && code.number().is_empty() => Next::Take,
            c if c.is_whitespace() => {
                text.gap_at(self.at).map_or(Next::End, |gap| self.across(&gap))
            }
            c if is_punctuation(c) && !self.is_code_beyond_punctuation() => Next::End,
            _ => self.stray(),
        }
    }

    fn stray(&self) -> Next {
        let code = self.code.as_str();
        Next::Refuse(BadCode::Stray {
            stray: self.text.as_sent(self.at..self.at + 1).remove(0),
            place: self.at - self.start + 1,
            after: code[code.len().saturating_sub(12)..].to_owned(),
        })
    }

    /// At a colon, which may only be the sentence's.
    fn is_field_next(&self) -> bool {
        let Some(gap) = self.text.gap_at(self.at + 1) else { return false };
        match self.text.at(gap.end) {
            c if gap.end == self.at + 1 => c == '-' || c == ':' || !is_punctuation(c),
            _ if self.begins_a_row(&gap) => false,
            '0'..='9' | '-' => true,
            _ => self.text.is_work(gap.end),
        }
    }

    /// The comma begins a spreadsheet's next cell, unless somebody wrote 2,000 or mistyped a colon.
    fn after_third_number(&self) -> Next {
        let is_thousands = self.code.number().len() == 3 && self.code.number().starts_with('0');
        if is_thousands || self.text.is_further_move(self.at + 1) { Next::Take } else { Next::End }
    }

    fn is_code_beyond_punctuation(&self) -> bool {
        let marks = self.text.run(self.at + 1, |c| is_punctuation(c) && c != ':' && c != '-');
        let next = self.at + 1 + marks.chars().count();
        let ends_cell = marks.chars().chain([self.text.at(self.at)]).any(|c| ",;|".contains(c));
        let is_digit = self.text.at(next).is_ascii_digit();
        let is_move = |start| self.text.is_further_move(start);
        is_digit && !(ends_cell && self.code.is_whole())
            || self.text.is_year(next) && !marks.contains(',')
            || self
                .text
                .gap_at(next)
                .is_some_and(|gap| !self.begins_a_row(&gap) && is_move(gap.end))
    }

    fn begins_a_row(&self, gap: &Gap) -> bool {
        gap.breaks_line
            && self.text.line_has_opening(gap.end)
            && !self.text.is_further_move(gap.end)
    }

    fn across(&self, gap: &Gap) -> Next {
        let (text, code, next) = (self.text, &self.code, gap.end);
        let goes_on = match text.at(next) {
            _ if self.begins_a_row(gap) || text.opening_at(next).is_some() => false,
            'a'..='z' => code.takes_letters() && !code.is_whole(),
            '0'..='9' | ',' | ':' | '-' if !code.is_whole() => true,
            _ if text.is_further_move(next) => true,
            _ if gap.has_tab => false,
            // Not an emoji's name, such as :tada:.
            ':' => !text.at(next + 1).is_alphabetic(),
            _ if text.is_year(next) => true,
            '0'..='9' => return self.before_digits(next),
            _ => false,
        };
        if goes_on { Next::SkipTo(next) } else { Next::End }
    }

    /// A whole code, a gap and digits: the rest of its last number, or some other figure.
    fn before_digits(&self, start: usize) -> Next {
        let digits = self.text.run(start, |c| c.is_ascii_digit());
        let end = start + digits.len();
        let rest = self.text.run(end, |c| c != '\n');
        let is_legal = || (self.code.as_str().to_owned() + &digits).parse::<Game>().is_ok();
        let is_prose = rest.contains(char::is_alphabetic);
        match rest.chars().collect::<Vec<_>>()[..] {
            _ if matches!(self.code.number(), "" | "0") => Next::End,
            // A time of day, a date, or the first cell of the next row.
            [':', '0'..='5', '0'..='9', ' ' | ':', ..] | ['/' | '-' | '.', '0'..='9', ..] => {
                Next::End
            }
            [',' | ';' | '\t', next, ..] if next != ' ' => Next::End,
            [':', ..] => Next::SkipTo(start),
            _ if is_prose && !is_legal() => Next::End,
            [' ', ..] if is_prose && !self.was_wrapped => Next::Refuse(BadCode::UnclearEnd(digits)),
            _ => Next::SkipTo(start),
        }
    }
}
