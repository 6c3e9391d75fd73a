//! Decides whether white space is a line break inside a code, or the end of the code.

use super::{Next, Scan};
use crate::model::find::refusal::BadCode;
use crate::model::find::text::Gap;

impl Scan<'_> {
    /// Whether the code was wrapped at this white space, or ends here.
    pub(super) fn across(&self, gap: &Gap) -> Next {
        let (text, code, next) = (self.text, &self.code, gap.end);
        let c = text.at(next);
        let go_on_if = |goes_on| if goes_on { Next::SkipTo(next) } else { Next::End };
        if text.opening_at(next).is_some() {
            Next::End
        } else if self.begins_a_row(gap) {
            self.end_unless_in_doubt(next)
        } else if c.is_ascii_lowercase() {
            go_on_if(code.takes_letters() && !code.is_whole())
        } else if !code.is_whole() && "0123456789,:-".contains(c) || text.is_further_move(next) {
            Next::SkipTo(next)
        } else if gap.has_tab {
            Next::End
        } else if c == ':' {
            // A colon before a letter begins an emoji's name, such as :tada:.
            go_on_if(!text.at(next + 1).is_alphabetic())
        } else if text.is_year(next) || self.is_rest_of_number(next) {
            Next::SkipTo(next)
        } else if gap.breaks_line || c.is_ascii_digit() {
            self.end_unless_in_doubt(next)
        } else {
            Next::End
        }
    }

    /// Whether the digits at `start` can only be the rest of the code's last number.
    fn is_rest_of_number(&self, start: usize) -> bool {
        let Some(Figure { digits, rest }) = self.figure_at(start) else { return false };
        let has_words = !rest.starts_with(':') && rest.contains(char::is_alphabetic);
        !has_words || self.was_wrapped && !rest.starts_with(')') && self.could_take(&digits)
    }

    /// Ends the code, unless what follows any marks at `start` might be more of it.
    fn end_unless_in_doubt(&self, start: usize) -> Next {
        let marks = self.text.run(start, |c| !c.is_alphanumeric() && c != '\n');
        let next = start + marks.chars().count();
        let is_list = |rest: &str| {
            (rest.starts_with(". ") || rest.starts_with(") ")) && self.text.line_has_opening(next)
        };
        match self.figure_at(next) {
            Some(Figure { digits, rest }) if !is_list(&rest) && self.could_take(&digits) => {
                Next::Refuse(BadCode::UnclearEnd(digits))
            }
            _ => Next::End,
        }
    }

    /// The digits at `start`, if they could be more digits of the code's last number.
    fn figure_at(&self, start: usize) -> Option<Figure> {
        let digits = self.text.run(start, |c| c.is_ascii_digit());
        let rest = self.text.run(start + digits.len(), |c| c != '\n');
        let can_grow = !matches!(self.code.number(), "" | "0");
        // The start and the rolls of a game of Nearly can look like a time of day.
        let is_other = follows_another_figure(&rest) && !self.could_take(&(digits.clone() + &rest));
        (can_grow && !digits.is_empty() && !is_other).then_some(Figure { digits, rest })
    }
}

/// Digits, and the rest of their line.
struct Figure {
    digits: String,
    rest: String,
}

/// Whether digits before `rest` begin a time of day, a date, or the first cell of the next row.
fn follows_another_figure(rest: &str) -> bool {
    match rest.as_bytes() {
        [b':', b'0'..=b'5', b'0'..=b'9', after @ ..] => {
            !matches!(after, [b'0'..=b'9', ..] | [b',', b'0'..=b'9', ..])
        }
        [b'/' | b'-' | b'.', b'0'..=b'9', ..] => true,
        [b',' | b';' | b'\t', next, ..] => *next != b' ',
        [b'"', b',' | b';', ..] => true,
        _ => false,
    }
}
