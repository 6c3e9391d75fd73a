//! The ways in which a run stops early, and the exit status of each.

use std::io;
use std::process::ExitCode;

use super::output::notify;
use crate::model::find::BadCode;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    BadArgument(String),
    #[error(transparent)]
    BadCode(#[from] BadCode),
    /// There was nothing to resume, review, share or rank.
    #[error("{0}")]
    Nothing(String),
    #[error("The input ended before the game began.")]
    InputEnded,
    #[error("The input ended in mid-game. `canyon resume CODE` carries on.\nGame code: {0}")]
    InputEndedIn(String),
    /// The program has already said all that it needs to, as when the player leaves a dialog.
    #[error("")]
    Told { status: u8 },
    #[error("Input or output failed: {0}.")]
    Io(#[from] io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let status = match &self {
            Self::Told { status } => return ExitCode::from(*status),
            // A closed pipe means that the reader has all that it wants, as in `canyon history |
            // head`.
            Self::Io(error) if is_closed_pipe(error) => return ExitCode::SUCCESS,
            Self::BadArgument(_) | Self::BadCode(_) => 2,
            Self::Nothing(_) | Self::InputEnded | Self::InputEndedIn(_) | Self::Io(_) => 1,
        };
        notify(self);
        ExitCode::from(status)
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    const ERROR_PIPE_NOT_CONNECTED: i32 = 233;
    error.kind() == io::ErrorKind::BrokenPipe
        || cfg!(windows) && error.raw_os_error() == Some(ERROR_PIPE_NOT_CONNECTED)
}
