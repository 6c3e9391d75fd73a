//! The ways in which a run fails, and how it says so.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use canyon_arcade::engine::code::CodeError;

use crate::game::Game;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    BadArgument(String),
    #[error(transparent)]
    BadCode(#[from] CodeError),
    #[error("There is no unfinished game to resume.")]
    NothingToResume,
    #[error("The input ended before the game began.")]
    InputEnded,
    #[error("The input ended in mid-game. `canyon resume CODE` carries on.\nGame code: {0}")]
    InputEndedIn(Game),
    #[error("Input or output failed: {0}.")]
    Io(#[from] io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let status = match &self {
            // The reader has all that it wants, as in `canyon history | head`.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::BadArgument(_) | Self::BadCode(_) => 2,
            _ => 1,
        };
        notify(self);
        ExitCode::from(status)
    }
}

/// A line on standard error. Unlike `eprintln!`, it does not panic once the terminal is gone.
pub fn notify(message: impl Display) {
    let _ = writeln!(io::stderr(), "canyon: {message}");
}
