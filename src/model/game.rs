//! A game of any kind, for the code that saves, lists and replays without caring which.
//!
//! This enum is not in the library, so that another game breaks nobody's `match` but ours.

use std::fmt;
use std::str::FromStr;

use super::reign::Reign;
use crate::engine::chaco::Rules;
use crate::engine::code::CodeError;
use crate::engine::nearly;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Nearly,
    Chaco,
    Works,
}

/// What stands between a code's colons: a head, and then moves that repeat.
pub struct CodeShape {
    pub head: &'static [CodeField],
    pub moves: &'static [CodeField],
}

#[derive(Clone, Copy, PartialEq)]
pub enum CodeField {
    Name,
    Number,
    Work,
    Year,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Nearly, Self::Chaco, Self::Works];
    pub const REIGNS: [Self; 2] = [Self::Chaco, Self::Works];

    /// As in commands, codes and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Nearly => "nearly",
            Self::Chaco => "chaco",
            Self::Works => "works",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Nearly => "Nearly",
            Self::Chaco => "Chaco Canyon",
            Self::Works => "Great Works",
        }
    }

    /// A new reign of this kind, on a seed of no importance. `None` if it is no reign.
    pub fn reign(self) -> Option<Reign> {
        match self {
            Self::Nearly => None,
            Self::Chaco => Some(Reign::chaco(Rules::Standard, 0)),
            Self::Works => Some(Reign::works(0)),
        }
    }

    pub fn code_shape(self) -> CodeShape {
        use CodeField::{Name, Number, Work, Year};
        match self {
            Self::Nearly => CodeShape { head: &[Name, Number, Number], moves: &[Number] },
            Self::Chaco => CodeShape { head: &[Name, Name, Number], moves: &[Year] },
            Self::Works => CodeShape { head: &[Name, Number], moves: &[Work, Year] },
        }
    }

    fn parse(self, code: &str) -> Result<Game, CodeError> {
        Ok(match self {
            Self::Nearly => Game::Nearly(code.parse()?),
            Self::Chaco => Game::Reign(Reign::Chaco(code.parse()?)),
            Self::Works => Game::Reign(Reign::Works(code.parse()?)),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Nearly(nearly::Game),
    Reign(Reign),
}

impl Game {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Nearly(_) => Kind::Nearly,
            Self::Reign(Reign::Chaco(_)) => Kind::Chaco,
            Self::Reign(Reign::Works(_)) => Kind::Works,
        }
    }

    pub fn reign(&self) -> Option<&Reign> {
        match self {
            Self::Nearly(_) => None,
            Self::Reign(reign) => Some(reign),
        }
    }

    pub fn seed(&self) -> i64 {
        match self {
            Self::Nearly(game) => game.seed(),
            Self::Reign(reign) => reign.seed(),
        }
    }

    pub fn moves(&self) -> usize {
        match self {
            Self::Nearly(game) => game.rolls().len(),
            Self::Reign(reign) => reign.moves(),
        }
    }

    pub fn is_finished(&self) -> bool {
        match self {
            Self::Nearly(game) => game.is_finished(),
            Self::Reign(reign) => reign.outcome().is_some(),
        }
    }

    pub fn rewound(&self, moves: usize) -> Self {
        match self {
            Self::Nearly(game) => Self::Nearly(game.rewound(moves)),
            Self::Reign(reign) => Self::Reign(reign.rewound(moves)),
        }
    }

    /// A new game like this one, on another seed.
    pub fn reseeded(&self, seed: i64) -> Self {
        match self {
            Self::Nearly(game) => Self::Nearly(nearly::Game::new(seed, game.start())),
            Self::Reign(reign) => Self::Reign(reign.reseeded(seed)),
        }
    }

    /// Whether this is `earlier`, played on by any number of moves or none.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.rewound(earlier.moves()) == *earlier
    }

    /// Neither the rules nor Nearly's start changes a seed's luck.
    pub fn shares_luck_with(&self, other: &Self) -> bool {
        self.kind() == other.kind() && self.seed() == other.seed()
    }
}

impl Reign {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Chaco(_) => Kind::Chaco,
            Self::Works(_) => Kind::Works,
        }
    }
}

impl From<Reign> for Game {
    fn from(reign: Reign) -> Self {
        Self::Reign(reign)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nearly(game) => game.fmt(f),
            Self::Reign(reign) => reign.fmt(f),
        }
    }
}

/// As strict as the library. [`find`](super::find) reads codes as people send them.
impl FromStr for Game {
    type Err = CodeError;

    fn from_str(code: &str) -> Result<Self, CodeError> {
        // A save's code is as the game printed it, so the first guess is nearly always right.
        let guess = Kind::ALL.into_iter().find(|kind| code.starts_with(kind.name()));
        let mut readings = guess.into_iter().chain(Kind::ALL).map(|kind| kind.parse(code));
        let is_its_kind = |reading: &Result<Self, _>| *reading != Err(CodeError::UnknownGame);
        readings.find(is_its_kind).unwrap_or(Err(CodeError::UnknownGame))
    }
}
