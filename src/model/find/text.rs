//! The pieces of a text that matter to a code: its opening, the gaps between words, and moves.

use percent_encoding::percent_decode_str;

use crate::engine::kind::Kind;
use crate::engine::reign::Work;
use crate::model::spelling::{fold_to_ascii, with_plain_line_ends};

/// Chat programs and editors can insert these invisible characters.
const INVISIBLE: [char; 6] = ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];
/// How many characters after a code are searched for more of it.
const LOOKAHEAD: usize = 200;

pub fn cleaned(text: &str) -> String {
    with_plain_line_ends(&percent_decode_str(text).decode_utf8_lossy()).replace(INVISIBLE, "")
}

pub fn folded(c: char) -> char {
    fold_to_ascii(c).to_ascii_lowercase()
}

/// The start of `text` in lower-case ASCII where possible, up to the next code.
pub fn ahead(text: &str) -> String {
    let before_code =
        text.char_indices().take(LOOKAHEAD).take_while(|&(at, _)| opening(&text[at..]).is_none());
    before_code.map(|(_, c)| folded(c)).collect()
}

/// The game whose code begins `text`, with its name, a version and a colon.
pub fn opening(text: &str) -> Option<Kind> {
    Kind::ALL.into_iter().find(|kind| {
        let mut rest = text.chars().map(folded).peekable();
        let is_in_version = |c: &char| c.is_ascii_digit() || c.is_whitespace() || *c == '>';
        kind.name().chars().all(|letter| rest.next() == Some(letter))
            && rest.next_if(char::is_ascii_digit).is_some()
            && rest.find(|c| !is_in_version(c)) == Some(':')
    })
}

pub fn first_opening(text: &str) -> Option<(usize, Kind)> {
    text.char_indices().find_map(|(at, _)| Some((at, opening(&text[at..])?)))
}

/// What stands between two words: white space, punctuation, emoji and mark-up.
pub struct Gap<'a> {
    /// The gap without its mark-up, and without the `>` that quotes a line of an e-mail.
    pub marks: String,
    pub has_markup: bool,
    /// The text after the gap.
    pub rest: &'a str,
}

impl<'a> Gap<'a> {
    pub fn at_start_of(text: &'a str) -> Self {
        let mut gap = Self { marks: String::new(), has_markup: false, rest: text };
        let mut is_on_new_line = false;
        while let Some(c) = gap.rest.chars().next().filter(|&c| !is_in_word(c)) {
            let markup = markup_length(gap.rest);
            is_on_new_line |= c == '\n';
            if markup.is_none() && !(is_on_new_line && c == '>') {
                gap.marks.push(folded(c));
            }
            gap.has_markup |= markup.is_some();
            gap.rest = &gap.rest[markup.unwrap_or(c.len_utf8())..];
        }
        gap
    }

    pub fn has_space(&self) -> bool {
        self.marks.contains(char::is_whitespace)
    }

    pub fn has_blank_line(&self) -> bool {
        self.marks.matches('\n').count() > 1
    }

    /// Whether the gap leads to another line, which has a code of its own.
    pub fn leads_to_next_entry(&self) -> bool {
        self.marks.contains('\n') && self.rest.lines().next().and_then(first_opening).is_some()
    }

    /// Whether the gap leads to another line, which may begin with the words of another window.
    pub fn leads_to_divided_row(&self) -> bool {
        self.marks.contains('\n')
            && self.rest.lines().next().is_some_and(|row| row.contains(is_border))
    }
}

/// Windows are divided by any of the box-drawing characters, or by a bar where those are missing.
pub fn is_border(c: char) -> bool {
    matches!(c, '\u{2500}'..='\u{257f}' | '|')
}

/// A control character or a lost letter never ends a word, because it shows that text is damaged.
fn is_in_word(c: char) -> bool {
    folded(c).is_alphanumeric()
        || c.is_control() && !c.is_whitespace()
        || c == char::REPLACEMENT_CHARACTER
}

/// The length of the HTML tag or entity that begins `text`, such as `<wbr>` or `&nbsp;`.
fn markup_length(text: &str) -> Option<usize> {
    let (length, closer) = match text.split_at_checked(1)? {
        ("<", inside) => (inside.find(['<', '>', '\n'])?, '>'),
        ("&", inside) => (inside.find(|c: char| !c.is_ascii_alphanumeric() && c != '#')?, ';'),
        _ => return None,
    };
    text[1 + length..].starts_with(closer).then_some(length + 2)
}

/// Whether `text` plainly begins with a move. A time or a date can look like two numbers with a
/// space between them, so a year with spaces in it must have all three.
pub fn begins_move(text: &str) -> bool {
    let name = text.split(|c: char| !c.is_ascii_alphabetic()).next();
    name.and_then(Work::named).is_some()
        || leading_numbers(text) >= 2
        || leading_numbers(&text.replace(char::is_whitespace, "")) >= 3
}

/// How many numbers `text` begins with, with commas between them.
pub fn leading_numbers(text: &str) -> usize {
    let run = text.split(|c: char| !c.is_ascii_digit() && c != ',' && c != '-').next();
    run.unwrap_or_default().split(',').take_while(|number| number.parse::<i64>().is_ok()).count()
}
