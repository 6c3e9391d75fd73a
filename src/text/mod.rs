//! The sentences and the number parser that both front ends use.

pub mod advice;
pub mod chaco;
pub mod history;
pub mod nearly;
pub mod number;
pub mod review;

use std::borrow::Cow;
use std::fmt::Display;

use textwrap::{Options, WordSplitter};

/// The longest line or paste that is read: as long as a code may be.
pub const MAX_INPUT_BYTES: usize = canyon_arcade::engine::code::MAX_BYTES;
/// [`MAX_INPUT_BYTES`], as messages name it.
pub const INPUT_LIMIT: &str = "4,096 bytes";

/// Wraps each line greedily, at spaces only. The lines of a ` - ` item hang under its text.
pub fn wrap(text: &str, width: usize) -> impl Iterator<Item = Cow<'_, str>> {
    text.lines().flat_map(move |line| {
        let indent = if line.starts_with(" - ") { "   " } else { "" };
        let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
        textwrap::wrap(line, options.subsequent_indent(indent))
    })
}

/// Spells out control characters, so that foreign text cannot drive the terminal.
pub fn printable(text: &str) -> String {
    let spelled = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spelled).collect()
}

/// "1 acre", "2 acres", "1 person", "2 people".
pub fn count(number: impl Display, noun: &str) -> String {
    match (number.to_string().as_str(), noun) {
        ("1", _) => format!("1 {noun}"),
        (number, "person") => format!("{number} people"),
        (number, _) => format!("{number} {noun}s"),
    }
}

/// A whole percentage that never rounds a possibility to 0% or a doubt to 100%.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        share if share > 0.0 && share < 0.5 => "under 1%".to_owned(),
        99.5..100.0 => "over 99%".to_owned(),
        share => format!("{share:.0}%"),
    }
}

pub fn not_saved(error: &std::io::Error) -> String {
    format!("This game is not being saved: {error}.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(printable("é\x1b[2J\u{9b}\r界"), r"é\u{1b}[2J\u{9b}\r界");
    }

    #[test]
    fn percentages_keep_certainty_for_the_certain() {
        let shown = [0.0, 0.001, 0.2857, 0.999, 1.0].map(percent);
        assert_eq!(shown, ["0%", "under 1%", "29%", "over 99%", "100%"]);
    }
}
