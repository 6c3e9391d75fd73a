//! One `poll` on the terminal and a pipe that signals write to.
//!
//! crossterm's own reader has no time-out inside a sequence, reads Esc and an arrow as three keys,
//! and sleeps through a resize after a key that it does not know.

use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

// On macOS `poll(2)` fails on terminals, and this one uses `select` there.
use filedescriptor::{POLLIN, poll, pollfd};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use crate::input::Event;
use crate::input::decoder::Decoder;

const ENDING: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

pub struct Input {
    decoder: Decoder,
    signals: SignalDelivery<UnixStream, SignalOnly>,
    /// While set, signals do what they would to any program: there is nothing to restore.
    is_away: Arc<AtomicBool>,
}

impl Input {
    pub fn new() -> io::Result<Self> {
        let is_away = Arc::new(AtomicBool::new(false));
        for signal in ENDING.into_iter().chain([SIGTSTP]) {
            signal_hook::flag::register_conditional_default(signal, Arc::clone(&is_away))?;
        }
        let (read, write) = UnixStream::pair()?;
        let caught = ENDING.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH]);
        let signals = SignalDelivery::with_pipe(read, write, SignalOnly, caught)?;
        Ok(Self { decoder: Decoder::default(), signals, is_away })
    }

    /// All that has happened. Empty if nothing did by the `deadline`.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<Vec<Event>> {
        loop {
            let watched = [io::stdin().as_raw_fd(), self.signals.get_read().as_raw_fd()];
            let mut ready = watched.map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
            let due = deadline.into_iter().chain(self.decoder.deadline()).min();
            match poll(&mut ready, due.map(time_until)) {
                Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
                    if error.kind() == io::ErrorKind::Interrupted =>
                {
                    continue;
                }
                polled => polled.map_err(io::Error::other)?,
            };
            // Signals first, since they may say that the terminal is not ours to read.
            let [has_bytes, has_signals] = ready.map(|ready| ready.revents != 0);
            let events = if has_signals {
                self.caught_signals()
            } else if has_bytes {
                self.read()
            } else {
                self.decoder.expire(Instant::now())
            };
            if !events.is_empty() || deadline.is_some_and(|deadline| deadline <= Instant::now()) {
                return Ok(events);
            }
        }
    }

    /// Stops the whole job, as the terminal would have, and returns when it is continued.
    pub fn suspend(&self) {
        // Where the game is all that its window runs, no shell could ever continue it.
        if getsid(None) != Ok(getpgrp()) {
            let _ = kill_current_process_group(Signal::TSTP);
        }
    }

    /// Taking the terminal from the background waits for `fg`, and `kill` must work meanwhile.
    pub fn until_in_foreground<T>(&mut self, away: impl FnOnce(&Self) -> T) -> T {
        self.is_away.store(true, Ordering::SeqCst);
        let result = away(self);
        self.is_away.store(false, Ordering::SeqCst);
        // The signals that stopped and continued the program are dealt with, and must not do so twice.
        self.signals.pending().for_each(drop);
        result
    }

    fn caught_signals(&mut self) -> Vec<Event> {
        let event = |signal| match signal {
            SIGWINCH => Event::Resize,
            SIGTSTP => Event::Suspend,
            SIGCONT => Event::Resume,
            _ => Event::Stop,
        };
        let events: Vec<_> = self.signals.pending().map(event).collect();
        if events.contains(&Event::Stop) { vec![Event::Stop] } else { events }
    }

    fn read(&mut self) -> Vec<Event> {
        let mut bytes = [0; 4096];
        match rustix::io::read(io::stdin(), &mut bytes) {
            Ok(length @ 1..) => self.decoder.feed(&bytes[..length], Instant::now()),
            Err(Errno::INTR | Errno::AGAIN) => Vec::new(),
            Ok(0) | Err(_) => vec![Event::Stop],
        }
    }
}

/// Rounded up, since `poll` counts whole milliseconds and would spin through the last.
fn time_until(due: Instant) -> Duration {
    let left = due.saturating_duration_since(Instant::now());
    Duration::from_millis(left.as_micros().div_ceil(1000) as u64)
}

pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Under `ulimit -f`, a write then fails like any other and does not kill the program.
pub fn survive_file_size_limits() {
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}
