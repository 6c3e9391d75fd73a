//! The reasons why a code can be refused.

use crate::engine::canyon::Canyon;
use crate::engine::kind::Kind;
use crate::engine::nearly::Start;
use crate::engine::reign::Refusal;

/// Why a text is not a game. The message never repeats the text, so it is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// Over [`MAX_BYTES`](super::MAX_BYTES).
    #[error("A game code is at most 4096 bytes long.")]
    TooLong,
    /// It does not begin with this game's name and version.
    #[error("That is not a game code. A code begins with {}.", Kind::openings())]
    UnknownGame,
    /// Its version is later than this release knows.
    #[error("That code needs a newer release of Canyon Arcade.")]
    NewerVersion,
    /// White space and a number follow a complete code.
    #[error(
        "It is unclear whether the number after the code is the rest of its last number. If it is, join the two. If it is not, remove it."
    )]
    UnclearEnd,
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
    /// The rules are missing or unknown.
    #[error("The code's rules must be standard or original.")]
    Rules,
    /// The canyon of a game of Outliers is missing or unknown.
    #[error("The code's canyon must be {}.", Canyon::naming())]
    Canyon,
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
    #[error("The code has an impossible move in the year {year}. {refusal}")]
    RefusedYear {
        /// The year of that decision.
        year: u32,
        /// What the engine said.
        refusal: Refusal,
    },
}
