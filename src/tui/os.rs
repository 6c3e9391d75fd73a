//! All that differs between platforms: signals, a closed window, and Ctrl-Z.

#[cfg(not(unix))]
pub use other::Process;
#[cfg(unix)]
pub use unix::Process;

#[cfg(unix)]
mod unix {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Signal, kill_current_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    use crate::tui::events::Event;

    const STOP_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

    pub struct Process {
        is_suspended: Arc<AtomicBool>,
    }

    impl Process {
        /// Sends [`Event::Stop`] on a signal, or when the terminal closes without one.
        pub fn watch(events: Sender<Event>) -> io::Result<Self> {
            // A suspended game has nothing to restore, and could not take the terminal back to try.
            let is_suspended = Arc::new(AtomicBool::new(false));
            for signal in STOP_SIGNALS {
                signal_hook::flag::register_conditional_default(signal, is_suspended.clone())?;
            }

            let mut signals = Signals::new(STOP_SIGNALS)?;
            let on_signal = events.clone();
            thread::spawn(move || signals.forever().try_for_each(|_| on_signal.send(Event::Stop)));
            thread::spawn(move || wait_for_hang_up().then(|| events.send(Event::Stop)));
            Ok(Self { is_suspended })
        }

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

    /// Windows has no job control, and itself ends a program whose console closes.
    pub struct Process;

    impl Process {
        pub fn watch(_: Sender<Event>) -> io::Result<Self> {
            Ok(Self)
        }

        pub fn suspend(&self) -> io::Result<()> {
            Ok(())
        }
    }
}
