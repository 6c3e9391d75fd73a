//! However the game ends or pauses, the terminal and the game are both safe.

use rustix::process::Signal;

use super::games::{first_year, quit};
use super::pty::{STANDARD, Terminal, command};
use crate::arcade::{Arcade, CANYON, reign_after};

fn in_mid_reign(arcade: &Arcade) -> Terminal {
    let mut terminal = first_year(arcade);
    terminal.press("a y Enter a y");
    assert!(!terminal.is_restored());
    terminal
}

#[test]
fn q_and_ctrl_c_restore_the_terminal_and_print_the_code() {
    for keys in ["q", "\x03"] {
        let arcade = Arcade::new();
        assert_eq!(quit(&mut in_mid_reign(&arcade), keys), reign_after(1));
        assert_eq!(arcade.saved_codes(), [reign_after(1)]);
        assert_eq!(quit(&mut Terminal::play(&arcade, "chaco --seed 8"), keys), reign_after(0));
        assert_eq!(quit(&mut Terminal::play(&Arcade::new(), ""), keys), "");
    }
}

#[test]
fn signals_restore_the_terminal_and_leave_the_game_saved() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
        let arcade = Arcade::new();
        let mut terminal = in_mid_reign(&arcade);
        terminal.signal(signal);
        assert_eq!(quit(&mut terminal, ""), reign_after(1), "{signal:?}");
        assert_eq!(arcade.saved_codes(), [reign_after(1)]);
    }
}

#[test]
fn kill_9_cannot_restore_the_terminal_but_loses_nothing() {
    let arcade = Arcade::new();
    let mut terminal = in_mid_reign(&arcade);
    terminal.signal(Signal::KILL);
    assert!(terminal.await_exit().signal().is_some() && !terminal.is_restored());
    assert_eq!(arcade.saved_codes(), [reign_after(1)]);
}

#[test]
fn closing_the_terminal_ends_the_process_with_or_without_sighup() {
    for sends_sighup in [true, false] {
        let arcade = Arcade::new();
        let mut command = command(&arcade, CANYON, "chaco --seed 8");
        command.set_controlling_tty(sends_sighup);
        let mut terminal = Terminal::start(command, STANDARD).await_frame();
        terminal.press("Enter a y Enter a y");
        // A spinning process would be killed by the watchdog, and a panic has a status of its own.
        let status = terminal.close();
        assert!(status.signal().is_none() && status.exit_code() <= 1, "{status:?}");
        assert_eq!(arcade.saved_codes(), [reign_after(1)]);
    }
}

#[test]
fn ctrl_z_gives_a_usable_shell_and_fg_the_same_screen() {
    let arcade = Arcade::new();
    let mut shell = command(&arcade, "sh", "-i");
    shell.env("PS1", "ready> ");
    shell.env("CANYON", CANYON);
    let mut terminal = Terminal::start(shell, STANDARD);
    terminal.await_output("ready> ");
    terminal.send("\"$CANYON\" chaco --seed 8\n");
    let mut terminal = terminal.await_frame();
    let screen = terminal.press("Enter a y Enter 12").text();

    terminal.send("\x1a");
    terminal.await_output("ready> ");
    terminal.send("stty -a | grep -c -e -icanon; echo $((6 * 7))\r");
    terminal.await_output("0\r\n42\r\n");
    let modes = terminal.screen();
    assert!(!modes.alternate_screen() && !modes.hide_cursor() && !modes.bracketed_paste());

    assert_eq!(terminal.event("fg\n").text(), screen);
    assert!(terminal.screen().alternate_screen() && terminal.screen().bracketed_paste());
    terminal.press("3").shows("123");
}
