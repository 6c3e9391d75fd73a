//! What a cell holds, or the text before a code: a name, an address, or a game.

use crate::model::Game;
use crate::model::find::{self, BadCode};
use crate::model::spelling::printable;

const LONGEST_NAME: usize = 60;

/// A link to a bare seed is an invitation, and not a game.
pub fn games_in(text: &str) -> impl Iterator<Item = Result<Game, BadCode>> + use<> {
    let codes = find::every_code(text).map(|found| found.game);
    codes.filter(|code| !code.as_ref().is_ok_and(|game| game.moves() == 0))
}

pub fn has_code(cell: &str) -> bool {
    find::every_code(cell).next().is_some()
}

pub fn is_only_a_code(cell: &str) -> bool {
    !cell.trim().contains(char::is_whitespace) && games_in(cell).next().is_some()
}

/// An e-mail address is known by its look. A mention, such as `@teacher`, is not one.
pub fn is_address(cell: &str) -> bool {
    let parts = cell.trim().split_once('@');
    parts.is_some_and(|(user, host)| !user.is_empty() && !host.is_empty())
        && !cell.trim().contains(char::is_whitespace)
        && !has_code(cell)
}

/// Neither letter case, nor spacing, nor a phone's curly apostrophe makes two cells different.
pub fn comparable(text: &str) -> String {
    text.to_lowercase().replace('’', "'").split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn name_in(cell: &str) -> Option<String> {
    tidied(cell).filter(|_| !has_code(cell))
}

/// Turns a cell, or the text before a code, into a name. It removes separators, quotes, mark-up, a
/// link's address, and the label "Game code".
pub fn tidied(text: &str) -> Option<String> {
    let is_trim = |c: char| c.is_whitespace() || ",.:'`*_~>–—•“‘«".contains(c);
    let is_in_link = |c: char| text.ends_with('#') && !c.is_whitespace() && !",;".contains(c);
    let spaced = text
        .trim_end_matches(is_in_link)
        .replace(|c: char| c.is_whitespace() || "\";|".contains(c), " ");
    let mut name = spaced
        .trim_start()
        .trim_start_matches("- ")
        .trim_matches(is_trim)
        .trim_end_matches(|c| is_trim(c) || "-([{<".contains(c));
    if let Some(label) = name.to_ascii_lowercase().strip_suffix("game code").map(str::len) {
        name = name[..label].trim_end_matches(|c| is_trim(c) || c == '-');
    }
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ").replace(" ,", ",");
    // What stands nearest to a code is likeliest to be a name, and not a date or an address.
    let end: String =
        name.chars().skip(name.chars().count().saturating_sub(LONGEST_NAME)).collect();
    end.contains(|c: char| !c.is_ascii_punctuation()).then(|| printable(end.trim_start()))
}
