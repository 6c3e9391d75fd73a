//! Input on Unix. One `poll` watches both the terminal and a pipe that the signal handlers write
//! to.
//!
//! crossterm's own reader is not used, for three reasons. It has no time-out inside a sequence. It
//! reads Esc followed by an arrow as three keys. And after an unknown key it misses a resize.

use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

// On macOS, `poll(2)` fails on terminals. This crate's `poll` uses `select` there instead.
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
    /// While this is set, signals have their default effect, because the terminal does not need
    /// restoring.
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

    /// Waits for events. The list is empty if there were none by the `deadline`.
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
            // Signals are handled first, because they may mean that the terminal can no longer be
            // read.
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
        // If the game is the only program in its window, it is not suspended, because no shell
        // could continue it.
        if getsid(None) != Ok(getpgrp()) {
            let _ = kill_current_process_group(Signal::TSTP);
        }
    }

    /// Runs `away` with the default handling of signals. A program in the background blocks until
    /// `fg` when it takes the terminal, and `kill` must still work while it waits.
    pub fn until_in_foreground<T>(&mut self, away: impl FnOnce(&Self) -> T) -> T {
        self.is_away.store(true, Ordering::SeqCst);
        let result = away(self);
        self.is_away.store(false, Ordering::SeqCst);
        // The signals that stopped and continued the program have had their effect, so they are
        // discarded.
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

/// The time is rounded up, because `poll` counts whole milliseconds and would otherwise spin
/// through the last one.
fn time_until(due: Instant) -> Duration {
    let left = due.saturating_duration_since(Instant::now());
    Duration::from_millis(left.as_micros().div_ceil(1000) as u64)
}

pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Ignores `SIGXFSZ`, so that under `ulimit -f` a write fails with an ordinary error instead of
/// killing the program.
pub fn survive_file_size_limits() {
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}
