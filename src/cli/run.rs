//! Launches what the arguments ask for.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use super::grammar::{Cli, Command, ReignArgs};
use super::pages;
use crate::arcade::Launch;
use crate::engine::reign::Reign;
use crate::engine::{chaco, works};
use crate::games::nearly::Given;
use crate::games::reign::bot;
use crate::model::deal::{self, SeedSource};
use crate::model::{Game, find};
use crate::saves::{Calendar, Opening, Session, Store};
use crate::ui::plain::failure::Failure;
use crate::ui::plain::output::{DISPLAY_MODE, notify};
use crate::{commands, terminal};

/// The `canyon` program.
pub fn main() -> color_eyre::Result<ExitCode> {
    // First, so that the full screen's panic hook runs before this one prints its report.
    color_eyre::install()?;
    terminal::survive_file_size_limits();
    Ok(run().map_or_else(Failure::report, |()| ExitCode::SUCCESS))
}

fn run() -> Result<(), Failure> {
    let Some(cli) = Cli::read()? else { return Ok(()) };
    let store = Store::usual(cli.save || (io::stdin().is_terminal() && !cli.no_save));
    let (mode, is_animated) = (*DISPLAY_MODE.get_or_init(|| cli.mode()), cli.is_animated());

    let launch = |launch| match cli.plain || !has_full_screen() {
        true => commands::run(launch, &store, cli.no_echo),
        false => Ok(terminal::run(launch, store.clone(), mode, is_animated)?),
    };
    let play_reign = |like: Reign, args: ReignArgs| {
        let reign = dealt(&like, &args);
        let new = Opening::New(reign.clone().into());
        match args {
            ReignArgs { json: true, .. } => bot::play(reign, Session::open(&store, new)),
            ReignArgs { daily: Some(_), .. } => launch(Launch::Play(Opening::Daily(reign))),
            ReignArgs { .. } => launch(Launch::Play(new)),
        }
    };

    let Some(command) = cli.command else { return launch(Launch::Menu) };
    match command {
        Command::Nearly { seed, start } => launch(Launch::Nearly(Given { seed, start })),
        Command::Chaco { reign, rules } => {
            play_reign(Reign::new(chaco::rule_set(rules.unwrap_or_default()), 0), reign)
        }
        Command::Works { reign } => play_reign(Reign::new(&works::RULE_SET, 0), reign),
        Command::Resume { code } => launch(Launch::Play(match game_if_any(&code)? {
            Some(game) => Opening::Code(game),
            None => commands::latest_unfinished(&store)?,
        })),
        Command::Replay { code } => launch(Launch::Replay(game_in(&code)?)),
        Command::Challenge { code } => {
            launch(Launch::Play(Opening::Challenge(commands::finished_reign(game_in(&code)?)?)))
        }
        Command::History { json } => Ok(commands::history::print(&store, json)?),
        Command::Review { code, json } => commands::review(&store, game_if_any(&code)?, json),
        Command::Share { code } => commands::share(&store, game_if_any(&code)?),
        Command::Rank { files, csv, json } => {
            commands::rank::print(&files, commands::rank::Format::of(csv, json))
        }
        Command::Completions { shell } => Ok(pages::print_completions(shell)?),
        Command::Man => Ok(pages::print_man_page()?),
    }
}

/// A code that a chat program wrapped arrives as several arguments.
fn game_in(words: &[String]) -> Result<Game, Failure> {
    Ok(find::the_code(&words.join(" "))?)
}

fn game_if_any(words: &[String]) -> Result<Option<Game>, Failure> {
    (!words.is_empty()).then(|| game_in(words)).transpose()
}

fn dealt(like: &Reign, args: &ReignArgs) -> Reign {
    let today = || {
        let calendar = Calendar::now();
        calendar.caveat().into_iter().for_each(notify);
        calendar.today
    };
    let daily = args.daily.and_then(|date| deal::daily(like.kind(), date.unwrap_or_else(today)));
    let seeded = args.seed.as_ref().map(|seed| like.reseeded(seed.value));
    daily.or(seeded).unwrap_or_else(|| SeedSource::shuffled().reign_like(like))
}

fn has_full_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return false;
    }
    // A serial line, or a container that was given no size.
    let has_size = !matches!(crossterm::terminal::size(), Ok((0, _) | (_, 0)) | Err(_));
    if !has_size {
        notify(
            "This terminal reports no size, so here is plain mode. `stty rows 24 cols 80` sets one.",
        );
    }
    has_size
}
