//! Small helpers for wording and wrapping text.

use std::borrow::Cow;
use std::fmt::Display;

use ratatui::text::Span;
use textwrap::{Options, WordSplitter};

/// The longest line or paste that is read. It equals the longest code.
pub const MAX_INPUT_BYTES: usize = crate::engine::code::MAX_BYTES;
/// [`MAX_INPUT_BYTES`], as the dialogs and the command line name it.
pub const INPUT_LIMIT: &str = "4,096 bytes";

pub fn line_too_long() -> String {
    format!("That line is over {INPUT_LIMIT}.")
}

/// Wraps each line greedily, at spaces only. The lines of a ` - ` item hang under its text.
pub fn wrap(text: &str, width: usize) -> impl Iterator<Item = Cow<'_, str>> {
    text.lines().flat_map(move |line| {
        let indent = if line.starts_with(" - ") { "   " } else { "" };
        let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
        textwrap::wrap(line, options.subsequent_indent(indent))
    })
}

/// The width of `text` in terminal cells. A character such as `界` takes two.
pub fn width(text: &str) -> usize {
    Span::raw(text).width()
}

pub fn column_widths<const N: usize>(rows: &[[String; N]]) -> [usize; N] {
    std::array::from_fn(|column| rows.iter().map(|cells| width(&cells[column])).max().unwrap_or(0))
}

/// A number with its noun, as in "1 acre", "2 acres" or "2 people".
pub fn count(number: impl Display, noun: &str) -> String {
    match (number.to_string().as_str(), noun) {
        (one @ ("1" | "+1" | "-1"), _) => format!("{one} {noun}"),
        (number, "person") => format!("{number} people"),
        (number, _) => format!("{number} {noun}s"),
    }
}

/// A number with its sign, as in "+12", "0" or "-12".
pub fn signed(number: i32) -> String {
    if number == 0 { "0".to_owned() } else { format!("{number:+}") }
}

/// A whole percentage. It says 0% or 100% only if the chance is exactly that.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        share if share > 0.0 && share < 0.5 => "under 1%".to_owned(),
        99.5..100.0 => "over 99%".to_owned(),
        share => format!("{share:.0}%"),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

pub fn or_dash(figure: Option<impl Display>) -> String {
    figure.map_or("-".to_owned(), |figure| figure.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentages_keep_certainty_for_the_certain() {
        let shown = [0.0, 0.001, 0.2857, 0.999, 1.0].map(percent);
        assert_eq!(shown, ["0%", "under 1%", "29%", "over 99%", "100%"]);
    }
}
