//! Chooses seeds: a random one for a new game, and the daily one for a date.

use jiff::civil::Date;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Game;
use crate::engine::kind::Kind;
use crate::engine::nearly;
use crate::engine::reign::{Reign, Scenario};

/// The source of random seeds. The host gives it its starting randomness, so tests can fix that.
pub struct SeedSource(Xoshiro256PlusPlus);

impl SeedSource {
    pub fn new(entropy: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(entropy))
    }

    /// A second, independent source, for a screen that chooses its own seeds.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.random())
    }

    /// A random seed. It has at most six digits, so that it can be read out to a friend.
    pub fn seed(&mut self) -> i64 {
        self.0.random_range(1..=999_999)
    }

    /// A reign on a fresh seed, which under the standard rules is a fair one.
    pub fn reign(&mut self, scenario: &'static Scenario) -> Reign {
        loop {
            let reign = Reign::new(scenario, self.seed());
            if !reign.is_unfair() {
                return reign;
            }
        }
    }

    /// A reign on a random seed, for a player who names no rules or canyon. The seed then chooses
    /// the canyon.
    pub fn reign_of(&mut self, kind: Kind) -> Option<Reign> {
        kind.reign(self.reign(kind.scenarios().first()?).seed())
    }

    pub fn game_like(&mut self, like: &Game) -> Game {
        match like {
            Game::Nearly(game) => Game::Nearly(nearly::Game::new(self.seed(), game.start())),
            Game::Reign(reign) => self.reign(reign.scenario()).into(),
        }
    }
}

/// The reign that everyone gets on `date`.
pub fn daily(kind: Kind, date: Date) -> Option<Reign> {
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()].map(i64::from);
    let days = jiff::civil::date(1970, 1, 1).until(date).ok()?.get_days();
    // Moving six canyons on each day changes both the land and the people, and visits every canyon
    // in 25 days.
    let scenario = kind.scenario_for(6 * i64::from(days))?;
    let first = (year * 10_000 + month * 100 + day) * 100 + scenario.daily_offset;
    (first..).map(|seed| Reign::new(scenario, seed)).find(Reign::is_fair)
}

/// The date whose daily game this is, even if the player typed its seed by hand.
pub fn date_of(reign: &Reign) -> Option<Date> {
    let digits = reign.seed() / 100;
    // Years before 1000 are ruled out, so that an ordinary seed of seven digits is not taken for a
    // date.
    let year = i16::try_from(digits / 10_000).ok().filter(|&year| year >= 1000)?;
    let date = Date::new(year, (digits / 100 % 100) as i8, (digits % 100) as i8).ok()?;
    (daily(reign.kind(), date)? == reign.rewound(0)).then_some(date)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::engine::chaco::{self, Rules};

    #[test]
    fn the_daily_seed_is_the_first_fair_one_of_its_range_and_knows_its_date() {
        let day = date(2027, 1, 6);
        assert_eq!(daily(Kind::Chaco, date(2026, 12, 25)).unwrap().seed(), 2026122500);
        assert_eq!(daily(Kind::Chaco, day).unwrap().seed(), 2027010602);
        let works = daily(Kind::Works, day).unwrap();
        assert_eq!(Some(works.seed()), (2027010650..).find(|&seed| chaco::is_fair(seed)));
        assert_eq!(date_of(&works), Some(day));
        assert_eq!(date_of(&Reign::new(works.scenario(), 2027010602)), None);
        assert_eq!(date_of(&Reign::new(chaco::scenario(Rules::Original), 2027010602)), None);
    }

    #[test]
    fn the_daily_of_outliers_has_its_own_range_and_the_days_canyon() {
        let day = date(2027, 3, 4);
        let daily = daily(Kind::Outliers, day).unwrap();
        let seed = (2027030475..).find(|&seed| chaco::is_fair(seed)).unwrap();
        assert_eq!(daily.to_string(), format!("outliers1:woods-masons:{seed}"));
        assert_eq!(date_of(&daily), Some(day));
        let elsewhere = Reign::new(Kind::Outliers.scenario_named("mesa-masons").unwrap(), seed);
        assert_eq!(date_of(&elsewhere), None);
    }

    #[test]
    fn only_standard_deals_are_filtered() {
        let deals = |rules| {
            let mut seeds = SeedSource::new(1);
            (0..200).map(move |_| seeds.reign(chaco::scenario(rules)).seed())
        };
        assert!(deals(Rules::Standard).all(|seed| chaco::is_fair(seed) && seed <= 999_999));
        assert!(deals(Rules::Original).any(|seed| !chaco::is_fair(seed)));
    }
}
