//! What the player's saves say about a game, for its share card and its end screen.

use super::history::Entry;

#[derive(Clone, Copy, Default)]
pub struct Tags {
    pub is_retry: bool,
    pub is_advised: bool,
    /// The length of the streak in days, for a daily game that counts towards one.
    pub streak: Option<usize>,
    /// The number of sound years that a finished game was saved with. Its stars go by this, even if a
    /// later release grades it differently.
    pub sound: Option<u32>,
}

impl Tags {
    pub fn of(entry: Option<&Entry>) -> Self {
        entry.map_or(Self::default(), |entry| Self {
            is_retry: entry.is_retry,
            is_advised: entry.is_advised(),
            streak: entry.streak,
            sound: entry.stored.save.notes.sound,
        })
    }
}
