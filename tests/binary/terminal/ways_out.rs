//! However the game ends or pauses, the terminal and the game are both safe.

use rustix::process::Signal;

use super::pty::{STANDARD, Terminal, command};
use crate::arcade::{Arcade, CANYON, reign_after};

fn in_mid_reign(arcade: &Arcade) -> Terminal {
    let mut terminal = Terminal::reign(arcade);
    terminal.send("ayy\ray").await_text("1828 seed");
    assert!(!terminal.is_restored());
    terminal
}

/// In a shell with job control, with 12 typed into the form.
fn in_a_shell(arcade: &Arcade) -> Terminal {
    let mut shell = command(arcade, "bash", "--norc --noediting -i");
    shell.env("PS1", "ready> ");
    shell.env("CANYON", CANYON);
    let mut terminal = Terminal::start(shell, STANDARD);
    terminal
        .await_output("ready> ")
        .send("\"$CANYON\" chaco --seed 8\n")
        .await_text("Congratulations");
    terminal.send("\r12").await_text("- 240 land");
    terminal
}

#[test]
fn q_and_ctrl_c_restore_the_terminal_and_print_the_code() {
    for keys in ["q", "\x03"] {
        let arcade = Arcade::new();
        assert_eq!(in_mid_reign(&arcade).quit(keys), reign_after(1));
        assert_eq!(arcade.saved_codes(), [reign_after(1)]);
        assert_eq!(Terminal::reign(&arcade).quit(keys), reign_after(0));
        assert_eq!(Terminal::play(&Arcade::new(), "").quit(keys), "");
    }
}

#[test]
fn signals_restore_the_terminal_and_leave_the_game_saved() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
        let arcade = Arcade::new();
        assert_eq!(in_mid_reign(&arcade).signal(signal).quit(""), reign_after(1), "{signal:?}");
        assert_eq!(arcade.saved_codes(), [reign_after(1)]);
    }
}

#[test]
fn kill_9_cannot_restore_the_terminal_but_loses_nothing() {
    let arcade = Arcade::new();
    let mut terminal = in_mid_reign(&arcade);
    assert!(
        terminal.signal(Signal::KILL).await_exit().signal().is_some() && !terminal.is_restored()
    );
    assert_eq!(arcade.saved_codes(), [reign_after(1)]);
}

#[test]
fn closing_the_terminal_ends_the_process_with_or_without_sighup() {
    for sends_sighup in [true, false] {
        let arcade = Arcade::new();
        let mut command = command(&arcade, CANYON, "chaco --seed 8");
        command.set_controlling_tty(sends_sighup);
        let mut terminal = Terminal::start(command, STANDARD);
        terminal.await_text("Congratulations").send("\rayy\ray").await_text("1828 seed");
        // A spinning process would be killed by the watchdog, and a panic has a status of its own.
        let status = terminal.close();
        assert!(status.signal().is_none() && status.exit_code() <= 1, "{status:?}");
        assert_eq!(arcade.saved_codes(), [reign_after(1)]);
    }
}

#[test]
fn however_it_was_stopped_fg_brings_back_the_screen_and_its_keys() {
    for signal in [None, Some(Signal::TSTP), Some(Signal::STOP)] {
        let arcade = Arcade::new();
        let mut terminal = in_a_shell(&arcade);
        match signal {
            None => terminal.send("\x1a"),
            Some(signal) => terminal.signal(signal),
        };
        terminal.await_output("ready> ").send("stty -a | grep -c -e -icanon; echo $((6 * 7))\n");
        terminal.await_output("0\r\n42\r\n");
        // Nothing can be done before SIGSTOP.
        assert_eq!(terminal.screen().alternate_screen(), signal == Some(Signal::STOP));
        terminal
            .send("fg\n")
            .await_output("\x1b[?2004h")
            .await_text("- 240 land")
            .send("3")
            .await_text("- 2460 land");
    }
}

#[test]
fn a_job_that_was_sent_to_the_background_can_be_killed() {
    for signal in [Signal::TSTP, Signal::STOP] {
        let arcade = Arcade::new();
        let mut terminal = in_a_shell(&arcade);
        terminal.signal(signal).await_output("ready> ");
        terminal.send("bg; wait %1; kill %1; while kill -0 %1 2>/dev/null; do sleep 0.01; done; echo $((6 * 7))\n");
        terminal.await_output("42\r\n");
    }
}

#[test]
fn ctrl_z_does_not_freeze_a_window_that_has_no_shell() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::reign(&arcade);
    terminal.send("\x1a").await_output("\x1b[?1049h").send("7").await_text("- 140 land");
}
