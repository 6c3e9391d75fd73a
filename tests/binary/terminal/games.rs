//! Whole games, and the form that plays a reign.

use canyon_arcade::engine::chaco;

use super::pty::{STANDARD, Size, Terminal, command};
use crate::arcade::{Arcade, CANYON, REIGN, reign_after, yearly_answers};

/// Seed 8, past its introduction.
pub fn first_year(arcade: &Arcade) -> Terminal {
    let mut terminal = Terminal::play(arcade, "chaco --seed 8");
    terminal.press("Enter");
    terminal
}

/// What each of the form's four fields holds.
pub fn fields(terminal: &Terminal) -> Vec<String> {
    let text = terminal.text();
    let row = text.lines().skip_while(|row| !row.contains("Buy acres")).nth(1).unwrap();
    row.split(['│', '┃']).skip(1).step_by(2).take(4).map(|field| field.trim().into()).collect()
}

/// Quits, and returns the last code printed on the ordinary screen.
pub fn quit(terminal: &mut Terminal, keys: &str) -> String {
    terminal.send(keys);
    assert!(terminal.await_exit().success() && terminal.is_restored());
    let received = String::from_utf8_lossy(&terminal.received);
    let ordinary_screen = received.rsplit("\x1b[?1049l").next().unwrap();
    ordinary_screen.rsplit_once("Game code: ").map_or("", |(_, code)| code.trim()).to_owned()
}

#[test]
fn a_whole_game_of_nearly_from_the_menu() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::play(&arcade, "");
    terminal.press("Enter 456 Enter 35 Enter");
    let rolls = include_str!("../../vectors/nearly-1.txt").lines().skip(4).take(16);
    for (roll, key) in rolls.zip(["Space", "Enter"].into_iter().cycle()) {
        terminal.press(key).shows(roll);
    }
    let end = terminal.shows("It took 16 turns!").text();
    assert_eq!(terminal.press("Enter Space").text(), end);
    assert_eq!(terminal.press("r").shows("Turn 0").press("a").text(), end);
    assert_eq!(quit(&mut terminal, "q"), "nearly1:456:35");
    assert_eq!(arcade.saved_codes(), ["nearly1:456:35"; 2]);
}

#[test]
fn a_whole_reign_from_the_menu_is_saved_year_by_year() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::play(&arcade, "");
    terminal.press("j Enter 8 Enter Enter").shows("Congratulations").press("Enter");
    assert!(arcade.files().is_empty());
    for (years, answers) in (1..).zip(yearly_answers()) {
        assert_eq!(fields(&terminal), [""; 4]);
        terminal.press(&answers.replace('\n', " Enter "));
        terminal.shows(&format!("year {},", 1000 + years));
        assert_eq!(arcade.saved_codes(), [reign_after(years)]);
    }
    terminal.shows("REVERED · Score 1004").press("Home").shows("year 1000,");
    assert!(terminal.text().replace([' ', '\n'], "").contains(REIGN));
    assert_eq!(quit(&mut terminal, "q"), REIGN);
}

#[test]
fn following_the_advisor_plays_the_advisors_reign() {
    let arcade = Arcade::new();
    let mut terminal = first_year(&arcade);
    assert_eq!(fields(terminal.press("7 a Enter")), ["7", "", "", ""]);
    terminal.press(&"a y Enter ".repeat(10));
    assert_eq!(quit(&mut terminal, "q"), REIGN);
}

#[test]
fn the_hints_fill_in_a_sound_first_year() {
    let arcade = Arcade::new();
    let mut terminal = first_year(&arcade);
    assert_eq!(fields(terminal.press("Enter m Enter m Enter m")), ["", "46", "2000", "954"]);
}

#[test]
fn after_a_refusal_typing_replaces_the_value() {
    let arcade = Arcade::new();
    let mut terminal = first_year(&arcade);
    for (typed, reason) in [
        ("ten", "That is not a whole number of 0 or more."),
        ("-1", "That is not a whole number of 0 or more."),
        ("99999999999999999999", "You only have 3000 bushels of maize."),
        ("9223372036854775807", "You only have 3000 bushels of maize."),
    ] {
        terminal.press(typed).press("Enter").shows("Think again").shows(reason).press("Esc");
    }
    assert_eq!(fields(terminal.press("+5")), ["+5", "", "", ""]);
    terminal.press("Enter 1 Enter").shows("You cannot buy and sell land in the same year.");
}

