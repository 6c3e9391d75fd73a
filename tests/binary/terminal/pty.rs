//! A terminal to play in. Nothing here sleeps: a test reads frames, whose ends the game marks, until
//! it sees what it waits for.

use std::io::{BufRead, BufReader, Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::fs::{Mode, OFlags, open};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

use crate::arcade::{Arcade, CANYON};

const END_OF_FRAME: &str = "\x1b[?2026l";
/// This limit exists only so that a test fails instead of hanging.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    columns: u16,
    rows: u16,
}

pub const STANDARD: Size = Size::new(80, 24);

pub struct Terminal {
    master: Box<dyn MasterPty>,
    output: BufReader<Box<dyn Read + Send>>,
    input: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    emulator: vt100::Parser,
    /// Every byte that the program has sent.
    pub received: Vec<u8>,
    modes_before: String,
    /// Dropping this stops the watchdog.
    watchdog: mpsc::Sender<()>,
}

/// `program` in the arcade's surroundings. `words` are split at spaces.
pub fn command(arcade: &Arcade, program: &str, words: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(words.split_whitespace());
    command.cwd(arcade.home());
    command.env("CANYON_DATA_DIR", arcade.data());
    command.env("TERM", "xterm-256color");
    command.env("TZ", "UTC0");
    command.env_remove("NO_COLOR");
    command
}

/// A script, in which `$0` is the game.
pub fn shell(arcade: &Arcade, script: &str) -> CommandBuilder {
    let mut command = command(arcade, "sh", "-c");
    command.args([script, CANYON]);
    command
}

impl Size {
    pub const fn new(columns: u16, rows: u16) -> Self {
        Self { columns, rows }
    }

    fn for_pty(self) -> PtySize {
        PtySize { cols: self.columns, rows: self.rows, ..PtySize::default() }
    }

    pub fn emulator(self) -> vt100::Parser {
        // The emulator needs room for one wide character, even where the game is told of none.
        let [columns, rows] =
            [self.columns, self.rows].map(|cells| NonZeroU16::new(cells.max(2)).unwrap());
        vt100::Parser::new(rows, columns, 0)
    }
}

impl Terminal {
    /// Starts `canyon` at 80×24, and waits for its first frame.
    pub fn play(arcade: &Arcade, words: &str) -> Self {
        let mut terminal = Self::start(command(arcade, CANYON, words), STANDARD);
        terminal.await_output(END_OF_FRAME);
        terminal
    }

    /// Chaco Canyon on seed 8, at its first report.
    pub fn reign(arcade: &Arcade) -> Self {
        let mut terminal = Self::play(arcade, "chaco --seed 8");
        terminal.send("\r").await_text("O great Chaco Leader");
        terminal
    }

    pub fn start(command: CommandBuilder, size: Size) -> Self {
        let pair = native_pty_system().openpty(size.for_pty()).unwrap();
        let modes_before = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let (watchdog, called_off) = mpsc::channel();
        let pid = pid_of(&*child);
        thread::spawn(move || {
            if called_off.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                let _ = kill_process(pid, Signal::KILL);
            }
        });
        Self {
            output: BufReader::new(pair.master.try_clone_reader().unwrap()),
            input: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            emulator: size.emulator(),
            received: Vec::new(),
            modes_before,
            watchdog,
        }
    }

    /// Reads up to and including `text`.
    #[track_caller]
    pub fn await_output(&mut self, text: &str) -> &mut Self {
        let (start, last_byte) = (self.received.len(), text.as_bytes()[text.len() - 1]);
        while !self.received[start..].ends_with(text.as_bytes()) {
            let read = self.output.read_until(last_byte, &mut self.received);
            let rest = || String::from_utf8_lossy(&self.received[start..]);
            assert!(matches!(read, Ok(1..)), "no {text:?} before the end: {:?}", rest());
        }
        self.emulator.process(&self.received[start..]);
        self
    }

    /// Reads frames until one shows `text`.
    #[track_caller]
    pub fn await_text(&mut self, text: &str) -> &mut Self {
        while !self.await_output(END_OF_FRAME).screen().contents().contains(text) {}
        self
    }

    /// Sends bytes, and waits for nothing.
    pub fn send(&mut self, bytes: &str) -> &mut Self {
        self.input.write_all(bytes.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, size: Size) -> &mut Self {
        // Starting blank shows that the game redraws everything.
        self.emulator = size.emulator();
        self.master.resize(size.for_pty()).unwrap();
        self
    }

    /// Sends the signal to whichever job is in the foreground.
    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.master.process_group_leader().unwrap()).unwrap(), signal)
            .unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn transcript(&self) -> String {
        String::from_utf8_lossy(&self.received).into_owned()
    }

    pub fn frames(&self) -> usize {
        self.transcript().matches(END_OF_FRAME).count()
    }

    /// Sends the `keys` that quit, and returns the last code printed on the ordinary screen.
    #[track_caller]
    pub fn quit(&mut self, keys: &str) -> String {
        assert!(self.send(keys).await_exit().success() && self.is_restored());
        let transcript = self.transcript();
        let ordinary_screen = transcript.rsplit("\x1b[?1049l").next().unwrap();
        ordinary_screen.rsplit_once("Game code: ").map_or("", |(_, code)| code.trim()).to_owned()
    }

    /// Whether a shell would find the terminal as it left it.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        modes(&*self.master) == self.modes_before
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
    }

    /// Reads whatever is left, and waits for the program to end.
    pub fn await_exit(&mut self) -> ExitStatus {
        let start = self.received.len();
        // Linux reports the end of a terminal's output as an error.
        let _ = self.output.read_to_end(&mut self.received);
        self.emulator.process(&self.received[start..]);
        self.child.wait().unwrap()
    }

    /// Closes the window, and waits for the program to end.
    pub fn close(self) -> ExitStatus {
        disable_end_of_file_key(&*self.master);
        let Self { master, output, input, mut child, watchdog: _watchdog, .. } = self;
        drop((master, output, input));
        child.wait().unwrap()
    }
}

/// Otherwise portable-pty would type Enter and that key as it closes the terminal.
fn disable_end_of_file_key(master: &dyn MasterPty) {
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let device = open(master.tty_name().unwrap(), flags, Mode::empty()).unwrap();
    let mut modes = tcgetattr(&device).unwrap();
    modes.special_codes[SpecialCodeIndex::VEOF] = 0;
    tcsetattr(device, OptionalActions::Now, &modes).unwrap();
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap())
}

fn pid_of(child: &dyn Child) -> Pid {
    Pid::from_raw(child.process_id().unwrap().cast_signed()).unwrap()
}
