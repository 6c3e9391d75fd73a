use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::engine::kind::Kind;

const TWO_YEARS: &str = "chaco1:standard:8:-46,2000,954:-40,2020,914";
const WORKS: &str = "works1:8:canal:-46,2000,954:storey";
const OUTLIERS: &str = "outliers1:wash-masons:8:canal:-46,2000,954";

fn read(text: &str) -> Result<String, BadCode> {
    the_code(text).map(|game| game.to_string())
}

#[test]
fn a_code_is_found_in_the_text_around_it() {
    for code in
        [TWO_YEARS, WORKS, OUTLIERS, "nearly1:456:35", "nearly1:-4:35:7", "chaco1:original:8"]
    {
        for frame in [
            "Game code: %",
            "mine is %. Beat that!",
            "%, I think",
            "%: beat that",
            "**%**",
            "_%_ :tada:",
            "% :tada:",
            "(%)",
            "<code>%</code>",
            "||%|| 🎉",
            "“%”…",
            "%—really",
            "(%). 10 years",
            "%! 10 years",
            "%. 10 years",
            "North,\"%\",7",
            "> %\n>\n> 10 years",
            "Mine: %\r\n\r\n4",
            "%\nThanks",
            "%\n12:31 South: nice",
            "%\n10:42\nSouth",
            "%\n[10:42] South",
            "%\n[10:42, 25/12/2026] South",
            "%🎉",
            "<p>%&nbsp;</p>",
            "[%](http://example.org/#%)",
            "%<br>South",
            "%\n25/12/2026, 10:31 - South: nice",
            "%\n1002,South,,",
            "canyon replay %",
            "https://example.org:8000/canyon.html#%",
            "[mine](http://example.org/#%)",
        ] {
            let text = frame.replace('%', code);
            assert_eq!(read(&text).as_deref(), Ok(code), "{text:?}");
        }
    }
}

#[test]
fn a_number_in_the_next_cell_is_in_doubt_only_if_the_code_could_take_it() {
    for frame in ["North,%,7", "North;%;7", "North\t%\t7", "| North |%|7|"] {
        for code in [TWO_YEARS, WORKS, "nearly1:456:35"] {
            assert_eq!(read(&frame.replace('%', code)).as_deref(), Ok(code), "{frame}");
        }
        assert_eq!(read(&frame.replace('%', "works1:8")), Err(BadCode::UnclearEnd("7".into())));
    }
}

#[test]
fn a_mark_does_not_hide_the_rest_of_the_last_number() {
    for gap in [" 🎉", " │\n│ ", "│\n│", " |\n| ", " - ", ", ", ") ", " . "] {
        let text = format!("works1:8:canal:-46,2000,95{gap}4");
        assert_eq!(read(&text), Err(BadCode::UnclearEnd("4".into())), "{text:?}");
    }
}

#[test]
fn a_code_survives_being_wrapped_anywhere_and_retyped() {
    for code in [TWO_YEARS, WORKS, OUTLIERS] {
        for cut in code.find(':').unwrap()..code.len() {
            let text = format!("> Mine:\n> {}\r\n> {}.\n> Beat it", &code[..cut], &code[cut..]);
            let (head, tail) = code.split_at(cut);
            let splits_last_number =
                head.ends_with(char::is_numeric) && tail.parse::<u32>().is_ok();
            let expected = if splits_last_number {
                Err(BadCode::UnclearEnd(tail.into()))
            } else {
                Ok(code.into())
            };
            assert_eq!(read(&text), expected, "{text:?}");
        }
        for changed in [
            code.replace('-', "–"),
            code.replace('-', "−"),
            code.replace("46", "４６"),
            code.replace(':', "%3A").replace(',', "%2C"),
        ] {
            assert_eq!(read(&changed).as_deref(), Ok(code));
        }
    }
}

#[test]
fn no_stray_makes_a_shorter_game() {
    for code in [TWO_YEARS, WORKS] {
        let touches_digit = |at: &usize| code[at - 1..].chars().take(2).any(|c| c.is_ascii_digit());
        for at in ("chaco1:".len() + 1..code.len()).filter(touches_digit) {
            for stray in ['O', 'é', '=', '.', '*', '🎉', '²', '\x1b'] {
                let text = format!("Mine is {}{stray}{}", &code[..at], &code[at..]);
                assert!(read(&text).is_err(), "{text:?} gave {:?}", read(&text));
            }
        }
    }
    assert_eq!(
        read("see chaco1:standard:8:-46,2OOO,954").unwrap_err().to_string(),
        r#"The code has a stray "O" (U+004F) at its character 24, after "dard:8:-46,2"."#
    );
    assert!(matches!(
        read("chaco1:standard:8:-46,2000,95x"),
        Err(BadCode::Stray { stray: 'x', .. })
    ));
}

