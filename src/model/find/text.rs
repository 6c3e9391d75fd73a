//! The text around a code, and what can be told by looking ahead in it.

use std::ops::Range;

use crate::engine::kind::Kind;
use crate::engine::reign::Work;
use crate::model::spelling::{fold_to_ascii, with_plain_line_ends};

/// Chat programs and editors can insert these invisible characters.
const INVISIBLE: [char; 6] = ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];
/// How many characters to look ahead. This is longer than any field of a code.
const LOOKAHEAD: usize = 48;

pub struct Text(Vec<char>);

/// A stretch of white space, which may include the `>` marks that quote an e-mail.
pub struct Gap {
    pub end: usize,
    pub breaks_line: bool,
    pub has_tab: bool,
}

impl Text {
    pub fn new(text: &str) -> Self {
        let text = with_plain_line_ends(text);
        // A link may have had its colons and commas escaped on the way.
        let text = text.replace("%3A", ":").replace("%2C", ",");
        Self(text.chars().filter(|c| !INVISIBLE.contains(c)).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The character at `index`, folded to lower-case ASCII where possible. Past the end of the
    /// text it is a line break.
    pub fn at(&self, index: usize) -> char {
        self.0.get(index).map_or('\n', |&c| fold_to_ascii(c).to_ascii_lowercase())
    }

    pub fn as_sent(&self, range: Range<usize>) -> String {
        self.0[range.start..range.end.min(self.len())].iter().collect()
    }

    /// The characters from `start` on, for as long as each one `belongs`.
    pub fn run(&self, start: usize, belongs: impl Fn(char) -> bool) -> String {
        (start..start + LOOKAHEAD).map(|index| self.at(index)).take_while(|&c| belongs(c)).collect()
    }

    /// The game whose code begins at `start`, with its name, a version and a colon.
    pub fn opening_at(&self, start: usize) -> Option<Kind> {
        let is_here = |name: &str| name.chars().zip(start..).all(|(c, index)| self.at(index) == c);
        let kind = Kind::ALL.into_iter().find(|kind| is_here(kind.name()))?;
        let name_end = start + kind.name().len();
        let version = self.run(name_end, |c| c.is_ascii_digit());
        let colon = self.gap_at(name_end + version.len())?.end;
        (!version.is_empty() && self.at(colon) == ':').then_some(kind)
    }

    pub fn line_has_opening(&self, start: usize) -> bool {
        let mut line = (start..).take_while(|&index| self.at(index) != '\n');
        line.any(|index| self.opening_at(index).is_some())
    }

    /// The white space at `start`, which may be empty. Returns `None` if it holds a blank line.
    pub fn gap_at(&self, start: usize) -> Option<Gap> {
        let mut gap = Gap { end: start, breaks_line: false, has_tab: false };
        loop {
            match self.at(gap.end) {
                '\n' if gap.breaks_line => return None,
                '\n' => gap.breaks_line = true,
                '\t' => gap.has_tab |= !gap.breaks_line,
                '>' if gap.breaks_line => {}
                c if c.is_whitespace() => {}
                _ => return Some(gap),
            }
            gap.end += 1;
        }
    }

    /// The index after the punctuation and HTML tags at `at`. It stops at a colon or a minus,
    /// because those may belong to a code.
    pub fn past_marks(&self, mut at: usize) -> usize {
        for _ in 0..LOOKAHEAD {
            let tag = self.run(at, |c| c != '>' && c != '\n');
            match self.at(at) {
                '<' if self.at(at + tag.chars().count()) == '>' => at += tag.chars().count() + 1,
                c if is_punctuation(c) && c != ':' && c != '-' => at += 1,
                _ => break,
            }
        }
        at
    }

    /// Whether there is an ellipsis at `start`, which suggests that a long line was cut short.
    pub fn is_ellipsis(&self, start: usize) -> bool {
        let marks = self.run(start, |c| " :[(.…".contains(c));
        marks.contains('…') || marks.contains("...")
    }

    /// Where a spreadsheet's next cell begins, if one ends here and that one begins with a digit.
    pub fn next_cell(&self, start: usize) -> Option<usize> {
        let border = self.run(start, |c| "\",;\t".contains(c));
        let next = start + border.len();
        (matches!(border.trim_matches('"'), "," | ";" | "\t") && self.at(next).is_ascii_digit())
            .then_some(next)
    }

    /// Whether a whole year, `TRADE,FEED,PLANT`, stands here.
    pub fn is_year(&self, start: usize) -> bool {
        let run = self.run(start, |c| c.is_ascii_digit() || c == ',' || c == '-');
        run.split(',').take(3).filter(|number| number.parse::<i64>().is_ok()).count() == 3
    }

    /// Whether a work's name stands here, or as much of one as the line has room for.
    pub fn is_work(&self, start: usize) -> bool {
        let name = self.run(start, |c| c.is_ascii_alphabetic());
        let is_cut = !name.is_empty() && self.at(start + name.len()) == '\n';
        Work::ALL.iter().any(|work| work.name() == name || is_cut && work.name().starts_with(&name))
    }

    /// Whether a colon and a move stand here, perhaps after the end of a number.
    pub fn is_further_move(&self, start: usize) -> bool {
        let colon = start + self.run(start, |c| c.is_ascii_digit() || c == ',' || c == '-').len();
        self.at(colon) == ':' && (self.is_year(colon + 1) || self.is_work(colon + 1))
    }
}

pub fn is_punctuation(c: char) -> bool {
    ".,:;!?-()[]{}<>\"'`*_~|‘’“”„«»‹›…·。、「」『』【】".contains(c)
}
