//! Great Works: its years, offers, forecasts, advisor and codes.

use canyon_arcade::engine::chaco::{self, Decision, Part, Refusal, Verdict};
use canyon_arcade::engine::code::CodeError;
use canyon_arcade::engine::works::{self, Game, Work};
use proptest::prelude::*;

use crate::random::{finished_works, seeded};

pub fn advised(seed: i64) -> Game {
    advised_from(Game::new(seed))
}

pub fn advised_from(mut game: Game) -> Game {
    while let Some(work) = works::advise_work(game.nation(), &game.offer(), game.is_fair()) {
        game.build(work).unwrap();
        game.decide(works::advise(game.nation())).unwrap();
    }
    game
}

#[test]
fn every_row_of_the_vectors() {
    let rows = crate::rows(include_str!("../vectors/works.tsv"));
    assert!(rows.len() > 200);
    for rows in rows.chunk_by(|a, b| a[0] == b[0]) {
        check_rows(Game::new(rows[0][1].parse().unwrap()), rows.iter().map(|row| &row[2..]));
    }
}

/// Plays a whole game's rows, each from its offer on.
pub fn check_rows<'a>(mut game: Game, rows: impl Iterator<Item = &'a [&'a str]>) -> Game {
    for row in rows {
        let offered: Vec<_> = game.offer().into_iter().map(Work::name).collect();
        assert_eq!(offered.join(","), row[0], "{row:?}");
        game.build(Work::named(row[1]).unwrap()).unwrap();
        let cells = crate::numbers(&row[2..20]);
        let report = game.decide(crate::decision_in(&cells)).unwrap();
        let figures = crate::figures_of(report, &[report.gathered, report.earned]);
        assert_eq!(figures, cells[4..], "{row:?}");
        assert_eq!(crate::result_cell(game.verdict(), game.score()), row[20], "{row:?}");
    }
    assert_eq!(game.build(Work::Clearing), Err(Refusal::TermOver));
    game
}

#[test]
fn the_start_is_worth_2150() {
    assert_eq!(works::score(Game::new(8).nation()), 2150);
}

#[test]
fn the_advisor_averages_8505_over_fair_seeds_and_is_never_ousted() {
    let games: Vec<_> = (1..=2000).filter(|&seed| chaco::is_fair(seed)).map(advised).collect();
    assert!(games.iter().all(|game| game.verdict() != Some(Verdict::Ousted)));
    assert_eq!(games.iter().map(|game| game.score().unwrap()).sum::<u32>() / 1074, 8505);
}

#[test]
fn with_no_limit_on_droughts_the_advisor_wants_the_lookout() {
    let pick =
        |is_fair| works::advise_work(Game::new(8).nation(), &[Work::Canal, Work::Lookout], is_fair);
    assert_eq!([true, false].map(pick), [Some(Work::Canal), Some(Work::Lookout)]);
}

#[test]
fn a_bad_code_names_its_cause_and_year() {
    let refused = |year, refusal| CodeError::RefusedYear { year, refusal };
    for (code, error) in [
        ("works2:8", CodeError::NewerVersion),
        ("works1:standard:8", CodeError::Seed),
        ("works1:8:", CodeError::UnknownWork { year: 1000 }),
        ("works1:8:temple", CodeError::UnknownWork { year: 1000 }),
        ("works1:8:-46,2000,954", CodeError::UnknownWork { year: 1000 }),
        ("works1:8:road", refused(1000, Refusal::NotOffered(Work::Road))),
        ("works1:8:canal:storey", refused(1000, Refusal::AlreadyBuilt)),
        ("works1:8:canal:-46,2000", CodeError::IncompleteYear { year: 1000 }),
        ("works1:8:canal:0,0,0:storey", refused(1001, Refusal::TermOver)),
    ] {
        assert_eq!(code.parse::<Game>(), Err(error), "{code}");
    }
    let lenient: Game = "`WORKS1:8:Ca\nnal: -46,2000,954:storey`".parse().unwrap();
    assert_eq!(lenient.to_string(), "works1:8:canal:-46,2000,954:storey");
    assert_eq!(Game::new(8).decide(Decision::default()), Err(Refusal::WorkFirst));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_reign_survives_its_code_after_either_kind_of_move(game in finished_works(), moves in 0..=20usize) {
        let game = game.rewound(moves);
        prop_assert_eq!(game.to_string().parse(), Ok(game));
    }

    #[test]
    fn only_a_lookout_gives_a_forecast_and_it_comes_true(game in finished_works()) {
        for (year, report) in game.reports().iter().skip(1).enumerate() {
            prop_assert_eq!(game.rewound(2 * year).nation().forecast(), None);
            let nation = *game.rewound(2 * year + 1).nation();
            prop_assert_eq!(nation.forecast().is_some(), nation.count(Work::Lookout) > 0);
            if let Some(forecast) = nation.forecast().filter(|_| !report.ousted) {
                let stored = report.nation.maize() + report.eaten_by_rats;
                prop_assert_eq!(forecast.crop_yield, report.crop_yield);
                prop_assert_eq!(forecast.next_price, report.nation.price());
                prop_assert_eq!(nation.most_eaten(stored), report.eaten_by_rats);
            }
        }
    }

    #[test]
    fn advice_is_always_legal(game in finished_works(), year in 0..10usize) {
        let game = game.rewound(2 * (year % game.decisions().len()) + 1);
        let advice = works::advise(game.nation());
        prop_assert!(Part::ALL.iter().all(|&part| game.nation().check(part, &advice).is_ok()));
    }
}
