//! Reads one code. A code is one word. It goes on across white space only while it is incomplete,
//! or when the next word is plainly more moves.

use super::doubt;
use super::refusal::BadCode;
use super::text::{Gap, ahead, begins_move, folded, opening};
use crate::engine::code::{self, CodeError, MAX_BYTES};
use crate::engine::kind::Kind;
use crate::model::game::Game;

pub struct Scanned {
    /// How many bytes of the text the code takes up.
    pub length: usize,
    pub game: Result<Game, BadCode>,
}

struct Scan<'a> {
    kind: Kind,
    before: &'a str,
    text: &'a str,
    /// What has been read so far, in lower-case ASCII and without white space.
    code: String,
    rest: &'a str,
}

/// Reads the code that begins `text`. `before` is all the text that comes before it.
pub fn code(kind: Kind, before: &str, text: &str) -> Scanned {
    let mut scan = Scan { kind, before, text, code: String::new(), rest: text };
    scan.take_run();
    scan.take_run();
    let mut gap = Gap::at_start_of(scan.rest);
    while let Some(punctuation) = scan.joint(&gap) {
        scan.code += &punctuation;
        scan.rest = gap.rest;
        scan.take_run();
        gap = Gap::at_start_of(scan.rest);
    }
    Scanned { length: text.len() - scan.rest.len(), game: scan.game(&gap) }
}

impl Scan<'_> {
    /// Takes a run of digits, or a run of letters.
    fn take_run(&mut self) {
        let is_number = self.rest.starts_with(|c| folded(c).is_ascii_digit());
        let belongs = if is_number { char::is_ascii_digit } else { char::is_ascii_alphabetic };
        let end = self.rest.find(|c| !belongs(&folded(c))).unwrap_or(self.rest.len());
        self.code.extend(self.rest[..end].chars().map(folded));
        self.rest = &self.rest[end..];
    }

    /// The code's own punctuation in `gap`, if the code goes on across it.
    fn joint(&self, gap: &Gap) -> Option<String> {
        let punctuation = gap.marks.replace(char::is_whitespace, "");
        let could_go_on = !gap.marks.is_empty()
            && !gap.has_markup
            && !gap.has_blank_line()
            && punctuation.chars().all(|c| ":,-".contains(c))
            && gap.rest.starts_with(|c| folded(c).is_ascii_alphanumeric())
            && opening(gap.rest).is_none()
            && self.code.len() <= MAX_BYTES;
        let is_more_moves = || {
            let next = punctuation.clone() + &ahead(gap.rest);
            let after_number = next.trim_start_matches(|c: char| c.is_ascii_digit());
            after_number.strip_prefix(':').is_some_and(begins_move)
        };
        let goes_on = could_go_on
            && match (code::is_complete(self.kind, &self.code), gap.has_space()) {
                (false, _) if gap.leads_to_next_entry() => false,
                (false, _) => !gap.leads_to_divided_row() || is_more_moves(),
                (true, false) => punctuation.starts_with(':'),
                (true, true) => is_more_moves(),
            };
        goes_on.then_some(punctuation)
    }

    /// The game, unless the `gap` at which the code stopped puts its end in doubt.
    fn game(&self, gap: &Gap) -> Result<Game, BadCode> {
        let game = self.code.parse::<Game>();
        // A code from a newer release may use characters that look wrong to this one.
        if let Err(error @ (CodeError::NewerVersion | CodeError::TooLong)) = game {
            return Err(error.into());
        }
        if doubt::is_cut_short(&self.code, gap) {
            return Err(BadCode::CutShort);
        }
        let is_inside_code = !code::is_complete(self.kind, &self.code) && !gap.has_space();
        let is_touched = !gap.has_markup && matches!(gap.marks.as_str(), "" | ":");
        if !gap.rest.is_empty() && (is_inside_code || is_touched) {
            return Err(self.stray());
        }
        if doubt::has_comma_in_a_number(&self.code, gap) {
            return Err(BadCode::CommaInNumber);
        }
        let game = game?;
        let doubt = doubt::about_end(&game, &self.code, gap)
            .or_else(|| doubt::about_next_row(self.before, &self.code, self.rest));
        doubt.map_or(Ok(game), Err)
    }

    fn stray(&self) -> BadCode {
        let from_stray = self.rest.trim_start_matches([':', ',', '-']);
        BadCode::Stray {
            stray: from_stray.chars().next().unwrap_or_default(),
            place: self.text[..self.text.len() - from_stray.len()].chars().count() + 1,
            after: self.code[self.code.len().saturating_sub(12)..].to_owned(),
        }
    }
}
