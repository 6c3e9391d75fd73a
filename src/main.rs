//! Reads the arguments and picks a front end.

mod cli;
mod deal;
mod failure;
mod game;
mod history;
mod plain;
mod review;

mod store;
mod text;
mod tui;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use canyon_arcade::engine::chaco;

use cli::{Cli, Command, NearlyArgs};
use failure::{Failure, notify};
use game::Game;
use store::{Session, Store};

/// Where a front end begins.
enum Launch {
    Menu,
    Nearly(NearlyArgs),
    Play(Session),
    Replay(Game),
}

fn main() -> color_eyre::Result<ExitCode> {
    // First, so that the full screen's panic hook runs before this one prints its report.
    color_eyre::install()?;
    Ok(run().map_or_else(Failure::report, |()| ExitCode::SUCCESS))
}

fn run() -> Result<(), Failure> {
    let Some(cli) = Cli::read()? else { return Ok(()) };
    let store = Store::new(cli.save || (io::stdin().is_terminal() && !cli.no_save));
    // A code that a chat program wrapped arrives as several arguments.
    let game_of = |code: Vec<String>| code.concat().parse::<Game>();

    let launch = match cli.command {
        None => Launch::Menu,
        Some(Command::Nearly(given)) => Launch::Nearly(given),
        Some(Command::Chaco { seed, rules, daily }) => {
            let game = match (daily, seed) {
                (Some(date), _) => deal::daily_reign(date.unwrap_or_else(deal::today)),
                (None, Some(seed)) => chaco::Game::new(rules.unwrap_or_default(), seed.value),
                (None, None) => deal::fresh_reign(rules.unwrap_or_default()),
            };
            Launch::Play(Session::fresh(Game::Chaco(game)))
        }
        Some(Command::Resume { code }) if code.is_empty() => Launch::Play(latest(&store)?),
        Some(Command::Resume { code }) => Launch::Play(store.session_for(game_of(code)?)),
        Some(Command::Replay { code }) => Launch::Replay(game_of(code)?),
        Some(Command::History { json }) => return Ok(plain::history::print(&store, json)?),
        Some(Command::Review { code, json }) => {
            return Ok(plain::review::print(game_of(code)?, json)?);
        }
        Some(Command::Completions { shell }) => return Ok(cli::print_completions(shell)?),
        Some(Command::Man) => return Ok(cli::print_man_page()?),
    };

    if cli.plain || !has_screen() {
        plain::run(launch, store, cli.no_echo)
    } else {
        Ok(tui::run(launch, store)?)
    }
}

fn latest(store: &Store) -> Result<Session, Failure> {
    let mut skipped = Vec::new();
    let latest = store.latest_unfinished(&mut skipped);
    skipped.iter().for_each(notify);
    latest.map(Session::resumed).ok_or(Failure::NothingToResume)
}

fn has_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}
