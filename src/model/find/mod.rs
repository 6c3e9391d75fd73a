//! Finds game codes in text as people really send it: in sentences, mark-up, spreadsheets and
//! quoted e-mail.

mod card;
mod partial_code;
mod refusal;
mod scan;
mod text;

use super::game::Game;
use crate::engine::code::CodeError;
use crate::engine::reign::Reign;
pub use refusal::BadCode;
use text::Text;

/// At most this many characters before a code are kept as its lead.
const LONGEST_LEAD: usize = 300;

pub struct Found {
    /// The line on which the code begins. The first line is 1.
    pub line: usize,
    /// The text before the code on its line, back to any earlier code. It often holds the sender's
    /// name.
    pub lead: String,
    pub game: Result<Game, BadCode>,
}

/// What a friend may send.
#[derive(Debug, PartialEq)]
pub enum Sent {
    Code(Game),
    /// A share card. It gives only the start of a reign, because a card holds no moves.
    Card(Reign),
}

impl Sent {
    pub fn game(&self) -> Game {
        match self {
            Self::Code(game) => game.clone(),
            Self::Card(reign) => reign.clone().into(),
        }
    }
}

/// A card ends in a command, or else in a link that holds the code of its seed.
pub fn code_or_card(text: &str) -> Result<Sent, BadCode> {
    match the_code(text) {
        Err(refusal) if codes_in(text, false).next().is_none() => {
            card::read(text).unwrap_or(Err(refusal)).map(Sent::Card)
        }
        Ok(Game::Reign(reign)) if card::is_around(&reign, text) => Ok(Sent::Card(reign)),
        code => code.map(Sent::Code),
    }
}

/// The one game in `text`. If the whole text is a code that the library accepts, the result is the
/// same as the library's.
pub fn the_code(text: &str) -> Result<Game, BadCode> {
    let refusal = match text.parse() {
        Ok(game) => return Ok(game),
        Err(CodeError::TooLong) => return Err(CodeError::TooLong.into()),
        Err(refusal) => refusal,
    };
    let mut codes = codes_in(text, false);
    match (codes.next(), codes.next()) {
        (None, _) => Err(refusal.into()),
        (Some(found), None) => found.game,
        (Some(_), Some(_)) => Err(BadCode::Several),
    }
}

/// Every code in a file. The file may be a spreadsheet that has cut a code into cells at its
/// commas.
pub fn every_code(text: &str) -> impl Iterator<Item = Found> + use<> {
    codes_in(text, true)
}

fn codes_in(text: &str, has_cells: bool) -> impl Iterator<Item = Found> + use<> {
    let text = Text::new(text);
    let (mut at, mut line, mut lead_start) = (0_usize, 1, 0);
    std::iter::from_fn(move || {
        while at < text.len() {
            if let Some(kind) = text.opening_at(at) {
                let lead = text.as_sent(at.saturating_sub(LONGEST_LEAD).max(lead_start)..at);
                let scan::Scanned { end, game } = scan::code(&text, at, kind, has_cells);
                let found = Found { line, lead, game };
                line += (at..end).filter(|&index| text.at(index) == '\n').count();
                at = end;
                lead_start = end;
                return Some(found);
            }
            at += 1;
            if text.at(at - 1) == '\n' {
                line += 1;
                lead_start = at;
            }
        }
        None
    })
}

#[cfg(test)]
mod tests;