#[test]
fn what_might_be_more_of_a_code_is_never_dropped() {
    for text in [
        "see chaco1:standard:8:-46,2,000,954",
        "chaco1:standard:8:-46,2,000,954:-40,2,020,914",
        "see chaco1:standard:8:-46,2000,954 -40,2020,914",
        "see chaco1:standard:8:-46,2000,954;-40,2020,914",
        "see chaco1:standard:8:-46,2000,954,-40,2020,914:-44,2040,870",
        "see chaco1:standard:8:-46,2000,954\n:-40,2020",
        "see chaco1:standard:8:-46,2000,95\n4",
        "see chaco1:standard:8,-46,2000,954",
        "see chaco1:standard:8:-46,1,200,600",
        "see chaco1:standard:8:-46,2000,9\nNorth: 54:-40,2020,914",
        "see nearly1:456:3\n5:12",
        "nearly1:456:3\n5:12",
    ] {
        assert!(read(text).is_err(), "{text:?} gave {:?}", read(text));
    }
    assert_eq!(read("chaco1:standard:8 10 years"), Err(BadCode::UnclearEnd("10".into())));
    assert_eq!(read(&format!("{TWO_YEARS} 10 years")).as_deref(), Ok(TWO_YEARS));
    for text in ["Beat my score on works1:8 1004!", "see works1:8=\n1004", "works1:8&shy;1004."] {
        assert_eq!(read(text), Err(BadCode::UnclearEnd("1004".into())), "{text}");
    }
    assert_eq!(read("see chaco2:a+b"), Err(CodeError::NewerVersion.into()));
}

#[test]
fn a_thousands_comma_is_named_as_the_cause() {
    for years in
        ["-46,2,000,954", "-46,2,000,954:-40,2,020,914", "-1,000,2,000,0", "-46,2000,1,020"]
    {
        assert_eq!(
            read(&format!("chaco1:standard:8:{years}")),
            Err(BadCode::CommaInNumber),
            "{years}"
        );
    }
}

#[test]
fn a_code_that_is_cut_or_broken_is_whole_or_refused() {
    for line in include_str!("../../../tests/codes/cuts.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let found = every_code(case["text"].as_str().unwrap()).next().unwrap().game;
        assert!(!matches!(found, Err(BadCode::Refused(_))), "a false cause in {line}");
        let code = found.ok().map(|game| game.to_string());
        assert!(
            case["right"].as_array().unwrap().contains(&code.clone().into()),
            "{code:?}: {line}"
        );
    }
    for code in [TWO_YEARS, WORKS, OUTLIERS, "nearly1:456:35:12"] {
        for at in code.find(':').unwrap() + 1..code.len() {
            let (head, tail) = code.split_at(at);
            for dots in ["…", "...", " […]"] {
                assert_eq!(read(&format!("see {head}{dots}")), Err(BadCode::CutShort), "{head}");
            }
            for tag in ["<wbr>", "</b><b>"] {
                let text = format!("see {head}{tag}{tail}");
                assert!(!matches!(read(&text), Ok(_) | Err(BadCode::Refused(_))), "{text}");
            }
        }
    }
}

#[test]
fn the_numbers_of_a_list_are_no_part_of_its_codes() {
    let games = every_code("1. North nearly1:5:7\n2) South nearly1:5:8\n3. West nearly1:5:9");
    let codes: Vec<_> = games.map(|found| found.game.unwrap().to_string()).collect();
    assert_eq!(codes, ["nearly1:5:7", "nearly1:5:8", "nearly1:5:9"]);
}

