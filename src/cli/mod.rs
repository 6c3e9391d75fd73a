//! Reading the arguments.

mod generated;
mod grammar;
mod run;

use std::env;
use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser};

use grammar::Cli;
pub use run::main;

use crate::engine::kind::Kind;
use crate::model::spelling::printable;
use crate::ui::plain::failure::Failure;

impl Cli {
    /// Returns `None` if the arguments asked only for the help or the version, which this prints.
    pub fn read() -> Result<Option<Self>, Failure> {
        let arguments = arguments();
        match Self::try_parse_from(&arguments) {
            // clap cannot see that these two flags conflict when a subcommand stands between them.
            Ok(cli) if cli.save && cli.no_save => {
                Err(Failure::BadArgument("--save cannot be used with --no-save".to_owned()))
            }
            Ok(cli) => Ok(Some(cli)),
            Err(error) if error.use_stderr() => Err(Failure::BadArgument(in_two_lines(error))),
            Err(help) => {
                let tidier = Self::for_reading().try_get_matches_from(&arguments).err();
                Ok(tidier.unwrap_or(help).print().map(|()| None)?)
            }
        }
    }

    /// The commands as `--help` shows them. A command that plays no game does not list the flags
    /// for playing.
    fn for_reading() -> clap::Command {
        let playing = [&Kind::ALL.map(Kind::name)[..], &["resume", "replay", "challenge"]].concat();
        let root = Self::command();
        let flags: Vec<_> =
            root.get_arguments().filter(|flag| flag.is_global_set()).cloned().collect();
        root.mut_subcommands(|command| {
            if playing.contains(&command.get_name()) {
                return command;
            }
            // A share card contains emoji, so `share` does list `--ascii`.
            let is_card = command.get_name() == "share";
            let hidden = flags.iter().filter(|flag| !(is_card && flag.get_id() == "ascii"));
            command.args(hidden.map(|flag| flag.clone().hide(true)))
        })
    }
}

/// The program's arguments. A chat program may break a code just before a negative number, which
/// clap would take for a flag. So such a piece is joined to the one before it.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = Vec::new();
    for argument in env::args_os() {
        let is_negative = matches!(argument.as_encoded_bytes(), [b'-', b'0'..=b'9', ..]);
        match arguments.last_mut() {
            Some(code) if is_negative && code.as_encoded_bytes().ends_with(b":") => {
                code.push(argument);
            }
            _ => arguments.push(argument),
        }
    }
    arguments
}

/// Shortens clap's error to its cause and its first tip. Control characters in the user's text are
/// escaped.
fn in_two_lines(mut error: clap::Error) -> String {
    for kind in [ContextKind::InvalidValue, ContextKind::InvalidArg, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(text)) = error.get(kind) {
            let ellipsis = if text.chars().count() > 60 { "..." } else { "" };
            let shown = printable(&format!("{text:.60}{ellipsis}"));
            error.insert(kind, ContextValue::String(shown));
        }
    }
    let message = error.to_string();
    let cause = message.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
    let cause = cause.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    let tip = message.lines().find_map(|line| line.trim().strip_prefix("tip: "));
    format!("{}\n{}", printable(&cause), printable(tip.unwrap_or("Try `canyon --help`.")))
}
