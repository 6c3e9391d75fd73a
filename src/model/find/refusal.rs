//! The reasons why no game could be read from a text.

use crate::engine::code::CodeError;
use crate::model::spelling::printable;

/// The message is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCode {
    #[error(transparent)]
    Refused(#[from] CodeError),
    #[error(
        "The code has a stray \"{}\" (U+{:04X}) at its character {place}, after \"{after}\".",
        printable(&.stray.to_string()), *.stray as u32
    )]
    Stray { stray: char, place: usize, after: String },
    #[error(
        "It is unclear whether the {0} after the code is the rest of its last number. If it is, join the two. If it is not, remove it."
    )]
    UnclearEnd(String),
    #[error(
        "The code is broken: more moves follow it, but are not joined to it. Remove whatever stands between them."
    )]
    LooseMoves,
    #[error(
        "A year in the code has more than three numbers. If one has a comma inside it, as in 2,000, remove that comma. If the last one is not part of the code, remove it."
    )]
    CommaInNumber,
    #[error("The code ends in dots, and so may have been cut short. Ask for the whole of it.")]
    CutShort,
    #[error("That text holds more than one game code. Please give only one.")]
    Several,
    #[error("That share card has lost some of its last line, which names the game and its seed.")]
    BrokenCard,
    #[error("That text holds more than one share card. Please give only one.")]
    SeveralCards,
}
