//! Answers as people really type them, and input that goes wrong.

use crate::arcade::{Arcade, reign_after, yearly_answers};

const BUY: &str = "How many acres do you wish to buy? ";
const NOT_WHOLE: &str = "That is not a whole number of 0 or more.";
const NO_MAIZE: &str = "You only have 3000 bushels of maize.";

fn code_after(input: impl Into<Vec<u8>>) -> String {
    let run = Arcade::new().run("chaco --seed 8", input);
    assert_eq!(run.status, 1);
    run.code().to_owned()
}

#[test]
fn numbers_may_be_spaced_signed_padded_and_grouped() {
    assert_eq!(code_after("\u{feff}-0\r\n\r\n  +46 \r\n\t\n2,000\n00954"), reign_after(1));
}

#[test]
fn an_answer_is_echoed_trimmed_and_a_blank_line_not_at_all() {
    let run = Arcade::new().run("nearly", "\n \r\n  +5 \r\n\n017");
    assert!(run.out.contains("-\nEnter a seed:>+5\nEnter starting value:>017\nRoll of [6]"));
}

#[test]
fn a_bad_answer_is_refused_and_the_game_is_where_it_was() {
    for (answer, reason) in [
        ("ten", NOT_WHOLE),
        ("-1", NOT_WHOLE),
        ("2.5", NOT_WHOLE),
        ("20,00", NOT_WHOLE),
        ("2 000", NOT_WHOLE),
        ("1e3", NOT_WHOLE),
        ("99999999999999999999", NO_MAIZE),
        ("9223372036854775807", NO_MAIZE),
        ("4294967296", NO_MAIZE),
        ("151", NO_MAIZE),
    ] {
        let input = format!("{answer}\n{}", yearly_answers()[0]);
        let refusal = format!("O honorable leader, Think again, {reason} Now then,");
        let out = Arcade::new().run("chaco --seed 8", input.clone()).out;
        assert!(out.contains(&format!("{BUY}{answer}\n{refusal}\n{BUY}0\n")), "{out}");
        assert_eq!(code_after(input), reign_after(1));
    }
}

#[test]
fn nearly_names_the_range_or_asks_for_a_whole_number() {
    let nines = "9".repeat(20);
    let run = Arcade::new().run("nearly", format!("x\n{nines}\n5\n{nines}\n-1\n1.0\n17\n"));
    let refusals = run.out.lines().filter_map(|line| line.strip_prefix("Retry; response must be "));
    assert_eq!(
        refusals.collect::<Vec<_>>(),
        [
            "a whole number",
            "in range [-9223372036854775808..9223372036854775807]",
            "in range [1..100]",
            "in range [1..100]",
            "a whole number",
        ]
    );
    assert!(run.out.ends_with("It took 4 turns for a direct win!\n"));
}

#[test]
fn a_ten_megabyte_line_is_refused_once_without_an_echo() {
    let input = format!("{}\n{}", "1".repeat(10_000_000), yearly_answers()[0]);
    let out = Arcade::new().run("chaco --seed 8", input.clone()).out;
    let refusal = "O honorable leader, Think again, That line is over 4,096 bytes. Now then,";
    assert!(out.contains(&format!("\n\n{BUY}\n{refusal}\n{BUY}0\n")), "{out}");
    assert_eq!(code_after(input), reign_after(1));
}

#[test]
fn the_limit_on_a_line_is_exact_and_does_not_count_its_end() {
    for end in ["\n", "\r\n"] {
        let is_refused = |bytes: usize| {
            let run = Arcade::new().run("nearly --start 17", format!("{:0>bytes$}{end}5\n", 5));
            assert!(run.out.ends_with("It took 4 turns for a direct win!\n"));
            run.out.contains("Retry; response must be at most 4,096 bytes")
        };
        assert_eq!([4096, 4097, 4098, 4099].map(is_refused), [false, true, true, true]);
    }
}

#[test]
fn escape_codes_and_broken_text_are_refused_and_echoed_harmlessly() {
    let run = Arcade::new().run("nearly --start 17", b"\x1b[2J5\n\xff5\n5\0\n5\n".as_slice());
    assert!(run.out.contains(r"Enter a seed:>\u{1b}[2J5"));
    assert_eq!(run.out.matches("must be a whole number").count(), 3);
}

#[test]
fn input_that_ends_early_closes_the_question_and_leaves_the_code() {
    let run = Arcade::new().run("chaco --seed 8", yearly_answers()[..2].concat() + "0\n");
    assert!(run.out.ends_with("How many acres do you wish to sell? \n"));
    assert!(run.err.ends_with(&format!("Game code: {}\n", reign_after(2))));
    assert_eq!(run.status, 1);

    let run = Arcade::new().run("nearly", "5\n");
    assert!(run.out.ends_with("Enter starting value:>\n") && run.err.contains("input ended"));
    assert_eq!(run.status, 1);
}