#[test]
fn a_card_deals_its_game_unless_the_text_holds_a_code() {
    let deals = |text: &str| match code_or_card(text)? {
        Sent::Card(reign) => Ok(reign.to_string()),
        Sent::Code(game) => Ok(format!("the code {game}")),
    };
    for (command, code) in [
        ("canyon chaco --seed 8", "chaco1:standard:8"),
        ("canyon chaco --seed -8 --rules original", "chaco1:original:-8"),
        ("canyon chaco --daily=2026-12-25", "chaco1:standard:2026122500"),
        ("canyon works —seed 8", "works1:8"),
        ("canyon outliers --canyon wash-masons\n> --seed 8", "outliers1:wash-masons:8"),
        ("canyon chaco --seed 8 or works1:9", "the code works1:9"),
    ] {
        for frame in ["Chaco Canyon, seed 8\n1004 revered\n🟢🟢\n%\n", "try `%`. Go on", "%. - Me"]
        {
            assert_eq!(deals(&frame.replace('%', command)).as_deref(), Ok(code), "{frame}");
        }
    }
    for cut in ["--seed 12…", "--seed 12...", "--seed", "--seed 8 --ru", "--daily=2026-12"] {
        assert_eq!(deals(&format!("canyon chaco {cut}")), Err(BadCode::BrokenCard), "{cut}");
    }
    assert_eq!(deals("canyon works --seed 1\ncanyon works --seed 2"), Err(BadCode::SeveralCards));
    assert_eq!(deals("the canyon works well"), Err(CodeError::UnknownGame.into()));
}

#[test]
fn two_codes_are_an_error_where_one_is_wanted_and_two_rows_in_a_list() {
    assert_eq!(read(&format!("{TWO_YEARS} or {WORKS}")), Err(BadCode::Several));
    let list = format!("1. North {TWO_YEARS}\n2. South {WORKS}, West {TWO_YEARS}");
    let rows =
        every_code(&list).map(|found| (found.line, found.lead, found.game.unwrap().to_string()));
    let expected =
        [(1, "1. North ", TWO_YEARS), (2, "2. South ", WORKS), (2, ", West ", TWO_YEARS)];
    assert!(rows.eq(expected.map(|(line, lead, code)| (line, lead.to_owned(), code.to_owned()))));
}

#[test]
fn a_message_gives_its_game_or_an_allowed_refusal() {
    for line in include_str!("../../../tests/codes/messages.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let code = read(case["text"].as_str().unwrap()).ok();
        assert!(
            case["right"].as_array().unwrap().contains(&code.clone().into()),
            "{code:?}: {line}"
        );
    }
}

/// A letter, or a few marks that are not themselves a piece of a code.
const NOISE: &str =
    r"[xé北]|([ \t\n!-$&-+./;-@\[-`{-~…🎉\u{a0}\u{200b}]|<wbr>|&nbsp;|\n> |\r\n){1,4}";

/// A blank line, a sentence, a line of a chat, or a signature.
const ORDINARY_LINE: &str = r"|(> )?(Hi|Thanks|See you|I scored [0-9]{1,4})( in room [0-9]{1,3})?[.!?,]?|\[10:42\] South: nice|Teacher \| [0-9]{1,3} 0100";

fn ends_a_paragraph_a_sentence_or_a_cell(noise: &str) -> bool {
    let noise = text::cleaned(noise).replace("<wbr>", "").replace("&nbsp;", "");
    let starts_sentence_end = noise.trim_start_matches([')', ']', '"', '\'', '`', '*', '_']);
    noise.matches('\n').count() > 1
        || starts_sentence_end.starts_with(['.', '!', '?']) && noise.contains(char::is_whitespace)
        || ["\",", "\";", "\"\t", "\"\n"].iter().any(|end| noise.starts_with(end))
}

fn any_code() -> impl Strategy<Value = String> {
    let reigns = (select(Kind::reigns().collect::<Vec<_>>()), -99..99_999_i64, 0..21_usize);
    let reigns = reigns.prop_map(|(kind, seed, moves)| {
        let reign = Reign::new(&kind.scenarios()[0], seed).advisors();
        reign.rewound(moves.min(reign.moves())).to_string()
    });
    let nearly = (0..999, 20..100, "(:[1-3])?");
    let nearly = nearly.prop_map(|(seed, start, rolls)| format!("nearly1:{seed}:{start}{rolls}"));
    prop_oneof![3 => reigns, 1 => nearly]
}

