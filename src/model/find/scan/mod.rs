//! Finds where a code ends. A code that is cut short can still be a valid, shorter game, and that
//! mistake must never happen. So anything that might be more of the code is either included or
//! refused.

mod wrapping;

use super::partial_code::PartialCode;
use super::refusal::BadCode;
use super::text::{Gap, Text, is_punctuation};
use crate::engine::code::{CodeError, MAX_BYTES};
use crate::engine::kind::Kind;
use crate::model::game::Game;

/// This is much longer than any move or seed. The limit keeps the time for a file proportional to
/// its size.
const LONGEST_FIELD: usize = 48;

pub struct Scanned {
    pub end: usize,
    pub game: Result<Game, BadCode>,
}

/// What to do about the character that the scan has reached.
enum Next {
    Take,
    SkipTo(usize),
    /// A spreadsheet cut the code here, so put the comma back and go on at this index.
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
    let code = PartialCode::new(kind);
    let mut scan = Scan { text, start, at: start, code, was_wrapped: false, has_cells };
    let doubt = scan.gather().err();
    let game = match (scan.code.as_str().parse::<Game>(), doubt) {
        // A code from a newer release is reported as that, because it may use characters that look
        // wrong to this one.
        (game @ Err(CodeError::NewerVersion), _) | (game, None) => game.map_err(BadCode::Refused),
        (_, Some(doubt)) => Err(doubt),
    };
    Scanned { end: scan.at, game }
}

impl Scan<'_> {
    fn gather(&mut self) -> Result<(), BadCode> {
        loop {
            match self.next() {
                Next::Take => {
                    self.code.push(self.text.at(self.at));
                    self.at += 1;
                }
                Next::SkipTo(next) => {
                    self.was_wrapped |= (self.at..next).any(|index| self.text.at(index) == '\n');
                    self.at = next;
                }
                Next::JoinCellAt(next) => {
                    self.code.push(',');
                    self.at = next;
                }
                Next::End => return Ok(()),
                Next::Refuse(doubt) => return Err(doubt),
            }
        }
    }

    fn next(&self) -> Next {
        let c = self.text.at(self.at);
        if let Some(cell) = self.rest_of_cut_year() {
            Next::JoinCellAt(cell)
        } else if self.code.as_str().len() > MAX_BYTES {
            Next::End
        } else if self.code.field().len() > LONGEST_FIELD {
            Next::Refuse(BadCode::LongField)
        } else if self.belongs(c) {
            Next::Take
        } else if self.text.is_ellipsis(self.at) && self.could_go_on() {
            Next::Refuse(BadCode::CutShort)
        } else if c.is_whitespace() {
            self.text.gap_at(self.at).map_or(Next::End, |gap| self.across(&gap))
        } else if c == ',' && self.code.is_in_year() {
            // After a year's third number, a comma begins a spreadsheet's next cell.
            Next::End
        } else if is_punctuation(c) && !self.is_code_beyond_marks() {
            Next::End
        } else {
            self.stray()
        }
    }

    /// Where the next cell begins, if a spreadsheet has cut this year at one of its commas.
    fn rest_of_cut_year(&self) -> Option<usize> {
        let code = &self.code;
        let wants_comma = code.is_in_year() && !code.is_whole() && !code.number().is_empty();
        if self.has_cells && wants_comma { self.text.next_cell(self.at) } else { None }
    }

    fn belongs(&self, c: char) -> bool {
        let code = &self.code;
        match c {
            '0'..='9' => true,
            'a'..='z' => code.takes_letters(),
            '-' => !code.is_whole() && code.number().is_empty(),
            ':' => !code.is_whole() || self.is_field_next(),
            ',' => code.is_in_year() && (!code.is_whole() || self.is_mistyped_comma()),
            _ => false,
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

    /// Whether a colon after a complete code leads to more of the code. It may be only the
    /// sentence's punctuation.
    fn is_field_next(&self) -> bool {
        let Some(gap) = self.text.gap_at(self.at + 1) else { return false };
        let c = self.text.at(gap.end);
        let touches_colon = gap.end == self.at + 1;
        if touches_colon {
            return c == '-' || c == ':' || !is_punctuation(c);
        }
        !self.begins_a_row(&gap) && (c.is_ascii_digit() || c == '-' || self.text.is_work(gap.end))
    }

    /// Whether a third comma in a year is a mistake in the code, as in writing 2,000 or typing a
    /// comma for a colon. Including it gets the code refused, whereas stopping at it would give a
    /// shorter game.
    fn is_mistyped_comma(&self) -> bool {
        let is_thousands = self.code.number().len() == 3 && self.code.number().starts_with('0');
        is_thousands || self.text.is_further_move(self.at + 1)
    }

    /// Whether the code would be a legal one with this after it.
    fn could_take(&self, more: &str) -> bool {
        (self.code.as_str().to_owned() + more).parse::<Game>().is_ok()
    }

    fn could_go_on(&self) -> bool {
        let is_finished = self.code.as_str().parse().is_ok_and(|game: Game| game.is_finished());
        !is_finished || self.could_take("0") || self.could_take(":0")
    }

    /// Whether more of the code follows the punctuation here. If so, the punctuation is a stray
    /// character inside the code, and not its end.
    fn is_code_beyond_marks(&self) -> bool {
        let text = self.text;
        let next = text.past_marks(self.at).max(text.past_marks(self.at + 1));
        let marks = text.as_sent(self.at..next);
        let digits = text.run(next, |c| c.is_ascii_digit());
        if marks.contains('<') && marks.ends_with('>') && !text.at(next).is_whitespace() {
            let touches_colon = marks.starts_with(':') || text.at(next) == ':';
            return touches_colon
                || !self.code.is_whole()
                || text.is_further_move(next)
                || !digits.is_empty() && self.could_take(&digits);
        }
        let is_next_cell = marks.contains([',', ';', '|']) && self.code.is_whole();
        let leads_to_move = |gap: Gap| !self.begins_a_row(&gap) && text.is_further_move(gap.end);
        !digits.is_empty() && !is_next_cell
            || text.is_year(next) && !marks.get(1..).unwrap_or_default().contains(',')
            || text.gap_at(next).is_some_and(leads_to_move)
    }

    /// Whether the next line is somebody else's, with a code of its own.
    fn begins_a_row(&self, gap: &Gap) -> bool {
        gap.breaks_line
            && self.text.line_has_opening(gap.end)
            && !self.text.is_further_move(gap.end)
    }
}
