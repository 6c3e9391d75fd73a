//! The seeds that the product picks: fresh ones, and the daily one.

use canyon_arcade::engine::chaco::{self, Rules};
use jiff::civil::Date;

/// Six digits at most, so that it can be read out to a friend.
pub fn fresh_seed() -> i64 {
    rand::random_range(1..=999_999)
}

/// A reign on a fresh seed, which under the standard rules is a fair one.
pub fn fresh_reign(rules: Rules) -> chaco::Game {
    loop {
        let game = chaco::Game::new(rules, fresh_seed());
        if !is_unfair(&game) {
            return game;
        }
    }
}

/// The reign that everyone gets on `date`.
pub fn daily_reign(date: Date) -> chaco::Game {
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()].map(i64::from);
    let mut seed = (year * 10_000 + month * 100 + day) * 100;
    while !chaco::is_fair(seed) {
        seed += 1;
    }
    chaco::Game::new(Rules::Standard, seed)
}

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// The original rules promise no fairness, so only a standard game can be unfair.
pub fn is_unfair(game: &chaco::Game) -> bool {
    game.rules() == Rules::Standard && !chaco::is_fair(game.seed())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_seed_is_the_first_fair_one_of_its_date() {
        assert_eq!(daily_reign(jiff::civil::date(2026, 12, 25)).seed(), 2026122500);
        assert_eq!(daily_reign(jiff::civil::date(2027, 1, 6)).seed(), 2027010602);
    }

    #[test]
    fn only_standard_deals_are_filtered() {
        let deals = |rules| (0..200).map(move |_| fresh_reign(rules).seed());
        assert!(deals(Rules::Standard).all(|seed| chaco::is_fair(seed) && seed <= 999_999));
        assert!(deals(Rules::Original).any(|seed| !chaco::is_fair(seed)));
    }
}
