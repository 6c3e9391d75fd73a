//! The original dialogs, byte for byte.

use crate::arcade::{Arcade, CHACO, reign_after, yearly_answers};

const NEARLY: [&str; 3] = [
    include_str!("../../vectors/nearly-1.txt"),
    include_str!("../../vectors/nearly-2.txt"),
    include_str!("../../vectors/nearly-3.txt"),
];
const CHACO_DIALOG: &str = include_str!("../../vectors/chaco-8.txt");
const REFUSALS: &str = include_str!("../../vectors/chaco-refusals.txt");

/// What the player typed in a dialog.
fn answers_in(dialog: &str) -> String {
    let typed = |line| str::split_once(line, ":>").or(str::split_once(line, "? "));
    dialog.split_inclusive('\n').filter_map(typed).map(|(_, answer)| answer).collect()
}

#[test]
fn nearly_prints_the_three_published_dialogs() {
    for dialog in NEARLY {
        let run = Arcade::new().run("nearly", answers_in(dialog));
        assert_eq!((run.status, run.out.as_str(), run.err.as_str()), (0, dialog, ""));
    }
}

#[test]
fn one_turn_is_still_turns() {
    let run = Arcade::new().run("nearly", "5\n6\n");
    assert!(run.out.ends_with("Roll of [6] decreases to 0\nIt took 1 turns for a direct win!\n"));
}

#[test]
fn a_flag_reads_as_if_typed_and_only_the_rest_is_asked() {
    for (words, input) in [
        ("nearly --seed 5 --start 17", ""),
        ("nearly --seed=5", "17"),
        ("--plain nearly --start 17", "5"),
    ] {
        assert_eq!(Arcade::new().run(words, input).out, NEARLY[1], "{words}");
    }
    assert!(Arcade::new().run("nearly --seed -4", "9").out.contains("Enter a seed:>-4\n"));
}

#[test]
fn no_echo_leaves_out_each_answer_and_its_line_end() {
    let expected = NEARLY[1].replace(":>5\n", ":>").replace(":>17\n", ":>");
    for words in ["nearly --no-echo", "--no-echo nearly"] {
        assert_eq!(Arcade::new().run(words, "5\n17\n").out, expected);
    }
}

#[test]
fn a_whole_term_is_the_vector_and_then_its_summary() {
    let run = Arcade::new().run("chaco --seed 8", answers_in(CHACO_DIALOG));
    let summary = "\n\
        Your term is over. You are revered: your name will be spoken for generations.\n\
        In all, 0 people starved. 16.3 acres per person remain.\n\
        Score: 1004\n";
    assert_eq!(run.out, format!("{CHACO_DIALOG}{summary}Game code: {CHACO}\n"));
    assert_eq!((run.status, run.err.as_str()), (0, ""));
}

#[test]
fn every_kind_of_refusal_is_the_vector() {
    let run = Arcade::new().run("chaco --seed 8", answers_in(REFUSALS));
    assert_eq!(run.out, format!("{REFUSALS}\nHow many acres do you wish to buy? \n"));
}

#[test]
fn an_ousted_year_has_its_drought_sentence_and_no_report() {
    let run = Arcade::new().run("chaco --seed 8 --rules original", answers_in(CHACO_DIALOG));
    let ending = "plant with seed? 1020\n\n\
        A horrible drought struck: 30 people died and 20 people left.\n\n\
        You are ousted in disgrace! In one year you lost 50 of your 102 people, leaving\n52.\n\
        In all, 0 people starved. 19.8 acres per person remain.\n\
        Score: 0\n";
    let code = reign_after(4).replace("standard", "original");
    assert!(run.out.ends_with(&format!("{ending}Game code: {code}\n")), "{}", run.out);
    assert_eq!((run.status, run.err.as_str()), (0, ""));
}

#[test]
fn an_unfair_seed_is_mentioned_on_standard_error_only() {
    let run = Arcade::new().run("chaco --seed 456", "0\n0\n0\n0\n");
    assert!(run.err.contains("Seed 456 is not fair") && !run.out.contains("fair"));
    assert_eq!(Arcade::new().run("chaco --seed 456 --rules original", "0\n0\n0\n0\n").err, "");
}

#[test]
fn with_no_game_named_it_asks_which() {
    let run = Arcade::new().run("", "chess\nNearly\n5\n17\n");
    assert!(run.out.contains("chess\nPlease answer") && run.out.ends_with(NEARLY[1]));
    assert!(Arcade::new().run("", "2\n").out.contains("Congratulations, you are the newest"));
    assert_eq!(Arcade::new().run("", "q\n").status, 0);
}

#[test]
fn replay_prints_the_dialog_as_played_and_records_nothing() {
    let arcade = Arcade::new();
    let played = arcade.run("chaco --seed 8", answers_in(CHACO_DIALOG)).out;
    assert_eq!(arcade.run(&format!("--save replay {CHACO}"), "").out, played);
    assert_eq!(arcade.run(&format!("--save resume {CHACO}"), "").out, played);
    assert_eq!(arcade.run("--save replay nearly1:456:35", "").out, NEARLY[0]);
    let seven_rolls: String = NEARLY[0].split_inclusive('\n').take(4 + 7).collect();
    assert_eq!(arcade.run("--save replay nearly1:456:35:7", "").out, seven_rolls);
    assert!(arcade.files().is_empty());
}

#[test]
fn a_game_resumed_in_any_year_reads_as_the_uninterrupted_one() {
    let answers = yearly_answers();
    let uninterrupted = Arcade::new().run("chaco --seed 8", answers.concat()).out;
    for years in 1..answers.len() {
        let arcade = Arcade::new();
        let (before, after) = (answers[..years].concat(), answers[years..].concat());
        let from_code = arcade.run(&format!("resume {}", reign_after(years)), after.clone());
        assert_eq!(from_code.out, uninterrupted);

        assert_eq!(arcade.run("--save chaco --seed 8", before).status, 1);
        assert_eq!(arcade.run("--save resume", after).out, uninterrupted);
        assert_eq!(arcade.saved_codes(), [CHACO]);
    }
    assert_eq!(Arcade::new().run("resume nearly1:456:35:7", "").out, NEARLY[0]);
}
