//! A game of any kind to and from its code: the whole game in one shell-safe word.
//!
//! Each game implements [`Display`](fmt::Display) and [`FromStr`]. Reading a code plays it, so a
//! code that parses is a legal game.

use std::fmt;
use std::str::FromStr;

use super::chaco::{self, Decision, Refusal, Rules};
use super::nearly::{self, Start};
use super::works::{self, Work};

/// The longest text that is read as a code.
pub const MAX_BYTES: usize = 4096;

const VERSION: &str = "1";
const QUOTES: [char; 7] = ['"', '\'', '`', '‘', '’', '“', '”'];
/// Chat programs and editors put these in as unseen as any other white space.
const ZERO_WIDTH_SPACES: [char; 2] = ['\u{200b}', '\u{feff}'];

/// Why a text is not a game. The message never repeats the text, so it is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// Over [`MAX_BYTES`].
    #[error("A game code is at most 4,096 bytes long.")]
    TooLong,
    /// It does not begin with this game's name and version.
    #[error("That is not a game code: one begins with chaco1:, works1: or nearly1:.")]
    UnknownGame,
    /// Its version is later than this release knows.
    #[error("That code needs a newer release of Canyon Arcade.")]
    NewerVersion,
    /// The seed is missing or is not an `i64`.
    #[error("The code's seed must be a whole number from {} to {}.", i64::MIN, i64::MAX)]
    Seed,
    /// Nearly's start is missing or out of range.
    #[error("The code's start must be a whole number from {} to {}.", Start::MIN, Start::MAX)]
    Start,
    /// What follows Nearly's start is not a count of rolls within the game.
    #[error(
        "The code must end with its start, or with a count of rolls from 0 to {turns}, where that game ends."
    )]
    Rolls {
        /// The length of the whole game.
        turns: usize,
    },
    /// The rule set is missing or unknown.
    #[error("The code's rules must be standard or original.")]
    Rules,
    /// A year has fewer than three numbers.
    #[error("The code's year {year} is incomplete: it needs TRADE,FEED,PLANT.")]
    IncompleteYear {
        /// The year of that decision; 1000 is the first.
        year: u32,
    },
    /// A year is something other than three whole numbers.
    #[error(
        "The code's year {year} is not three whole numbers, TRADE,FEED,PLANT, of which only the trade may be negative."
    )]
    UnreadableYear {
        /// The year of that decision.
        year: u32,
    },
    /// A year of Great Works does not begin with the name of a work.
    #[error("The code's year {year} must begin with the name of a work, such as canal.")]
    UnknownWork {
        /// The year of that move.
        year: u32,
    },
    /// A year breaks a rule, or comes after the end.
    #[error("The code's year {year} cannot be played: {refusal}")]
    RefusedYear {
        /// The year of that decision.
        year: u32,
        /// What the engine said.
        refusal: Refusal,
    },
}

impl fmt::Display for nearly::Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "nearly{VERSION}:{}:{}", self.seed(), self.start().get())?;
        if !self.is_finished() {
            write!(f, ":{}", self.rolls().len())?;
        }
        Ok(())
    }
}

impl FromStr for nearly::Game {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let body = body_of("nearly", text)?;
        let mut fields = body.splitn(3, ':');
        let seed = fields.next().and_then(seed).ok_or(CodeError::Seed)?;
        let start = fields.next().and_then(count).and_then(Start::new).ok_or(CodeError::Start)?;
        let mut game = Self::new(seed, start);
        game.roll_to_end();
        let Some(rolls) = fields.next() else { return Ok(game) };
        let turns = game.rolls().len();
        match count(rolls) {
            Some(rolls) if rolls as usize <= turns => Ok(game.rewound(rolls as usize)),
            _ => Err(CodeError::Rolls { turns }),
        }
    }
}

