//! The arguments.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};

use canyon_arcade::engine::chaco::Rules;
use canyon_arcade::engine::nearly::Start;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use jiff::civil::Date;

use crate::failure::Failure;
use crate::text::number::{self, BadNumber};
use crate::text::{INPUT_LIMIT, MAX_INPUT_BYTES, printable};

/// Two small terminal games: Nearly, a one-die countdown, and Chaco Canyon, a ten-year reign
#[derive(Parser)]
#[command(name = "canyon", bin_name = "canyon", version, after_help = include_str!("../assets/text/examples.txt"))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Play the line-by-line dialog (automatic without a terminal)
    #[arg(long, global = true, display_order = 100)]
    pub plain: bool,
    /// Leave piped answers out of the plain dialog
    #[arg(long, global = true, display_order = 101)]
    pub no_echo: bool,
    /// Save games even when input is not a terminal
    #[arg(long, global = true, display_order = 102)]
    pub save: bool,
    /// Do not save games
    #[arg(long, global = true, display_order = 103)]
    pub no_save: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play Nearly: count down to exactly zero with one die
    Nearly(NearlyArgs),
    /// Play Chaco Canyon: lead a nation for ten years
    Chaco {
        /// The seed of the luck [default: a fresh one]
        #[arg(long, value_name = "N", allow_hyphen_values = true, value_parser = typed(number::seed))]
        seed: Option<Typed<i64>>,
        /// Under the original rules any drought ends the term [default: standard]
        #[arg(long, ignore_case = true, value_parser = rules())]
        rules: Option<Rules>,
        /// Play the seed that everyone gets today, or on that date
        #[arg(long, value_name = "YYYY-MM-DD", require_equals = true, conflicts_with_all = ["seed", "rules"], value_parser = date)]
        daily: Option<Option<Date>>,
    },
    /// Carry on with the latest unfinished game, or from where a code ends
    Resume {
        /// A game code
        code: Vec<String>,
    },
    /// Step through a game
    Replay {
        /// A game code
        #[arg(required = true)]
        code: Vec<String>,
    },
    /// Print past games, newest first, and the records
    History {
        /// Print the games as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print how good or how lucky a game was
    Review {
        /// A game code
        #[arg(required = true)]
        code: Vec<String>,
        /// Print the review as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the completions for a shell
    Completions {
        /// The shell to complete for
        shell: Shell,
    },
    /// Print the man page
    Man,
}

#[derive(clap::Args, Default)]
pub struct NearlyArgs {
    /// The seed of the die [default: ask]
    #[arg(long, value_name = "N", allow_hyphen_values = true, value_parser = typed(number::seed))]
    pub seed: Option<Typed<i64>>,
    /// The starting value, from 1 to 100 [default: ask]
    #[arg(long, value_name = "N", allow_hyphen_values = true, value_parser = typed(number::start))]
    pub start: Option<Typed<Start>>,
}

/// A flag's value with its spelling, which the plain dialog prints as if it had been typed.
#[derive(Clone)]
pub struct Typed<T> {
    pub value: T,
    pub text: String,
}

impl Cli {
    /// `None` if the arguments asked only for the help or the version, which is then printed.
    pub fn read() -> Result<Option<Self>, Failure> {
        match Self::try_parse_from(arguments()) {
            // clap cannot see this conflict when the command stands between the two.
            Ok(cli) if cli.save && cli.no_save => {
                Err(Failure::BadArgument("--save cannot be used with --no-save".to_owned()))
            }
            Ok(cli) => Ok(Some(cli)),
            Err(error) if error.use_stderr() => Err(Failure::BadArgument(in_two_lines(error))),
            Err(help) => Ok(help.print().map(|()| None)?),
        }
    }
}

/// Where a chat program wrapped a code just before a sale, clap would take the rest for a flag.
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

/// clap's cause and its first tip, without the usage, and with the user's text made harmless.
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

fn typed<T>(
    parse: fn(&str) -> Result<T, BadNumber>,
) -> impl Fn(&str) -> Result<Typed<T>, String> + Copy {
    move |text| {
        if text.len() > MAX_INPUT_BYTES {
            return Err(format!("it must be at most {INPUT_LIMIT}"));
        }
        let value = parse(text).map_err(|requirement| format!("it must be {requirement}"))?;
        Ok(Typed { value, text: number::trimmed(text).to_owned() })
    }
}

fn rules() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(Rules::ALL.iter().map(|rules| rules.name()))
        .try_map(|name| Rules::named(&name).ok_or("there are no such rules"))
}

fn date(text: &str) -> Result<Date, &'static str> {
    // jiff reads other ISO 8601 forms too, and would drop a time of day in silence.
    let date = text.parse().ok().filter(|_| text.len() == "YYYY-MM-DD".len());
    date.ok_or("it must be a date of the calendar, written as YYYY-MM-DD")
}

pub fn print_completions(shell: Shell) -> io::Result<()> {
    // Through a buffer, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "canyon", &mut script);
    io::stdout().write_all(&script)
}

/// One page for everything, since a single `canyon.1` is all that gets installed.
pub fn print_man_page() -> io::Result<()> {
    let out = &mut io::stdout().lock();
    let command = Cli::command().disable_help_subcommand(true);
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;

    writeln!(out, ".SH COMMANDS")?;
    for subcommand in command.get_subcommands() {
        let name = format!("canyon {}", subcommand.get_name());
        let help = subcommand.clone().bin_name(&name).disable_help_flag(true).render_help();
        writeln!(out, ".SS {name}\n.nf\n{}.fi", roff(&help.to_string()))?;
    }
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    writeln!(out, ".SH NOTES\n.nf\n{}.fi", roff(&examples))
}

fn roff(text: &str) -> String {
    text.replace('\\', r"\e").replace('-', r"\-").replace('\'', r"\(aq")
}
