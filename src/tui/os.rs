//! All that differs between platforms: signals, a closed window, and Ctrl-Z.

#[cfg(not(unix))]
pub use other::Signals;
#[cfg(unix)]
pub use unix::Signals;

#[cfg(unix)]
mod unix {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Signal, kill_current_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    use crate::tui::events::Event;

    const STOP_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

    /// Signals that are held back until they can be forwarded.
    pub struct Signals {
        caught: signal_hook::iterator::Signals,
        job: Job,
    }

    /// This process, as the shell's job control sees it.
    pub struct Job {
        is_suspended: Arc<AtomicBool>,
    }

    impl Signals {
        pub fn catch() -> io::Result<Self> {
            // A suspended game has nothing to restore, and could not take the terminal back to try.
            let is_suspended = Arc::new(AtomicBool::new(false));
            for signal in STOP_SIGNALS {
                signal_hook::flag::register_conditional_default(signal, is_suspended.clone())?;
            }
            let caught = signal_hook::iterator::Signals::new(STOP_SIGNALS)?;
            Ok(Self { caught, job: Job { is_suspended } })
        }

        /// Sends [`Event::Stop`] on a signal, or when the terminal closes without one.
        pub fn forward_to(self, events: Sender<Event>) -> Job {
            let (Self { mut caught, job }, on_signal) = (self, events.clone());
            thread::spawn(move || caught.forever().try_for_each(|_| on_signal.send(Event::Stop)));
            thread::spawn(move || wait_for_hang_up().then(|| events.send(Event::Stop)));
            job
        }
    }

    impl Job {
        /// Stops the whole job, as the terminal would have, and returns after `fg`.
        pub fn suspend(&self) -> io::Result<()> {
            self.is_suspended.store(true, Ordering::SeqCst);
            let stopped = kill_current_process_group(Signal::TSTP);
            self.is_suspended.store(false, Ordering::SeqCst);
            Ok(stopped?)
        }
    }

    /// crossterm spins on a closed terminal and never says so. Asked for no events, `poll` sleeps
    /// through every key and wakes only for the hang-up.
    fn wait_for_hang_up() -> bool {
        let stdin = io::stdin();
        let mut terminal = [PollFd::new(&stdin, PollFlags::empty())];
        let woke = rustix::io::retry_on_intr(|| poll(&mut terminal, None));
        woke.is_ok() && terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
    }
}

#[cfg(not(unix))]
mod other {
    use std::io;
    use std::sync::mpsc::Sender;

    use crate::tui::events::Event;

    /// Windows itself ends a program whose console closes.
    pub struct Signals;

    /// Windows has no job control.
    pub struct Job;

    impl Signals {
        pub fn catch() -> io::Result<Self> {
            Ok(Self)
        }

        pub fn forward_to(self, _: Sender<Event>) -> Job {
            Job
        }
    }

    impl Job {
        pub fn suspend(&self) -> io::Result<()> {
            Ok(())
        }
    }
}
