//! A program in a pseudo-terminal, with the time at which each piece of its output arrived.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
const PATIENCE: Duration = Duration::from_secs(20);

struct Piece {
    arrived: Instant,
    bytes: Vec<u8>,
}

/// The output that arrived before the next silence.
pub struct Response {
    cause: Instant,
    pieces: Vec<Piece>,
}

pub struct Running {
    child: Box<dyn Child + Send + Sync>,
    input: Box<dyn Write + Send>,
    output: Receiver<Piece>,
    /// When the program was started, or the last key was sent.
    cause: Instant,
    _master: Box<dyn MasterPty>,
}

impl Running {
    /// Starts the program in a terminal of 80×24.
    pub fn start(command: CommandBuilder) -> Self {
        Self::start_at(command, PtySize::default())
    }

    pub fn start_at(mut command: CommandBuilder, size: PtySize) -> Self {
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        let pair = native_pty_system().openpty(size).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ =
                    sender.send(Piece { arrived: Instant::now(), bytes: buffer[..length].into() });
            }
        });
        let input = pair.master.take_writer().unwrap();
        let cause = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        Self { child, input, output, cause, _master: pair.master }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.cause = Instant::now();
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn response(&self, silence: Duration) -> Response {
        let mut pieces = vec![self.output.recv_timeout(PATIENCE).expect("no response")];
        pieces.extend(std::iter::from_fn(|| self.output.recv_timeout(silence).ok()));
        Response { cause: self.cause, pieces }
    }

    pub fn unread_bytes(&self) -> usize {
        self.output.try_iter().map(|piece| piece.bytes.len()).sum()
    }

    pub fn resident_kib(&self) -> u64 {
        status_field(&format!("/proc/{}", self.child.process_id().unwrap()), "VmRSS:")
    }

    pub fn processor_time(&self) -> Duration {
        let figures =
            fs::read_to_string(format!("/proc/{}/schedstat", self.child.process_id().unwrap()));
        Duration::from_nanos(figures.unwrap().split(' ').next().unwrap().parse().unwrap())
    }

    /// How often any of the program's threads has gone to sleep or been preempted.
    pub fn context_switches(&self) -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.process_id().unwrap()));
        let of_thread = |thread: fs::DirEntry| {
            let field = |name| status_field(&thread.path().to_string_lossy(), name);
            field("voluntary_ctxt_switches:") + field("nonvoluntary_ctxt_switches:")
        };
        threads.unwrap().map(|thread| of_thread(thread.unwrap())).sum()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Response {
    pub fn first_byte(&self) -> Duration {
        self.pieces[0].arrived - self.cause
    }

    pub fn last_byte(&self) -> Duration {
        self.pieces[self.pieces.len() - 1].arrived - self.cause
    }

    /// Canyon marks the end of each frame.
    pub fn first_frame(&self) -> Duration {
        let mut so_far = Vec::<u8>::new();
        let completes_it = |piece: &&Piece| {
            so_far.extend(&piece.bytes);
            so_far.windows(END_OF_FRAME.len()).any(|window| window == END_OF_FRAME)
        };
        self.pieces.iter().find(completes_it).unwrap().arrived - self.cause
    }

    pub fn frames(&self) -> u32 {
        self.bytes().windows(END_OF_FRAME.len()).filter(|&window| window == END_OF_FRAME).count()
            as u32
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.pieces.iter().flat_map(|piece| piece.bytes.clone()).collect()
    }
}

fn status_field(process: &str, name: &str) -> u64 {
    let status = fs::read_to_string(format!("{process}/status")).unwrap();
    let value = status.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    value.split_whitespace().next().unwrap().parse().unwrap()
}
