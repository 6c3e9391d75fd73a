//! A terminal to play in. Nothing here sleeps: the game answers each event with one frame, and
//! marks the frame's end.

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
/// Only so that a test which would hang fails instead.
const PATIENCE: Duration = Duration::from_secs(180);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub columns: u16,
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
    /// Dropping this calls the watchdog off.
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

impl Size {
    pub const fn new(columns: u16, rows: u16) -> Self {
        Self { columns, rows }
    }

    fn for_pty(self) -> PtySize {
        PtySize { cols: self.columns, rows: self.rows, ..PtySize::default() }
    }

    fn emulator(self) -> vt100::Parser {
        // The emulator needs room for one wide character, even where the game is told of none.
        let [columns, rows] =
            [self.columns, self.rows].map(|cells| NonZeroU16::new(cells.max(2)).unwrap());
        vt100::Parser::new(rows, columns, 0)
    }
}

impl Terminal {
    /// Starts `canyon` at 80×24, and waits for its first frame.
    pub fn play(arcade: &Arcade, words: &str) -> Self {
        Self::start(command(arcade, CANYON, words), STANDARD).await_frame()
    }

    pub fn start(command: CommandBuilder, size: Size) -> Self {
        let pair = native_pty_system().openpty(size.for_pty()).unwrap();
        disable_end_of_file_key(&*pair.master);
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
    pub fn await_output(&mut self, text: &str) {
        let (start, last_byte) = (self.received.len(), text.as_bytes()[text.len() - 1]);
        while !self.received[start..].ends_with(text.as_bytes()) {
            let read = self.output.read_until(last_byte, &mut self.received);
            let rest = || String::from_utf8_lossy(&self.received[start..]);
            assert!(matches!(read, Ok(1..)), "no {text:?} before the end: {:?}", rest());
        }
        self.emulator.process(&self.received[start..]);
    }

    #[track_caller]
    pub fn await_frame(mut self) -> Self {
        self.await_output(END_OF_FRAME);
        self
    }

    /// Sends bytes, and waits for nothing.
    pub fn send(&mut self, bytes: &str) {
        self.input.write_all(bytes.as_bytes()).unwrap();
    }

    /// Sends bytes that make one event, and waits for its frame.
    #[track_caller]
    pub fn event(&mut self, bytes: &str) -> &mut Self {
        self.send(bytes);
        self.await_output(END_OF_FRAME);
        self
    }

    /// Each word is a key's name, or else is typed letter by letter.
    #[track_caller]
    pub fn press(&mut self, words: &str) -> &mut Self {
        for key in words.split_whitespace().flat_map(keys) {
            self.event(&key);
        }
        self
    }

    #[track_caller]
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.event(&format!("\x1b[200~{text}\x1b[201~"))
    }

    pub fn resize(&mut self, size: Size) -> &mut Self {
        if self.master.get_size().unwrap() != size.for_pty() {
            // Starting blank shows that the game redraws everything.
            let modes = self.screen().input_mode_formatted();
            self.emulator = size.emulator();
            self.emulator.process(format!("\x1b[?1049h{modes}").as_bytes());
            self.master.resize(size.for_pty()).unwrap();
            self.await_output(END_OF_FRAME);
        }
        self
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(pid_of(&*self.child), signal).unwrap();
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1.get());
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} in:\n{}", self.text());
        self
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

/// The bytes of a named key, or of each letter of any other word.
pub fn keys(word: &str) -> Vec<String> {
    let named = match word {
        "Enter" => "\r",
        "Esc" => "\x1b",
        "Space" => " ",
        "Tab" => "\t",
        "Shift-Tab" => "\x1b[Z",
        "Backspace" => "\x7f",
        "Delete" => "\x1b[3~",
        "Up" => "\x1b[A",
        "Down" => "\x1b[B",
        "Right" => "\x1b[C",
        "Left" => "\x1b[D",
        "PgUp" => "\x1b[5~",
        "PgDn" => "\x1b[6~",
        "Home" => "\x1b[H",
        "End" => "\x1b[F",
        "F1" => "\x1bOP",
        "Ctrl-L" => "\x0c",
        "Ctrl-P" => "\x10",
        "Ctrl-U" => "\x15",
        _ => return word.chars().map(String::from).collect(),
    };
    vec![named.to_owned()]
}
