//! Other keyboards, and pasting.

use super::rig::{CHACO, Rig, TO_CODE_ENTRY, after};
use crate::arcade::Launch;

#[test]
fn f1_the_arrows_and_enter_reach_the_commands() {
    let mut rig = Rig::playing("chaco1:standard:8");
    rig.press("F1 Enter").lacks("Help");
    rig.press("F1 Down Down Down Down Down Enter")
        .shows("Show the advice")
        .press("н")
        .shows("▸ No");
    rig.press("Left Enter Left Enter Enter");
    assert_eq!(rig.home.codes(), [after(CHACO, 1)]);
}

#[test]
fn digits_from_an_input_method_are_digits_and_a_letter_is_marked_at_once() {
    let mut rig = Rig::playing("chaco1:standard:8");
    assert_eq!(rig.press("Tab ４６ Tab").paste("２，０００").fields(), ["", "46", "2,000", ""]);
    rig.press("н").shows("2,000н ✗");
    Rig::playing("works1:8").press("２").shows("┏ 2 Granary");
    Rig::new(Launch::Menu).press("Enter -4").lacks("✗").press("x").shows("✗");
}

#[test]
fn the_cursor_follows_wide_characters() {
    let mut rig = Rig::new(Launch::Menu);
    let start = rig.press(TO_CODE_ENTRY).cursor_column();
    assert_eq!(rig.press("@cé界").cursor_column(), start + 5);
    assert_eq!(rig.press("Left").cursor_column(), start + 3);
    assert_eq!(rig.press("Backspace").shows("@c界").cursor_column(), start + 2);
    assert_eq!(rig.press("Home").cursor_column(), start);
}

#[test]
fn a_paste_is_entered_whole_or_not_at_all_and_never_acts_as_keys() {
    let mut rig = Rig::playing("chaco1:standard:8");
    let form = rig.paste(" 12\r\n").shows("┏ Buy").text();
    assert_eq!(rig.fields(), ["12", "", "", ""]);
    for (text, cause) in [
        ("12\rq", "line break"),
        ("\x1b]0;title\x07", "a control"),
        ("\u{9b}2J", "a control"),
        (&"9".repeat(5000), "4096"),
    ] {
        rig.paste(text).shows("Not entered").shows(cause);
        assert_eq!(rig.press("Enter").text(), form);
    }
    assert_eq!(rig.press("Tab m").paste(" \r\n").fields(), ["12", "0", "", ""]);
    Rig::playing("nearly1:456:35:0").paste("a \rq").shows("Turn 0").shows("no field here");
}

#[test]
fn a_pasted_code_keeps_the_line_breaks_that_say_where_it_ends() {
    let mut rig = Rig::new(Launch::Menu);
    rig.press(TO_CODE_ENTRY)
        .paste(&format!("> {}\r\n> {}\r\n", &CHACO[..70], &CHACO[70..]))
        .shows("1004 revered");
    rig.press("Ctrl-P").shows("move 0 of 10").press("Esc Ctrl-U");
    rig.paste("CHACO1:standard:8:-46,2000,95\r\r4 more to go").press("Enter End Enter");
    assert_eq!(rig.close(), ["chaco1:standard:8:-46,2000,95"]);
}

#[test]
fn the_rules_change_only_while_their_control_has_the_focus() {
    let mut rig = Rig::new(Launch::Menu);
    rig.press("Down Enter 8");
    for key in ["Up", "Down", "Left", "Right", "Tab", "Up", "Down", "Shift-Tab"] {
        rig.press(key).shows("● standard");
    }
    rig.shows("┏ Seed").press("Tab").shows("┏ Rules").press("9 Right").shows("● original");
    rig.press("Enter");
    assert_eq!(rig.close(), ["chaco1:original:8"]);
}
