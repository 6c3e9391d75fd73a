//! Terminals and limits that are out of the ordinary.

use super::pty::{STANDARD, Size, Terminal, command, shell};
use crate::arcade::{Arcade, CANYON};

#[test]
fn without_an_alternate_screen_old_output_is_cleared_and_so_is_the_game() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::reign(&arcade);
    terminal.quit("q");
    let without = String::from_utf8_lossy(&terminal.received)
        .replace("\x1b[?1049h", "")
        .replace("\x1b[?1049l", "");
    let (playing, leaving) = without.split_at(without.rfind("\x1b[?2026l").unwrap());
    let mut emulator = STANDARD.emulator();
    emulator.process(format!("{}{playing}", "old output ".repeat(170)).as_bytes());
    assert!(!emulator.screen().contents().contains("output"));
    emulator.process(leaving.as_bytes());
    assert_eq!(emulator.screen().contents().trim(), "Game code: chaco1:standard:8");
}

#[test]
fn a_terminal_with_no_size_gets_plain_mode_and_the_cause() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::start(command(&arcade, CANYON, "nearly"), Size::new(0, 0));
    terminal.await_output("reports no size").await_output("Enter a seed:>");
}

#[test]
fn a_limit_on_file_size_is_only_a_failure_to_save() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::start(
        shell(&arcade, "ulimit -f 0; exec \"$0\" nearly --seed 5 --start 17"),
        STANDARD,
    );
    terminal.await_text("Turn 0").send("a").await_text("not being saved");
    let printed = terminal.send("q").await_text("Quit now?").quit("y");
    let line = printed.lines().last().unwrap();
    assert!(arcade.run("import", line).out.starts_with("1 new"), "{printed}");
    assert_eq!(arcade.history()[0]["retry"], false);
}

#[test]
fn ascii_and_no_motion_can_be_set_in_the_environment() {
    let arcade = Arcade::new();
    let mut command = command(&arcade, CANYON, "works --seed 8");
    command.env("CANYON_ASCII", "1");
    command.env("CANYON_NO_MOTION", "1");
    let mut terminal = Terminal::start(command, STANDARD);
    terminal.await_text("Enter begin").send("\r1\rayy\r").await_text("Canals added");
    terminal.quit("q");
    assert!(terminal.received.is_ascii() && terminal.frames() < 10);
}

#[test]
fn output_to_a_file_or_to_head_is_the_bare_dialog() {
    let arcade = Arcade::with_saves("version-1");
    let script = "\"$0\" nearly --seed 5 --start 17 > out 2> asides; \"$0\" history | head -1";
    let mut terminal = Terminal::start(shell(&arcade, script), STANDARD);
    assert!(terminal.await_exit().success());
    let shown = String::from_utf8_lossy(&terminal.received);
    assert!(shown.split_whitespace().eq(["When", "Game", "Seed", "Result", "Code"]), "{shown}");
    let file = std::fs::read_to_string(arcade.home().join("out")).unwrap();
    assert_eq!(file, include_str!("../../vectors/nearly-2.txt"));
}
