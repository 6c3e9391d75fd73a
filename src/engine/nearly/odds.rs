//! Exact odds. The next value depends only on this one, so the game is a Markov chain.

use super::die::FACES;
use super::{Game, Roll};

/// Games still going with less chance than this cannot change an `f64` result.
const NEGLIGIBLE: f64 = 1e-18;

/// The odds of how a game will go on, for a fair die. They do not depend on the seed.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// `ending[n]` is the chance that exactly `n` more turns are needed.
    ending: Vec<f64>,
    direct_win: f64,
}

impl Odds {
    /// The odds from where `game` stands.
    pub fn of(game: &Game) -> Self {
        let direct_win = if game.is_direct() { direct_win_from(game.value()) } else { 0.0 };
        Self { ending: ending_from(game.value()), direct_win }
    }

    /// The mean number of turns left.
    pub fn expected_turns(&self) -> f64 {
        self.ending.iter().enumerate().map(|(turns, chance)| turns as f64 * chance).sum()
    }

    /// The chance that the game ends as a direct win.
    pub fn direct_win_chance(&self) -> f64 {
        self.direct_win
    }

    /// The chance that exactly `turns` more turns are needed.
    pub fn chance_of(&self, turns: usize) -> f64 {
        self.ending.get(turns).copied().unwrap_or(0.0)
    }

    /// The chance that more than `turns` more turns are needed.
    pub fn chance_of_more_than(&self, turns: usize) -> f64 {
        let longer = self.ending.iter().skip(turns).skip(1);
        longer.fold(0.0, |sum, chance| sum + chance).min(1.0)
    }
}

fn rolls_from(value: u32) -> impl Iterator<Item = Roll> {
    (1..=FACES).map(move |face| Roll::from_value(value, face))
}

/// The chance that the game ends after each number of turns. This tracks the chance of being at
/// each value, turn by turn, until the chance of still playing is negligible.
fn ending_from(value: u32) -> Vec<f64> {
    // Only a value under 6 can rise, so no value passes the start or 11.
    let values = value.max(2 * FACES) as usize + 1;
    let mut standing = vec![0.0; values];
    standing[value as usize] = 1.0;
    let mut ending = vec![standing[0]];
    while standing[1..].iter().sum::<f64>() > NEGLIGIBLE {
        let mut next = vec![0.0; values];
        for (value, chance) in (1..).zip(&standing[1..]).filter(|(_, chance)| **chance > 0.0) {
            for roll in rolls_from(value) {
                next[roll.value as usize] += chance / f64::from(FACES);
            }
        }
        ending.push(next[0]);
        standing = next;
    }
    ending
}

/// A direct win only goes down, so each value's chance follows from those below it.
fn direct_win_from(value: u32) -> f64 {
    let mut chances = vec![1.0];
    for from in 1..=value {
        let falls = rolls_from(from).filter(|roll| !roll.rose);
        chances
            .push(falls.map(|roll| chances[roll.value as usize]).sum::<f64>() / f64::from(FACES));
    }
    chances[value as usize]
}