impl fmt::Display for chaco::Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "chaco{VERSION}:{}:{}", self.rules(), self.seed())?;
        self.decisions().iter().try_for_each(|decision| write_decision(decision, f))
    }
}

impl FromStr for chaco::Game {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let body = body_of("chaco", text)?;
        let mut fields = body.split(':');
        let rules = fields.next().and_then(Rules::named).ok_or(CodeError::Rules)?;
        let seed = fields.next().and_then(seed).ok_or(CodeError::Seed)?;
        let mut game = Self::new(rules, seed);
        for field in fields {
            let year = game.nation().year();
            let refused = |refusal| CodeError::RefusedYear { year, refusal };
            if game.verdict().is_some() {
                return Err(refused(Refusal::TermOver));
            }
            game.decide(decision(field, year)?).map_err(refused)?;
        }
        Ok(game)
    }
}

impl fmt::Display for works::Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "works{VERSION}:{}", self.seed())?;
        for (year, work) in self.built().iter().enumerate() {
            write!(f, ":{work}")?;
            self.decisions().get(year).map_or(Ok(()), |decision| write_decision(decision, f))?;
        }
        Ok(())
    }
}

impl FromStr for works::Game {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let body = body_of("works", text)?;
        let mut fields = body.split(':');
        let mut game = Self::new(fields.next().and_then(seed).ok_or(CodeError::Seed)?);
        for field in fields {
            let year = game.nation().year();
            let refused = |refusal| CodeError::RefusedYear { year, refusal };
            if game.verdict().is_some() {
                return Err(refused(Refusal::TermOver));
            }
            match Work::named(field) {
                Some(work) => game.build(work).map_err(refused)?,
                None if game.nation().has_built_this_year => {
                    game.decide(decision(field, year)?).map_err(refused)?;
                }
                None => return Err(CodeError::UnknownWork { year }),
            }
        }
        Ok(game)
    }
}

fn write_decision(decision: &Decision, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let Decision { buy, sell, feed, plant } = *decision;
    write!(f, ":{},{feed},{plant}", i64::from(buy) - i64::from(sell))
}

/// What follows `name`, the version and a colon, without whatever pasting added.
fn body_of(name: &str, text: &str) -> Result<String, CodeError> {
    if text.len() > MAX_BYTES {
        return Err(CodeError::TooLong);
    }
    let mut word = text.to_ascii_lowercase();
    word.retain(|c| c.is_ascii_graphic() || !c.is_whitespace() && !ZERO_WIDTH_SPACES.contains(&c));
    let rest = word.trim_matches(QUOTES).strip_prefix(name).ok_or(CodeError::UnknownGame)?;
    match rest.split_once(':').unwrap_or((rest, "")) {
        (VERSION, body) => Ok(body.to_owned()),
        (version, _) if count(version) > count(VERSION) => Err(CodeError::NewerVersion),
        _ => Err(CodeError::UnknownGame),
    }
}

fn decision(field: &str, year: u32) -> Result<Decision, CodeError> {
    let mut numbers = field.split(',');
    let [trade, feed, plant] = [(); 3].map(|()| numbers.next().unwrap_or_default());
    if [trade, feed, plant].contains(&"") {
        return Err(CodeError::IncompleteYear { year });
    }
    let (buy, sell) = trade.strip_prefix('-').map_or((trade, "0"), |sold| ("0", sold));
    match [buy, sell, feed, plant].map(count) {
        [Some(buy), Some(sell), Some(feed), Some(plant)] if numbers.next().is_none() => {
            Ok(Decision { buy, sell, feed, plant })
        }
        _ => Err(CodeError::UnreadableYear { year }),
    }
}

fn seed(field: &str) -> Option<i64> {
    field.parse().ok().filter(|_| !field.starts_with('+'))
}

/// Plain digits. A number too large for the type is simply over every limit.
fn count(field: &str) -> Option<u32> {
    let is_digits = !field.is_empty() && field.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| field.parse().unwrap_or(u32::MAX))
}
