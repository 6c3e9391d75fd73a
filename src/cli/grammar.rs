//! The commands and flags.

use std::env;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser};
use clap_complete::Shell;
use jiff::civil::Date;

use crate::engine::canyon::Canyon;
use crate::engine::nearly::Start;
use crate::engine::reign::Rules;
use crate::games::nearly::read_start;
use crate::plain::rank::Order;
use crate::terminal;
use crate::ui::display_mode::DisplayMode;
use crate::ui::number::{self, BadNumber, Typed};
use crate::ui::text::{INPUT_LIMIT, MAX_INPUT_BYTES};

/// Four small terminal games: Nearly, Chaco Canyon, Great Works and Outliers
#[derive(Parser)]
#[command(name = "canyon", bin_name = "canyon", version, after_help = include_str!("../../assets/text/examples.txt"))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Subcommand>,
    /// Play by questions and answers, one line at a time (the default in a pipe)
    #[arg(long, global = true, display_order = 100)]
    pub plain: bool,
    /// Do not print piped answers after their questions
    #[arg(long, global = true, display_order = 101)]
    pub no_echo: bool,
    /// Save games even when input is not a terminal
    #[arg(long, global = true, display_order = 102)]
    pub save: bool,
    /// Do not save games
    #[arg(long, global = true, display_order = 103)]
    pub no_save: bool,
    /// Show each result at once, with no animation
    #[arg(long, global = true, display_order = 104)]
    no_motion: bool,
    /// Use only ASCII characters, for a terminal that cannot draw the others
    #[arg(long, global = true, display_order = 105)]
    ascii: bool,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Play Nearly: count down to exactly zero with one die
    Nearly {
        /// The number that decides the rolls [default: ask]
        #[arg(long, value_name = "N", allow_hyphen_values = true, value_parser = typed(number::seed))]
        seed: Option<Typed<i64>>,
        /// The starting value, from 1 to 100 [default: ask]
        #[arg(long, value_name = "N", allow_hyphen_values = true, value_parser = typed(read_start))]
        start: Option<Typed<Start>>,
    },
    /// Play Chaco Canyon: lead a nation for ten years
    Chaco {
        #[command(flatten)]
        reign: ReignArgs,
        /// Under the assignment's original rules, any drought ends the game [default: standard]
        #[arg(long, ignore_case = true, conflicts_with = "daily", value_parser = rules())]
        rules: Option<Rules>,
    },
    /// Play Great Works: lead a nation, and build something each year
    Works {
        #[command(flatten)]
        reign: ReignArgs,
    },
    /// Play Outliers: Great Works in one of 25 canyons with different rules
    Outliers {
        #[command(flatten)]
        reign: ReignArgs,
        /// The canyon, such as wash-masons [default: chosen by the seed]
        #[arg(long, value_name = "LAND-PEOPLE", conflicts_with = "daily", value_parser = canyon)]
        canyon: Option<Canyon>,
    },
    /// Carry on with your latest unfinished game, or with the game in a code
    Resume {
        /// A game code, or a share card in quotes
        code: Vec<String>,
    },
    /// Watch a game, move by move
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
    /// Print how much of a game's score came from luck, and how much from choices
    Review {
        /// A game code [default: the latest finished game]
        code: Vec<String>,
        /// Print the review as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a share card: a game's result in four lines, with no spoilers
    Share {
        /// A game code [default: the latest finished game, other than Nearly]
        code: Vec<String>,
    },
    /// Play the seed of a friend's finished game, and try to beat their score
    Challenge {
        /// A game code
        #[arg(required = true)]
        code: Vec<String>,
    },
    /// Rank the games whose codes are in some files, such as a class's answers to a form
    Rank {
        /// Spreadsheets saved as text, chats or e-mails [default: standard input]
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Take the names from the column with this heading; repeat it to join several columns
        #[arg(long = "name", value_name = "HEADING")]
        name_headings: Vec<String>,
        /// Order the games by skill, which leaves luck out, or by score
        #[arg(long, value_enum, ignore_case = true, default_value_t)]
        by: Order,
        /// Print the ranking as CSV
        #[arg(long, conflicts_with = "json")]
        csv: bool,
        /// Print the ranking as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print every saved game, as JSON Lines
    Export,
    /// Add exported games to your saved games, without changing or removing any
    Import {
        /// Files made by `canyon export`, of up to 16 MiB each [default: standard input]
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print the completions for a shell
    Completions {
        /// The shell to complete for
        shell: Shell,
    },
    /// Print the man page
    Man,
}

#[derive(Args)]
pub struct ReignArgs {
    /// The number that decides the luck [default: a random one]
    #[arg(long, value_name = "N", allow_hyphen_values = true, value_parser = typed(number::seed))]
    pub seed: Option<Typed<i64>>,
    /// Play the game that everyone gets today, or on the given date
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "seed", value_parser = date)]
    pub daily: Option<Option<Date>>,
    /// Ask and answer in JSON Lines, so that a program can play
    #[arg(long)]
    pub json: bool,
}

impl Cli {
    pub fn mode(&self) -> DisplayMode {
        DisplayMode {
            is_colourless: is_set("NO_COLOR") || terminal::lacks_colours(),
            is_ascii: self.ascii || is_set("CANYON_ASCII"),
        }
    }

    pub fn is_animated(&self) -> bool {
        !self.no_motion && !is_set("CANYON_NO_MOTION")
    }
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn typed<T>(
    parse: fn(&str) -> Result<T, BadNumber>,
) -> impl Fn(&str) -> Result<Typed<T>, String> + Copy {
    move |text| {
        if text.len() > MAX_INPUT_BYTES {
            return Err(format!("it must be at most {INPUT_LIMIT}"));
        }
        let text = &number::folded_to_ascii(text);
        let value = parse(text).map_err(|requirement| format!("it must be {requirement}"))?;
        Ok(Typed { value, text: number::trimmed(text).to_owned() })
    }
}

fn rules() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(Rules::ALL.iter().map(|rules| rules.name()))
        .try_map(|name| Rules::named(&name).ok_or("there are no such rules"))
}

fn canyon(text: &str) -> Result<Canyon, String> {
    let text = number::folded_to_ascii(text);
    Canyon::all()
        .find(|canyon| canyon.is_named(&text))
        .ok_or_else(|| format!("it must be {}", Canyon::naming()))
}

fn date(text: &str) -> Result<Date, &'static str> {
    // jiff reads other ISO 8601 forms too, and would drop a time of day in silence.
    let text = number::folded_to_ascii(text);
    let date = text.parse().ok().filter(|_| text.len() == "YYYY-MM-DD".len());
    date.ok_or("it must be a date of the calendar, written as YYYY-MM-DD")
}