#[test]
fn the_refusal_of_a_code_that_is_wrapped_in_a_cell_names_the_cause() {
    let in_number = the_code("| works1:8100 | good |\n| 4 | |");
    assert_eq!(in_number, Err(BadCode::UnclearEnd("4".to_owned())));
    assert_eq!(the_code("| works1:8: | good |\n| canal | |"), Err(BadCode::LooseMoves));
}

#[test]
fn the_number_of_the_next_row_in_a_drawn_table_is_not_part_of_a_code() {
    let table = "| 1 | works1:8 | Ana |\n| 2 | works1:9 | Ben |";
    let codes: Vec<_> = every_code(table).map(|found| found.game.unwrap().to_string()).collect();
    assert_eq!(codes, ["works1:8", "works1:9"]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1000),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_intact_code_among_ordinary_lines_is_always_read(
        code in any_code(),
        above in prop::collection::vec(ORDINARY_LINE, 0..3),
        frame in select(&["%", "Mine is %", "%.", "Mine is %, I think", "> %", "https://example.org/canyon.html#%"]),
        below in prop::collection::vec(ORDINARY_LINE, 0..3),
        line_end in "\n|\r\n",
    ) {
        let text = [above, vec![frame.replace('%', &code)], below].concat().join(&line_end);
        prop_assert_eq!(read(&text), Ok(code), "{:?}", text);
    }

    #[test]
    fn commas_in_the_thousands_of_any_year_give_that_game_or_a_refusal(
        code in any_code(),
        first_year in 0..12_usize,
    ) {
        let with_comma = |number: &str| match number.len().checked_sub(3) {
            Some(at) if number.trim_start_matches('-').len() > 3 => [&number[..at], &number[at..]].join(","),
            _ => number.to_owned(),
        };
        let field = |(index, field): (usize, &str)| match index >= first_year && field.contains(',') {
            true => field.split(',').map(with_comma).collect::<Vec<_>>().join(","),
            false => field.to_owned(),
        };
        let text = code.split(':').enumerate().map(field).collect::<Vec<_>>().join(":");
        prop_assert!(read(&text).ok().is_none_or(|found| found == code), "{text:?}");
    }

    #[test]
    fn whatever_surrounds_a_code_gives_that_game_or_a_refusal(
        code in any_code(),
        before in r"\PC{0,12}",
        border in NOISE,
        after in r"[0-9]{0,4}\PC{0,12}",
    ) {
        let text = format!("{before}{code}{border}{after}");
        // Invisible characters are removed, so a digit after one is simply part of the code.
        prop_assume!(!text::cleaned(&border).is_empty());
        prop_assert!(read(&text).ok().is_none_or(|found| found == code), "{text:?}");
    }

    #[test]
    fn a_code_wrapped_beside_another_window_or_cell_gives_that_game_or_a_refusal(
        code in any_code(),
        other in "[a-z0-9$. ]{0,12}",
        after in "|\\.|\\. Thanks!|, thanks|\\$",
        border in " {0,2}[│┃║┆├|] ?",
    ) {
        let sent = format!("{code}{after}");
        for width in 9..code.len() {
            let rows = || sent.as_bytes().chunks(width).map(String::from_utf8_lossy);
            let on_the_left = rows().map(|row| format!("{row:width$}{border}{other}\n"));
            let on_the_right = rows().map(|row| format!("{other}{border}{row}\n"));
            let between = rows().map(|row| format!("{other}{border}{row:width$}{border}{other}\n"));
            for text in [on_the_left.collect::<String>(), on_the_right.collect(), between.collect()] {
                prop_assert!(read(&text).ok().is_none_or(|found| found == code), "{text:?}");
            }
        }
    }

    #[test]
    fn noise_inside_a_code_gives_that_game_or_a_refusal_unless_it_ends_a_paragraph_sentence_or_cell(
        code in any_code(),
        noise in NOISE,
    ) {
        for at in 1..code.len() {
            let (head, tail) = code.split_at(at);
            // "works1:8. 1004" is a code and then a number, whatever it may once have been. A move
            // after it would still show that the code was broken.
            let is_only_numbers = tail.chars().all(|c| c.is_ascii_digit() || c == ':');
            if ends_a_paragraph_a_sentence_or_a_cell(&noise) && is_only_numbers {
                continue;
            }
            let text = format!("Mine is {head}{noise}{tail}, I think");
            prop_assert!(read(&text).ok().is_none_or(|found| found == code), "{text:?}");
        }
    }
}
