//! Finds game codes in text as people really send it: in sentences, mark-up, spreadsheets and
//! quoted e-mail.

mod card;
mod doubt;
mod refusal;
mod scan;
mod text;

use super::game::Game;
use crate::engine::code::CodeError;
use crate::engine::reign::Reign;
pub use refusal::BadCode;

pub struct Found {
    /// The line on which the code begins. The first line is 1.
    pub line: usize,
    /// The text before the code on its line, back to any earlier code. It often names the sender.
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
        Err(refusal) if every_code(text).next().is_none() => {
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
    let mut games = every_code(text).map(|found| found.game);
    let first = games.next().unwrap_or(Err(refusal.into()));
    if games.all(|other| other == first) { first } else { Err(BadCode::Several) }
}

pub fn every_code(text: &str) -> impl Iterator<Item = Found> + use<> {
    let text = text::cleaned(text);
    let (mut searched, mut line) = (0, 1);
    std::iter::from_fn(move || {
        let rest = &text[searched..];
        let (start, kind) = text::first_opening(rest)?;
        let scan::Scanned { length, game } =
            scan::code(kind, &text[..searched + start], &rest[start..]);
        let lead = rest[..start].rsplit('\n').next().unwrap_or_default().to_owned();
        let found = Found { line: line + rest[..start].matches('\n').count(), lead, game };
        line += rest[..start + length].matches('\n').count();
        searched += start + length;
        Some(found)
    })
}

#[cfg(test)]
mod tests;
