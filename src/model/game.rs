//! A game of any kind, for the code that saves, lists and replays without caring which.

use std::fmt;
use std::str::FromStr;

use crate::engine::code::CodeError;
use crate::engine::kind::Kind;
use crate::engine::nearly;
use crate::engine::reign::Reign;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Nearly(nearly::Game),
    Reign(Reign),
}

/// What decides a game's luck. Only the kind of game and the seed matter, and not the rules, the
/// canyon or Nearly's starting value.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct LuckId {
    kind: Kind,
    seed: i64,
}

impl Game {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Nearly(_) => Kind::Nearly,
            Self::Reign(reign) => reign.kind(),
        }
    }

    pub fn reign(&self) -> Option<&Reign> {
        match self {
            Self::Nearly(_) => None,
            Self::Reign(reign) => Some(reign),
        }
    }

    /// The canyon's name in Outliers, and `None` in the other games.
    pub fn canyon(&self) -> Option<String> {
        Some(self.reign()?.scenario().canyon()?.to_string())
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

    /// Whether this game is `earlier` with zero or more further moves.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.rewound(earlier.moves()) == *earlier
    }

    /// Whether it has the seed and the rules of `other`.
    pub fn is_dealt_as(&self, other: &Reign) -> bool {
        self.reign()
            .is_some_and(|own| own.seed() == other.seed() && own.scenario() == other.scenario())
    }

    pub fn luck_id(&self) -> LuckId {
        LuckId { kind: self.kind(), seed: self.seed() }
    }
}

impl From<nearly::Game> for Game {
    fn from(game: nearly::Game) -> Self {
        Self::Nearly(game)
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

/// This parser is as strict as the library's. [`find`](super::find) reads codes as people send
/// them.
impl FromStr for Game {
    type Err = CodeError;

    fn from_str(code: &str) -> Result<Self, CodeError> {
        let parse = |kind| match kind {
            Kind::Nearly => code.parse().map(Self::Nearly),
            Kind::Chaco | Kind::Works | Kind::Outliers => {
                Reign::from_code(kind, code).map(Self::Reign)
            }
        };
        // A save's code is as the game printed it, so the first guess is nearly always right.
        let guess = Kind::ALL.into_iter().find(|kind| code.starts_with(kind.name()));
        let mut attempts = guess.into_iter().chain(Kind::ALL).map(parse);
        let is_its_kind = |attempt: &Result<Self, _>| *attempt != Err(CodeError::UnknownGame);
        attempts.find(is_its_kind).unwrap_or(Err(CodeError::UnknownGame))
    }
}
