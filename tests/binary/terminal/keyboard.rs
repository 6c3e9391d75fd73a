//! Other keyboards, and pasting.

use super::games::{fields, first_year, quit};
use super::pty::Terminal;
use crate::arcade::{Arcade, REIGN, reign_after};

const TO_CODE_ENTRY: &str = "End Up Enter";

fn cursor_column(terminal: &Terminal) -> u16 {
    assert!(!terminal.screen().hide_cursor());
    terminal.screen().cursor_position().1
}

#[test]
fn ctrl_h_is_backspace_and_a_line_feed_is_enter() {
    let arcade = Arcade::new();
    let mut terminal = first_year(&arcade);
    assert_eq!(fields(terminal.press("12").event("\x08"))[0], "1");
    terminal.event("\n").event("\n").press("2000").event("\n").event("\n");
    assert_eq!(arcade.saved_codes(), ["chaco1:standard:8:1,2000,0"]);
}

#[test]
fn a_press_and_a_release_type_one_digit() {
    let arcade = Arcade::new();
    let mut terminal = first_year(&arcade);
    // As the kitty keyboard protocol spells them, and then a 7 to show that both were read.
    terminal.event("\x1b[53;1:1u").event("\x1b[53;1:3u7");
    assert_eq!(fields(&terminal)[0], "57");
}

#[test]
fn altgr_and_wide_characters_are_text_with_the_cursor_after_them() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::play(&arcade, "");
    let start = cursor_column(terminal.press(TO_CODE_ENTRY));
    // `@` and `c` with Ctrl+Alt, which is neither a command nor Ctrl-C.
    terminal.event("\x1b[64;7u").event("\x1b[99;7u").press("é界").shows("@cé界");
    assert_eq!(cursor_column(&terminal), start + 5);
    assert_eq!(cursor_column(terminal.press("Left")), start + 3);
    assert_eq!(cursor_column(terminal.press("Backspace").shows("@c界")), start + 2);
    assert_eq!(cursor_column(terminal.press("Home")), start);
    let end = cursor_column(terminal.press("End").press(&"界".repeat(60)));
    assert!(
        terminal.screen().cell(terminal.screen().cursor_position().0, end - 2).unwrap().is_wide()
    );
}

#[test]
fn a_pasted_number_is_entered_and_not_submitted() {
    let arcade = Arcade::new();
    let mut terminal = first_year(&arcade);
    assert_eq!(fields(terminal.paste(" 12\r\n").shows("┏ Buy acres")), ["12", "", "", ""]);
}

#[test]
fn a_bad_paste_is_refused_whole_and_neither_submits_nor_quits() {
    let arcade = Arcade::new();
    let mut terminal = first_year(&arcade);
    let form = terminal.press("7").text();
    for (text, cause) in [
        ("12\rq", "line break"),
        ("\x1b]0;title\x07\x1b[31m5", "a control"),
        ("\u{9b}2J", "a control"),
        (&"9".repeat(1 << 20), "4,096"),
    ] {
        terminal.paste(text).shows("Not entered").shows(cause);
        assert_eq!(terminal.press("Enter").text(), form);
    }
    assert!(!String::from_utf8_lossy(&terminal.received).contains("title"));
}

#[test]
fn a_paste_never_acts_as_keys() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::play(&arcade, "nearly --seed 456 --start 35");
    terminal.paste("a \rq").shows("Turn 0").shows("no field here");
    terminal.press("?").paste("\rq").shows("Roll once");
}

#[test]
fn a_wrapped_code_works_and_a_megabyte_does_not() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::play(&arcade, "");
    terminal.press(TO_CODE_ENTRY).paste(&" ".repeat(1 << 20)).shows("4,096").press("Enter");
    terminal.paste("\x1b[2J").shows("a control").press("Enter");
    terminal.paste(&format!("`{}\r\n  {}`\r", &REIGN[..70], &REIGN[70..])).shows("1004 revered");
    terminal.press("Enter").shows("replay 0 of 10").press("Esc Ctrl-U");
    terminal.paste(&reign_after(2).to_uppercase()).press("Ctrl-P").shows("replay 0 of 2");
    terminal.press("Esc Enter").shows("decision 3 of 10");
    assert_eq!(quit(&mut terminal, "\x03"), reign_after(2));
}

#[test]
fn a_burst_of_keys_is_read_to_its_end() {
    let arcade = Arcade::new();
    let mut terminal = first_year(&arcade);
    assert_eq!(quit(&mut terminal, &("1\x7f".repeat(700) + "ay\rq")), reign_after(1));
}

#[test]
fn ctrl_l_sends_the_whole_screen_again() {
    let arcade = Arcade::new();
    let mut terminal = first_year(&arcade);
    let (screen, sent) = (terminal.text(), terminal.received.len());
    assert_eq!(terminal.press("Ctrl-L").text(), screen);
    assert!(String::from_utf8_lossy(&terminal.received[sent..]).contains("Reports"));
}
