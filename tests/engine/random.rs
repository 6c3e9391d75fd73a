//! Random legal games for the property tests.

use canyon_arcade::engine::chaco::{self, Decision, Game, Nation, Part, Rules};
use canyon_arcade::engine::nearly::{self, Start};
use canyon_arcade::engine::works;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1000);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// How to decide a year. Wholly random leaders are soon ousted, so most years are more careful.
#[derive(Clone, Debug)]
pub enum Temper {
    Advised,
    /// Feeds everyone if that can be done, and takes these thousandths of the other limits.
    Caring([u32; 4]),
    /// Takes these thousandths of every limit.
    Wild([u32; 4]),
}

impl Temper {
    fn decide(&self, nation: &Nation) -> Decision {
        let (Self::Caring(shares) | Self::Wild(shares)) = self else {
            return chaco::advise(nation);
        };
        let mut decision = Decision::default();
        for (part, share) in Part::ALL.into_iter().zip(shares) {
            let most = nation.most(part, &decision);
            decision[part] = match (self, part) {
                (Self::Caring(_), Part::Feed) => nation.food_needed().min(most),
                _ => most * share / 1000,
            };
        }
        decision
    }
}

pub fn tempers() -> impl Strategy<Value = Vec<Temper>> {
    let shares = || prop::array::uniform4(prop_oneof![Just(0), Just(1000), 0..=1000u32]);
    let temper = prop_oneof![
        4 => Just(Temper::Advised),
        4 => shares().prop_map(Temper::Caring),
        1 => shares().prop_map(Temper::Wild),
    ];
    prop::collection::vec(temper, chaco::YEARS_IN_TERM)
}

pub fn play(mut game: Game, tempers: &[Temper]) -> Game {
    for temper in tempers {
        if game.verdict().is_none() {
            game.decide(temper.decide(game.nation())).unwrap();
        }
    }
    game
}

pub fn finished_reigns() -> impl Strategy<Value = Game> {
    let rules = prop_oneof![3 => Just(Rules::Standard), 1 => Just(Rules::Original)];
    (rules, any::<i64>(), tempers())
        .prop_map(|(rules, seed, tempers)| play(Game::new(rules, seed), &tempers))
}

pub fn reigns_under_way() -> impl Strategy<Value = Game> {
    (finished_reigns(), 0..chaco::YEARS_IN_TERM)
        .prop_map(|(game, years)| game.rewound(years % game.decisions().len()))
}

pub fn finished_works() -> impl Strategy<Value = works::Game> {
    let picks = prop::collection::vec(any::<prop::sample::Index>(), chaco::YEARS_IN_TERM);
    (any::<i64>(), picks, tempers()).prop_map(|(seed, picks, tempers)| {
        let mut game = works::Game::new(seed);
        for (pick, temper) in picks.iter().zip(tempers) {
            if game.verdict().is_none() {
                game.build(*pick.get(&game.offer())).unwrap();
                game.decide(temper.decide(game.nation())).unwrap();
            }
        }
        game
    })
}

pub fn games_of_nearly() -> impl Strategy<Value = nearly::Game> {
    (any::<i64>(), Start::MIN..=Start::MAX, 0..60usize).prop_map(|(seed, start, turns)| {
        let mut game = nearly::Game::new(seed, Start::new(start).unwrap());
        game.roll_to_end();
        game.rewound(turns)
    })
}
