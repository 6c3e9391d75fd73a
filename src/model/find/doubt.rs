//! A code that has lost its end can still be a valid, shorter game, and that game must never be
//! opened. So a code is refused if what follows it might be more of it.

use super::refusal::BadCode;
use super::text::{Gap, ahead, begins_move, first_opening, is_border, leading_numbers};
use crate::model::game::Game;

/// No screen has a row of more bytes than this. Looking no further keeps the search linear, however
/// many codes one line holds.
const WIDEST_ROW: usize = 2048;

/// Whether an ellipsis follows a code that could have gone on.
pub fn is_cut_short(code: &str, gap: &Gap) -> bool {
    let marks = gap.marks.split(|c| !" :,-[(.…".contains(c)).next().unwrap_or_default();
    (marks.contains('…') || marks.contains("...")) && could_go_on(code)
}

fn could_go_on(code: &str) -> bool {
    let is_finished = code.parse().is_ok_and(|game: Game| game.is_finished());
    !is_finished || [":0", "0"].iter().any(|more| could_take(code, more))
}

/// Why the `gap` after `code` may not be the end of `game`.
pub fn about_end(game: &Game, code: &str, gap: &Gap) -> Option<BadCode> {
    let next = ahead(gap.rest);
    let awaits_moves = game.reign().is_some() && !game.is_finished();
    if awaits_moves && holds_move(&format!("{}{next}", gap.marks)) {
        return Some(BadCode::LooseMoves);
    }
    // A time or a date is taken whole, so that its first digits are not mistaken for a number.
    let whole = next.split(|c: char| !c.is_alphanumeric() && !":,-./".contains(c)).next()?;
    let word = whole.trim_end_matches(|c: char| !c.is_alphanumeric());
    let numbers_a_list = next[word.len()..].starts_with(['.', ')']) && gap.leads_to_next_entry();
    if word.is_empty() || numbers_a_list {
        None
    } else if gap.marks.contains(':') && could_take(code, &format!(":{word}")) {
        Some(BadCode::LooseMoves)
    } else if !is_clear_end(gap) && could_take(code, word) {
        Some(BadCode::UnclearEnd(word.to_owned()))
    } else {
        None
    }
}

/// In a copy of windows that stand side by side, or of a drawn table, other words come between two
/// rows of a code. So if a code's row has a border, and nothing follows the code in its window, more of
/// it may begin after any border in the next row. A row that has a code of its own is the next entry
/// instead.
pub fn about_next_row(before_code: &str, code: &str, after_code: &str) -> Option<BadCode> {
    let row_start = before_code.ceil_char_boundary(before_code.len().saturating_sub(WIDEST_ROW));
    let before = before_code[row_start..].rsplit('\n').next()?;
    let mut rows = after_code[..after_code.floor_char_boundary(2 * WIDEST_ROW)].lines();
    let after = rows.next()?;
    let has_border = before.contains(is_border) || after.contains(is_border);
    let up_to_border = after.split(is_border).next()?.trim_end();
    if !has_border || up_to_border.contains(|c| !":,-".contains(c)) {
        return None;
    }
    let next_row =
        rows.next().filter(|row| row.contains(is_border) && first_opening(row).is_none())?;
    next_row.split(is_border).find_map(|cell| {
        let more = format!("{up_to_border}{}", cell.trim_start());
        let digits = more.split(|c: char| !c.is_ascii_digit()).next()?;
        if more.starts_with(':') {
            could_go_on(code).then_some(BadCode::LooseMoves)
        } else {
            let ends_number = !digits.is_empty() && could_take(code, digits);
            ends_number.then(|| BadCode::UnclearEnd(digits.to_owned()))
        }
    })
}

fn holds_move(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_ascii_digit() && c != ',');
    text.split(':').skip(1).any(begins_move)
        || words.any(|word| leading_numbers(word.trim_start_matches(',')) >= 3)
}

/// Only a blank line, the end of a sentence or the end of a quoted cell shows that a code has ended.
/// Any other mark, such as an emoji or a window's border, may stand inside its last number.
fn is_clear_end(gap: &Gap) -> bool {
    let is_closer = |c| ")]\"'`*_”’»".contains(c);
    let is_stop = |c| ".!?".contains(c);
    let after_stop = gap.marks.trim_start_matches(is_closer).strip_prefix(is_stop);
    let ends_sentence = after_stop.is_some_and(|rest| {
        rest.trim_start_matches(|c| is_stop(c) || is_closer(c)).starts_with(char::is_whitespace)
    });
    let after_quote = gap.marks.strip_prefix('"');
    let ends_cell = after_quote.is_some_and(|rest| rest.starts_with([',', ';', '\t', '\n']));
    gap.has_blank_line() || ends_sentence || ends_cell
}

/// Whether the code's last year, with the numbers that follow it, could be three numbers that have
/// commas in them. A piece such as the "020" of "1,020" can be nothing else.
pub fn has_comma_in_a_number(code: &str, gap: &Gap) -> bool {
    let Some((head, year)) = code.rsplit_once(':').filter(|_| gap.marks == ",") else {
        return false;
    };
    let next = ahead(gap.rest);
    let added = next.split(|c: char| !c.is_ascii_digit() && c != ',').next().unwrap_or_default();
    // Three numbers that are each under a million come in at most six pieces.
    let pieces: Vec<_> = year.split(',').chain(added.split_terminator(',')).take(6).collect();
    let is_a_year = |count: usize| {
        let mut splits =
            (1..count).flat_map(|feed| (feed + 1..count).map(move |plant| (feed, plant)));
        splits.any(|(feed, plant)| {
            let numbers = [&pieces[..feed], &pieces[feed..plant], &pieces[plant..count]];
            let are_thousands =
                numbers.iter().all(|number| number[1..].iter().all(|piece| piece.len() == 3));
            (count == 4 || are_thousands)
                && could_take(head, &format!(":{}", numbers.map(<[_]>::concat).join(",")))
        })
    };
    let is_end_of_thousands =
        pieces.get(3).is_some_and(|piece| piece.len() == 3 && piece.starts_with('0'));
    is_end_of_thousands || (4..=pieces.len()).any(is_a_year)
}

/// Whether the game could have printed `code` with `more` after it. It prints no leading zeros.
fn could_take(code: &str, more: &str) -> bool {
    let longer = format!("{code}{more}");
    let mut numbers = longer.rsplit(':').next().unwrap_or_default().split(',');
    numbers.all(|number| number == "0" || !number.starts_with('0'))
        && longer.parse::<Game>().is_ok()
}
