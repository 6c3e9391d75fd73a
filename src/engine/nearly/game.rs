//! One game of Nearly.

use super::die::Die;

/// A legal starting value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start(u32);

impl Start {
    /// The lowest starting value.
    pub const MIN: u32 = 1;
    /// The highest starting value.
    pub const MAX: u32 = 100;

    /// `None` if `value` is out of range.
    pub fn new(value: u32) -> Option<Self> {
        (Self::MIN..=Self::MAX).contains(&value).then_some(Self(value))
    }

    /// The value as a number.
    pub fn get(self) -> u32 {
        self.0
    }
}

/// One turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Roll {
    /// What the die showed.
    pub face: u32,
    /// The value after this turn.
    pub value: u32,
    /// Whether the face was too large to subtract, and was added.
    pub rose: bool,
}

impl Roll {
    pub(super) fn from_value(value: u32, face: u32) -> Self {
        let rose = face > value;
        Self { face, value: if rose { value + face } else { value - face }, rose }
    }
}

/// A game, finished or under way. It prints as its code and parses from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    seed: i64,
    start: Start,
    die: Die,
    rolls: Vec<Roll>,
}

impl Game {
    /// A game before its first roll.
    pub fn new(seed: i64, start: Start) -> Self {
        Self { seed, start, die: Die::new(seed), rolls: Vec::new() }
    }

    /// Plays one turn, or gives `None` if the game is over.
    pub fn roll(&mut self) -> Option<Roll> {
        if self.is_finished() {
            return None;
        }
        let roll = Roll::from_value(self.value(), self.die.roll());
        self.rolls.push(roll);
        Some(roll)
    }

    /// Plays every turn that is left.
    pub fn roll_to_end(&mut self) {
        while self.roll().is_some() {}
    }

    /// This game as it stood after its first `turns` turns.
    pub fn rewound(&self, turns: usize) -> Self {
        let mut game = Self::new(self.seed, self.start);
        for _ in 0..turns.min(self.rolls.len()) {
            game.roll();
        }
        game
    }

    /// The seed of the die.
    pub fn seed(&self) -> i64 {
        self.seed
    }

    /// Where the game began.
    pub fn start(&self) -> Start {
        self.start
    }

    /// The turns so far.
    pub fn rolls(&self) -> &[Roll] {
        &self.rolls
    }

    /// Where the game stands.
    pub fn value(&self) -> u32 {
        self.rolls.last().map_or(self.start.get(), |roll| roll.value)
    }

    /// Whether the value has reached zero.
    pub fn is_finished(&self) -> bool {
        self.value() == 0
    }

    /// Whether the value has never risen. A finished game of this kind is a direct win.
    pub fn is_direct(&self) -> bool {
        !self.rolls.iter().any(|roll| roll.rose)
    }
}
