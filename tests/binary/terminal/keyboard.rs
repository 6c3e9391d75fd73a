//! Bytes as terminals really send them.

use std::thread;
use std::time::Duration;

use super::pty::{STANDARD, Size, Terminal, command};
use crate::arcade::{Arcade, CANYON, CHACO, reign_after};

#[test]
fn esc_and_enter_in_one_read_do_not_play_the_year() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::reign(&arcade);
    terminal.send("ayy").await_text("everyone is fed");
    // Esc leaves for the menu, and Enter there is Continue.
    assert_eq!(terminal.quit("\x1b\rq"), reign_after(0));
}

#[test]
fn the_keypad_is_made_numeric_and_a_terminal_of_few_colours_gets_none() {
    for (term, has_colours) in [
        ("linux", false),
        ("vt220", false),
        ("xterm-mono", false),
        ("ansi", false),
        ("vte-256color", true),
    ] {
        let arcade = Arcade::new();
        let mut command = command(&arcade, CANYON, "");
        command.env("TERM", term);
        let mut terminal = Terminal::start(command, STANDARD);
        let sent = terminal.await_text("F1 help").transcript();
        assert!(sent.contains("\x1b>"));
        assert_eq!(sent.contains("38;5;"), has_colours, "{term}");
    }
}

#[test]
fn an_arrow_after_esc_is_never_the_letter_a() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::play(&arcade, "nearly --seed 456 --start 35");
    terminal.send("?").await_text("Roll the die once");
    assert_eq!(terminal.quit("\x1b\x1b[A q"), "nearly1:456:35:1");
}

#[test]
fn keys_work_again_after_a_paste_that_never_ends() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::reign(&arcade);
    terminal.send("7\x1b[200~12").await_text("- 140 land");
    assert_eq!(terminal.quit("\x03"), reign_after(0));
}

#[test]
fn an_unknown_key_does_not_hide_a_resize() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::reign(&arcade);
    terminal.send("\x1b[E").resize(Size::new(40, 10)).await_text("40×10");
}

#[test]
fn ctrl_h_line_feeds_releases_and_pastes_are_read() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::reign(&arcade);
    // A press and a release of 5, as the kitty keyboard protocol spells them.
    let keys = "12\x08\n\n\x1b[200~2000\x1b[201~\n\x1b[53;1:1u\x1b[53;1:3u\nq";
    assert_eq!(terminal.quit(keys), "chaco1:standard:8:1,2000,5");
}

#[test]
fn a_paste_that_arrives_as_keys_keeps_its_lines() {
    for (pasted, opens) in [
        ("chaco1:standard:8:-46,2000,9\r\n54:-40,20\r20,914\r", "it is not finished"),
        ("Chaco Canyon, seed 8\r1004 revered\rcanyon chaco --seed 8\r\n", "Esc menu"),
    ] {
        let arcade = Arcade::new();
        let mut terminal = Terminal::play(&arcade, "");
        terminal.send("\x1b[F\x1b[A\r").await_text("type or paste");
        terminal.send(pasted).await_text(opens);
    }
}

#[test]
fn a_burst_of_keys_is_read_to_its_end_and_drawn_seldom() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::reign(&arcade);
    assert_eq!(terminal.quit(&("1\x7f".repeat(700) + "ayy\rq")), reign_after(1));
    assert!(terminal.frames() < 100, "{}", terminal.frames());
}

#[test]
fn copying_sends_the_code_and_ctrl_l_the_whole_screen() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::play(&arcade, "resume chaco1:standard:456:0,0,0");
    terminal.send("c").await_output("\x1b]52;c;Y2hhY28xOnN0YW5kYXJkOjQ1NjowLDAsMA==");
    terminal.await_text("Copied").send("\x0c").await_output("Chaco Canyon");
}

#[test]
fn once_a_motion_is_over_the_game_is_silent() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::reign(&arcade);
    // Any key ends the animation.
    terminal.send("ayy\r").await_text("population is now 101").send("7").await_text("- 175 land");
    let frames = terminal.frames();
    // The pause can only let a wrong timer show itself: no result depends on its length.
    thread::sleep(Duration::from_millis(400));
    terminal.quit("q");
    // The year may be evaluated next, which draws a frame of its own.
    assert!(terminal.frames() <= frames + 1, "{frames} and then {}", terminal.frames());
}

/// ratatui asks where the cursor is when it clears the screen, and the answer would arrive as keys.
#[test]
fn redrawing_does_not_ask_the_terminal_for_the_cursor() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::reign(&arcade);
    terminal.send("\x0c").await_output("Chaco Canyon");
    terminal.resize(Size::new(40, 10)).await_text("40×10");
    assert!(!terminal.transcript().contains("\x1b[6n"));
}

#[test]
fn a_code_is_wrapped_by_the_terminal_itself_and_so_is_selected_as_one_line() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::play(&arcade, &format!("resume {CHACO}"));
    terminal.send("c").await_text("Copied");
    // The emulator joins the rows that it has wrapped, as a selection does.
    assert!(terminal.screen().contents().lines().any(|line| line.trim_end() == CHACO));
    // The next screen is drawn twice, because the terminal is cleared to undo the wrapping.
    terminal.send("\r").await_text("revered").await_text("revered");
    assert!((0..24).all(|row| !terminal.screen().row_wrapped(row)));
}

#[test]
fn after_a_catch_up_the_rest_of_a_burst_is_dropped() {
    let arcade = Arcade::new();
    let [mut first, mut second] = [(); 2].map(|()| Terminal::play(&arcade, "works --seed 8"));
    first.send("\r1\r").await_text("Choose a plan");
    second.send("\r2\r\r1\r\r").await_text("Caught up with your other window");
    assert_eq!(second.quit("q"), "works1:8:canal");
}
