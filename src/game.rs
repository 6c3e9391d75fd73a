//! A game of either kind, for the code that saves, lists and replays without caring which.
//!
//! This enum is not in the library, so that a third game breaks nobody's `match` but ours.

use std::fmt;
use std::str::FromStr;

use canyon_arcade::engine::code::CodeError;
use canyon_arcade::engine::{chaco, nearly};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Nearly,
    Chaco,
}

impl Kind {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Nearly => "Nearly",
            Self::Chaco => "Chaco Canyon",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Nearly(nearly::Game),
    Chaco(chaco::Game),
}

impl Game {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Nearly(_) => Kind::Nearly,
            Self::Chaco(_) => Kind::Chaco,
        }
    }

    pub fn seed(&self) -> i64 {
        match self {
            Self::Nearly(game) => game.seed(),
            Self::Chaco(game) => game.seed(),
        }
    }

    /// Turns rolled, or years decided.
    pub fn moves(&self) -> usize {
        match self {
            Self::Nearly(game) => game.rolls().len(),
            Self::Chaco(game) => game.decisions().len(),
        }
    }

    pub fn is_finished(&self) -> bool {
        match self {
            Self::Nearly(game) => game.is_finished(),
            Self::Chaco(game) => game.verdict().is_some(),
        }
    }

    pub fn rewound(&self, moves: usize) -> Self {
        match self {
            Self::Nearly(game) => Self::Nearly(game.rewound(moves)),
            Self::Chaco(game) => Self::Chaco(game.rewound(moves)),
        }
    }

    /// Whether this is `earlier`, played on by any number of moves or none.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.rewound(earlier.moves()) == *earlier
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nearly(game) => game.fmt(f),
            Self::Chaco(game) => game.fmt(f),
        }
    }
}

impl FromStr for Game {
    type Err = CodeError;

    fn from_str(code: &str) -> Result<Self, CodeError> {
        match code.parse() {
            Err(CodeError::UnknownGame) => code.parse().map(Self::Nearly),
            reign => reign.map(Self::Chaco),
        }
    }
}
