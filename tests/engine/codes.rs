//! Game codes.

use canyon_arcade::engine::chaco::{self, Refusal};
use canyon_arcade::engine::code::CodeError;
use canyon_arcade::engine::nearly;
use proptest::prelude::*;

use crate::random::{finished_reigns, games_of_nearly, seeded};

const TWO_YEARS: &str = "chaco1:standard:8:-46,2000,954:-40,2020,914";

#[test]
fn codes_are_read_as_people_paste_them() {
    for pasted in [
        "CHACO1:Standard:8:-46,2000,954:-40,2020,914",
        "  chaco1:standard:8:-46,20\r\n  00,954:-40, 2020,\u{a0}914\n",
        "chaco1:standard:8:-46,2000,9\n54:-40,2020,914",
        "`chaco1:standard:8:-46,2000,954:-40,2020,914`",
        "```\nchaco1:standard:8:-46,2000,954:-40,2020,914\n```",
        "“chaco1:standard:8:-46,2000,954:\u{200b}-40,2020,914”",
        "'chaco1:standard:008:-46,2000,954:-40,2020,914'",
    ] {
        assert_eq!(pasted.parse::<chaco::Game>().unwrap().to_string(), TWO_YEARS, "{pasted:?}");
    }
}

#[test]
fn a_bad_chaco_code_names_its_cause_and_year() {
    let refused = |year, refusal| CodeError::RefusedYear { year, refusal };
    for (code, error) in [
        ("", CodeError::UnknownGame),
        ("chaco:standard:8", CodeError::UnknownGame),
        ("chaco0:standard:8", CodeError::UnknownGame),
        ("chaco2:anything", CodeError::NewerVersion),
        ("chaco99999999999999999999:", CodeError::NewerVersion),
        ("chaco1", CodeError::Rules),
        ("chaco1:easy:8", CodeError::Rules),
        ("chaco1:standard", CodeError::Seed),
        ("chaco1:standard:+8", CodeError::Seed),
        ("chaco1:standard:9223372036854775808", CodeError::Seed),
        ("chaco1:standard:8 1004", CodeError::UnclearEnd),
        ("chaco1:standard:8 1 :-46,2000,954", CodeError::UnclearEnd),
        ("`chaco1:standard:8:-46,2000,95\n4`", CodeError::UnclearEnd),
        ("chaco1:standard:8:", CodeError::IncompleteYear { year: 1000 }),
        ("chaco1:standard:8:-46,2000,954:-40,2020,", CodeError::IncompleteYear { year: 1001 }),
        ("chaco1:standard:8:-46,2,000,954", CodeError::UnreadableYear { year: 1000 }),
        ("chaco1:standard:8:0,-1,0", CodeError::UnreadableYear { year: 1000 }),
        ("chaco1:standard:8:+1,2000,0", CodeError::UnreadableYear { year: 1000 }),
        ("chaco1:standard:8:99999999999999999999,0,0", refused(1000, Refusal::Maize(3000))),
        ("chaco1:standard:8:-46,2000,954:-955,0,0", refused(1001, Refusal::Land(954))),
        ("chaco1:standard:8:0,0,0:0,0,0", refused(1001, Refusal::TermOver)),
        (&" ".repeat(4097), CodeError::TooLong),
    ] {
        assert_eq!(code.parse::<chaco::Game>(), Err(error), "{code}");
    }
}

#[test]
fn nearlys_rolls_run_from_none_to_the_whole_game() {
    let read = |code: &str| code.parse::<nearly::Game>().map(|game| game.to_string());
    assert_eq!(read("nearly1:456:35:0").unwrap(), "nearly1:456:35:0");
    assert_eq!(read("nearly1:456:35:16").unwrap(), "nearly1:456:35");
    for rolls in ["17", "-1", "", "3:3"] {
        assert_eq!(read(&format!("nearly1:456:35:{rolls}")), Err(CodeError::Rolls { turns: 16 }));
    }
    assert_eq!(read("nearly1:456:101"), Err(CodeError::Start));
    assert_eq!(read("nearly1:456"), Err(CodeError::Start));
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn a_reign_survives_its_code(game in finished_reigns(), years in 0..=10usize) {
        let game = game.rewound(years);
        prop_assert_eq!(game.to_string().parse(), Ok(game));
    }

    #[test]
    fn a_game_of_nearly_survives_its_code(game in games_of_nearly()) {
        prop_assert_eq!(game.to_string().parse(), Ok(game));
    }

    #[test]
    fn any_text_is_a_game_or_a_printable_refusal(
        text in "(chaco1:standard:|nearly1:|chaco|)([-:,]|[0-9]{1,4}|[0-9]{19,21}|(?s:.)){0,12}",
    ) {
        let reign = text.parse::<chaco::Game>().map(|game| game.to_string());
        let nearly = text.parse::<nearly::Game>().map(|game| game.to_string());
        for read in [reign, nearly] {
            let shown = read.unwrap_or_else(|error| error.to_string());
            prop_assert!(!shown.contains(char::is_control));
        }
    }
}
