//! Commands, flags, errors and exit statuses.

use std::process::Stdio;

use canyon_arcade::engine::chaco;

use crate::arcade::{Arcade, CHACO, Run, reign_after};

const COMMANDS: [&str; 13] = [
    "outliers",
    "nearly",
    "chaco",
    "works",
    "resume",
    "replay",
    "history",
    "review",
    "share",
    "challenge",
    "rank",
    "completions",
    "man",
];

fn dealt(words: &str) -> chaco::Game {
    Arcade::new().run(words, "").code().parse().unwrap()
}

#[test]
fn a_bad_argument_or_code_gets_status_2_and_its_cause_in_two_lines() {
    let long_code = format!("replay chaco1:standard:{}", "0".repeat(4096));
    for (words, cause) in [
        ("chess", "chess"),
        ("chaco --sede 8", "--seed"),
        ("chaco --seed", "--seed"),
        ("chaco --seed 2.5", "a whole number"),
        ("chaco --seed 9223372036854775808", "in range [-9223372036854775808.."),
        ("chaco --seed \x1b[2J", "a whole number"),
        ("chaco --rules easy", "standard, original"),
        ("chaco --daily --seed 8", "cannot be used with"),
        ("chaco --daily --rules standard", "cannot be used with"),
        ("chaco --daily=2026-02-30", "YYYY-MM-DD"),
        ("chaco --daily=2026-12-25T10:00", "YYYY-MM-DD"),
        ("outliers --canyon moon", "river, wash, woods, mesa, gorge and a people from traders"),
        ("outliers --canyon wash-masons --daily", "cannot be used with"),
        ("nearly --start 101", "in range [1..100]"),
        ("--save nearly --no-save", "cannot be used with"),
        ("completions cmd", "bash"),
        ("replay", "CODE"),
        ("replay \x1b]0;title\x07", "not a game code"),
        ("resume chaco2:standard:8", "newer release"),
        ("review chaco1:standard:8:-46,2000,954:0,2020", "year 1001 is incomplete"),
        ("replay chaco1:standard:8:0,2000,501", "move in the year 1000. You only have 1000"),
        ("replay nearly1:456:35:17", "from 0 to 16"),
        (&long_code, "4096 bytes"),
    ] {
        let run = Arcade::new().run(words, "");
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{words}");
        assert!(run.err.contains(cause) && run.err.lines().count() <= 2, "{words}: {}", run.err);
    }
}

#[test]
fn nothing_to_resume_is_a_failure() {
    let run = Arcade::new().run("resume", "");
    assert_eq!(run.err, "canyon: There is no unfinished game to resume.\n");
    assert_eq!(run.status, 1);
}

#[test]
fn seeds_are_read_as_typed_or_dealt_fair() {
    assert_eq!(dealt("chaco --seed -4").seed(), -4);
    assert_eq!(dealt("chaco --seed 2,000 --rules ORIGINAL").to_string(), "chaco1:original:2000");
    assert_eq!(dealt("chaco --seed ４６").seed(), 46);
    assert!((0..12).all(|_| chaco::is_fair(dealt("chaco").seed())));
}

#[test]
fn the_daily_seed_follows_the_local_date() {
    assert_eq!(dealt("chaco --daily=2027-01-06").to_string(), "chaco1:standard:2027010602");
    assert_eq!(dealt("chaco --daily 2027-01-06").seed(), 2027010602);
    let arcade = Arcade::new();
    let mut command = arcade.command("chaco --daily");
    command.env("TZ", "Nowhere/Else");
    assert!(Run::of(command, "").err.contains("the date in UTC"));
    // These zones are 26 hours apart, so they never share a date.
    let [west, east] = ["<-12>12", "<+14>-14"].map(|zone| {
        let arcade = Arcade::new();
        let mut command = arcade.command("chaco --daily");
        command.env("TZ", zone);
        Run::of(command, "").code().parse::<chaco::Game>().unwrap().seed() / 100
    });
    assert!(20_000_000 < west && west < east, "{west} {east}");
}

#[test]
fn a_code_that_the_shell_split_is_still_one_code() {
    let split = reign_after(2).to_uppercase().replace(":-", ": -").replace("20,", "2 0,");
    assert_eq!(dealt(&format!("resume {split}")).to_string(), reign_after(2));
}

#[test]
fn help_version_completions_and_the_man_page_cover_every_command() {
    let arcade = Arcade::new();
    assert_eq!(arcade.run("--version", "").out, format!("canyon {}\n", env!("CARGO_PKG_VERSION")));
    assert!(arcade.run("--help", "").out.contains("Examples:"));
    assert!(arcade.run("man", "").out.contains(".TH canyon 1"));
    for words in ["--help", "man", "completions bash", "completions zsh", "completions fish"] {
        let run = arcade.run(words, "");
        assert!(run.status == 0 && COMMANDS.iter().all(|name| run.out.contains(name)), "{words}");
    }
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let arcade = Arcade::with_saves("version-1");
    let (replay, review) = (format!("replay {CHACO}"), format!("review {CHACO}"));
    let share = format!("share {CHACO}");
    for words in [
        "history",
        "history --json",
        "nearly --seed 5 --start 17",
        "chaco --seed 8",
        &replay,
        &review,
        "completions bash",
        "man",
        "works --json",
        &share,
        "--help",
    ] {
        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        let output = arcade.command(words).stdin(Stdio::null()).stdout(closed).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{words}: {output:?}");
    }
}

#[test]
fn a_command_that_plays_nothing_takes_the_flags_for_play_and_does_not_list_them() {
    let arcade = Arcade::new();
    for command in ["rank", "history", "review", "export", "import"] {
        for words in [format!("{command} --help"), format!("help {command}")] {
            let help = arcade.run(&words, "").out;
            assert!(help.contains("--help") && !help.contains("--no-echo"), "{help}");
        }
        assert_ne!(arcade.run(&format!("{command} --plain --no-motion --ascii"), "").status, 2);
    }
    assert!(arcade.run("chaco --help", "").out.contains("--no-echo"));
}