#[test]
fn the_ledger_follows_the_typing_and_never_shows_part_of_a_number() {
    let arcade = Arcade::new();
    let mut terminal = first_year(&arcade);
    terminal.press("Tab 46 Tab 2100 Tab 900");
    terminal.shows("3000 in storage + 920 land - 2100 food - 1800 seed = 20 left").shows("happy");
    terminal
        .resize(Size::new(60, 18))
        .shows(" 3000 + 920 land - 2100 food - 1800 seed = 20 left\n");
    terminal.press("0").shows("= 16180 short").shows("You only have 1820 bushels of maize.");
    terminal.press("0000000").shows(" 3000 in storage\n");
}

#[test]
fn tab_is_never_refused_and_submitting_focuses_the_first_bad_field() {
    let arcade = Arcade::new();
    let mut terminal = first_year(&arcade);
    terminal.press("Tab Tab 2000 Tab 500 Tab 100").lacks("Think again");
    assert!(fields(&terminal)[2].starts_with("2000") && fields(&terminal)[2].ends_with('✗'));
    terminal.press("Shift-Tab Enter").shows("You only have 1000 bushels of maize.");
    terminal.press("Enter").shows("┏ Feed bushels").shows("decision 1 of 10");
}

#[test]
fn starving_anyone_takes_a_yes() {
    let arcade = Arcade::new();
    let mut terminal = first_year(&arcade);
    terminal.press("Enter Enter 1999");
    for no in ["n", "Enter", "Esc"] {
        terminal.press("Enter Enter").shows("1 person would starve");
        terminal.press(no).shows("┏ Feed bushels").shows("decision 1 of 10");
    }
    terminal.press("Enter Enter y").shows("! 1 starved");
    assert_eq!(arcade.saved_codes(), ["chaco1:standard:8:0,1999,0"]);
}

#[test]
fn the_log_scrolls_while_the_form_has_the_focus() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::play(&arcade, &format!("resume {}", reign_after(9)));
    let end = terminal.press("1").text();
    terminal.press("Home").shows("year 1000,").press("PgDn").lacks("year 1000,");
    assert_eq!(terminal.press("End Up Down").text(), end);
}

#[test]
fn a_finished_reign_offers_a_fresh_fair_seed_and_its_code() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::play(&arcade, "resume chaco1:standard:456:0,0,0");
    terminal.press("c");
    let in_base64 = "\x1b]52;c;Y2hhY28xOnN0YW5kYXJkOjQ1NjowLDAsMA==";
    assert!(String::from_utf8_lossy(&terminal.received).contains(in_base64));
    terminal.press("n").shows("decision 1 of 10");
    let dealt: chaco::Game = quit(&mut terminal, "q").parse().unwrap();
    assert!(chaco::is_fair(dealt.seed()) && arcade.files().is_empty());
}

#[test]
fn a_dumb_terminal_gets_the_plain_dialog_and_is_saved() {
    let arcade = Arcade::new();
    let mut command = command(&arcade, CANYON, "nearly");
    command.env("TERM", "dumb");
    let mut terminal = Terminal::start(command, STANDARD);
    for (question, answer) in [("seed:>", "\n"), ("seed:>", "5\n"), ("value:>", "17\n")] {
        terminal.await_output(question);
        terminal.send(answer);
    }
    assert!(terminal.await_exit().success());
    let expected = include_str!("../../vectors/nearly-2.txt").replace(":>5", ":>\nEnter a seed:>5");
    assert_eq!(String::from_utf8_lossy(&terminal.received), expected.replace('\n', "\r\n"));
    assert_eq!(arcade.saved_codes(), ["nearly1:5:17"]);
}

#[test]
fn output_to_a_file_or_to_head_is_plain_and_quiet() {
    let arcade = Arcade::with_version_1_saves();
    let mut shell = command(&arcade, "sh", "-c");
    shell.args(["\"$0\" nearly --seed 5 --start 17 > out; \"$0\" history | head -1", CANYON]);
    let mut terminal = Terminal::start(shell, STANDARD);
    assert!(terminal.await_exit().success());
    let shown = String::from_utf8_lossy(&terminal.received);
    assert!(shown.split_whitespace().eq(["When", "Game", "Seed", "Result", "Code"]), "{shown}");
    let file = std::fs::read_to_string(arcade.home().join("out")).unwrap();
    assert_eq!(file, include_str!("../../vectors/nearly-2.txt"));
}
