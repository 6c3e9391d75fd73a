//! Takes the terminal over, and gives it back on every way out.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::time::Duration;
use std::{panic, process};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{
    BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, event, execute, queue};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;
use ratatui::{Frame, Terminal};

const PANIC_STATUS: i32 = 101;

pub struct FullScreen {
    /// Its `drop` prints if it cannot show the cursor, and printing to a closed terminal aborts.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // Otherwise a panic in the input thread would leave the loop waiting for ever.
            process::exit(PANIC_STATUS);
        }));
        let backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
        let screen = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?) };
        set_up()?;
        // crossterm listens for resizes from its first use, which must precede the first frame.
        event::poll(Duration::ZERO)?;
        Ok(screen)
    }

    /// Draws a frame, which terminals that can will show all at once, and returns its size.
    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<Size> {
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        let size = self.terminal.draw(render)?.area.as_size();
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)?;
        Ok(size)
    }

    /// `Terminal::clear` would ask where the cursor is, and fail where nothing answers.
    pub fn clear(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(self.terminal.backend_mut(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Gives the terminal back for as long as `meanwhile` takes.
    pub fn step_aside(&mut self, meanwhile: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        restore();
        meanwhile()?;
        set_up()?;
        self.clear()
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

fn set_up() -> io::Result<()> {
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableBracketedPaste)
}

/// Errors are ignored: they mean that the terminal is gone, and then there is nobody to tell.
fn restore() {
    let _ = execute!(io::stdout(), DisableBracketedPaste, LeaveAlternateScreen, cursor::Show);
    let _ = disable_raw_mode();
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// No input makes the real binary panic, so this test runs itself in a terminal and does.
    #[test]
    fn a_panic_is_reported_after_the_terminal_is_restored() {
        const IS_CHILD: &str = "CANYON_TEST_PANIC";
        if std::env::var_os(IS_CHILD).is_some() {
            color_eyre::install().unwrap();
            std::mem::forget(FullScreen::enter().unwrap());
            panic!("first line\nsecond line");
        }

        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args([std::thread::current().name().unwrap(), "--exact", "--nocapture"]);
        command.env(IS_CHILD, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();

        let (_, report) = output.split_once("\x1b[?2004l\x1b[?1049l\x1b[?25h").unwrap();
        // Only a terminal that has left raw mode adds the carriage return.
        assert!(report.contains("first line\r\n"), "{output:?}");
        assert_eq!(child.wait().unwrap().exit_code(), PANIC_STATUS as u32);
    }
}
