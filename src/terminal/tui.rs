//! Takes control of the terminal, and restores it however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::{panic, process};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::Print;
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::layout::Size;
use ratatui::{Frame, Terminal, TerminalOptions, Viewport};

use super::input;
use crate::ui::long_line::LongLine;

const PANIC_STATUS: i32 = 101;
/// Another program may have left the keypad in application mode.
const NUMERIC_KEYPAD: &str = "\x1b>";

pub struct Tui {
    /// The terminal is never dropped. Its `drop` prints an error if it cannot show the cursor, and
    /// printing to a closed terminal would abort the program.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Tui {
    pub fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            process::exit(PANIC_STATUS);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        // A full-screen viewport would open the terminal to ask its size before every frame.
        let size = backend.size()?;
        let options = TerminalOptions { viewport: Viewport::Fixed(size.into()) };
        let mut tui =
            Self { terminal: ManuallyDrop::new(Terminal::with_options(backend, options)?) };
        tui.set_up()?;
        Ok(tui)
    }

    pub fn size(&self) -> io::Result<Size> {
        self.terminal.size()
    }

    /// Draws a frame. A terminal that supports synchronized updates shows the frame all at once.
    ///
    /// If `draw` returns a long line, that is printed again, so that the terminal wraps it.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame) -> Option<LongLine>) -> io::Result<()> {
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        let mut long_line = None;
        self.terminal.draw(|frame| long_line = draw(frame))?;
        if let Some(LongLine { row, text }) = &long_line {
            queue!(self.terminal.backend_mut(), cursor::MoveTo(0, *row), Print(text))?;
        }
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)
    }

    /// Clears the screen by resizing to the window's size. `Terminal::clear` would ask where the
    /// cursor is, and would fail on a terminal that does not answer.
    pub fn clear(&mut self) -> io::Result<()> {
        let size = self.size()?;
        self.terminal.resize(size.into())
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        match execute!(self.terminal.backend_mut(), CopyToClipboard::to_clipboard_from(text)) {
            Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(()),
            copied => copied,
        }
    }

    pub fn step_aside(&mut self) {
        restore();
    }

    /// After a suspension the shell has restored its own terminal modes, although crossterm still
    /// believes that raw mode is on.
    pub fn step_back_in(&mut self) -> io::Result<()> {
        terminal::disable_raw_mode()?;
        self.set_up()?;
        self.clear()
    }

    /// This clears the screen, because GNU screen and some others may have no alternate screen to
    /// switch to.
    fn set_up(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        queue!(self.terminal.backend_mut(), EnterAlternateScreen)?;
        // crossterm reads no pastes on Windows, where an older console also refuses the mode.
        if cfg!(unix) {
            queue!(self.terminal.backend_mut(), EnableBracketedPaste, Print(NUMERIC_KEYPAD))?;
        }
        queue!(self.terminal.backend_mut(), Clear(ClearType::All))
    }
}

impl Drop for Tui {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored: they mean that the terminal is gone, and then there is nobody to tell.
fn restore() {
    // From the background, touching the terminal would stop the program until `fg`.
    if !terminal::is_raw_mode_enabled().unwrap_or(true) || input::is_in_background() {
        return;
    }
    let out = &mut io::stdout();
    let _ = queue!(out, cursor::MoveTo(0, 0), Clear(ClearType::All));
    let _ = queue!(out, DisableBracketedPaste);
    let _ = execute!(out, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

#[cfg(all(test, unix))]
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
            std::mem::forget(Tui::enter().unwrap());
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
