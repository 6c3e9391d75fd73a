//! Launches what the arguments ask for.

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::rc::Rc;

use super::generated;
use super::grammar::{Cli, ReignArgs, Subcommand};
use crate::arcade::{Host, Launch, Navigator};
use crate::engine::canyon::Canyon;
use crate::engine::chaco;
use crate::engine::kind::Kind;
use crate::engine::reign::{Reign, Scenario};
use crate::games::nearly::Given;
use crate::games::reign::bot;
use crate::model::Game;
use crate::model::clock::SystemClock;
use crate::model::deal::{self, SeedSource};
use crate::model::find::{self, Sent};
use crate::plain::{self, rank, transfer};
use crate::saves::{Folder, Opening, Session, Store};
use crate::terminal;
use crate::ui::plain::failure::Failure;
use crate::ui::plain::output::{DISPLAY_MODE, notify};

/// The `canyon` program.
pub fn main() -> color_eyre::Result<ExitCode> {
    // This comes first, so that the full screen's panic hook restores the terminal before this hook
    // prints its report.
    color_eyre::install()?;
    terminal::survive_file_size_limits();
    Ok(run().map_or_else(Failure::report, |()| ExitCode::SUCCESS))
}

fn run() -> Result<(), Failure> {
    let Some(mut cli) = Cli::read()? else { return Ok(()) };
    DISPLAY_MODE.get_or_init(|| cli.mode());
    let command = cli.command.take();
    let saves_moves = cli.save || io::stdin().is_terminal() && !cli.no_save;
    let store = Store::new(Rc::new(Folder::usual()), Rc::new(SystemClock), saves_moves);
    let program = Program { cli, store, seeds: SeedSource::new(rand::random()) };
    match command {
        Some(command) => program.obey(command),
        None => program.launch(Launch::Menu),
    }
}

/// The flags, together with the saved games and the source of seeds that every command shares.
struct Program {
    cli: Cli,
    store: Store,
    seeds: SeedSource,
}

impl Program {
    fn obey(self, command: Subcommand) -> Result<(), Failure> {
        let store = &self.store;
        match command {
            Subcommand::Nearly { seed, start } => {
                self.launch(Launch::Nearly(Given { seed, start }))
            }
            Subcommand::Chaco { reign, rules } => {
                self.play_reign(Kind::Chaco, rules.map(chaco::scenario), &reign)
            }
            Subcommand::Works { reign } => self.play_reign(Kind::Works, None, &reign),
            Subcommand::Outliers { reign, canyon } => {
                self.play_reign(Kind::Outliers, canyon.map(Canyon::scenario), &reign)
            }
            Subcommand::Resume { code } if code.is_empty() => {
                let latest = plain::latest_unfinished(store)?;
                self.launch(Launch::Play(latest))
            }
            Subcommand::Resume { code } => {
                let opening = match find::code_or_card(&code.join(" "))? {
                    Sent::Code(game) => Opening::Code(game),
                    Sent::Card(reign) => Opening::First(reign),
                };
                self.launch(Launch::Play(opening))
            }
            Subcommand::Replay { code } => self.launch(Launch::Replay(game_in(&code)?)),
            Subcommand::Challenge { code } => {
                let rival = plain::finished_reign(game_in(&code)?)?;
                let is_person = io::stdin().is_terminal();
                let challenge =
                    if is_person { Opening::Challenge } else { Opening::ScriptedChallenge };
                self.launch(Launch::Play(challenge(rival)))
            }
            Subcommand::History { json } => Ok(plain::history::print(store, json)?),
            Subcommand::Review { code, json } => plain::review(store, game_if_any(&code)?, json),
            Subcommand::Share { code } => plain::share(store, game_if_any(&code)?),
            Subcommand::Rank { files, name_headings, by, csv, json } => rank::print(
                &files,
                &name_headings,
                by,
                rank::Format::of(csv, json),
                !self.cli.plain,
            ),
            Subcommand::Export => Ok(transfer::export(store)?),
            Subcommand::Import { .. } if self.cli.no_save => {
                Err(Failure::BadArgument("import cannot be used with --no-save".to_owned()))
            }
            Subcommand::Import { files } => transfer::import(store, &files),
            Subcommand::Completions { shell } => Ok(generated::print_completions(shell)?),
            Subcommand::Man => Ok(generated::print_man_page()?),
        }
    }

    fn is_plain(&self) -> bool {
        self.cli.plain || !terminal::has_full_screen()
    }

    fn launch(mut self, launch: Launch) -> Result<(), Failure> {
        let outcome = if self.is_plain() {
            plain::run(launch, &self.store, &mut self.seeds, self.cli.no_echo)
        } else {
            let navigator = Navigator::new(launch, Host::Terminal, self.store.clone(), self.seeds);
            terminal::run(navigator, self.cli.mode(), self.cli.is_animated()).map_err(Failure::from)
        };
        self.store.save_again();
        self.store.rescue().into_iter().for_each(notify);
        outcome
    }

    fn play_reign(
        mut self,
        kind: Kind,
        named: Option<&'static Scenario>,
        args: &ReignArgs,
    ) -> Result<(), Failure> {
        let dealt = self.deal(kind, named, args);
        let reign = dealt.expect("only a reign has these arguments, and every date has a daily");
        if args.json {
            bot::play(reign, Session::new(&self.store))
        } else if args.daily.is_some() && !self.is_plain() {
            // Only the full screen resumes a daily game. A script's dialog must not depend on saved
            // games.
            self.launch(Launch::Play(Opening::First(reign)))
        } else {
            self.launch(Launch::Play(Opening::New(reign.into())))
        }
    }

    fn deal(
        &mut self,
        kind: Kind,
        named: Option<&'static Scenario>,
        args: &ReignArgs,
    ) -> Option<Reign> {
        let clock = &self.store.clock;
        let today = || {
            clock.caveat().into_iter().for_each(notify);
            clock.today()
        };
        match (args.daily, &args.seed, named) {
            (Some(date), ..) => deal::daily(kind, date.unwrap_or_else(today)),
            (None, Some(seed), Some(scenario)) => Some(Reign::new(scenario, seed.value)),
            (None, Some(seed), None) => kind.reign(seed.value),
            (None, None, Some(scenario)) => Some(self.seeds.reign(scenario)),
            (None, None, None) => self.seeds.reign_of(kind),
        }
    }
}

/// A code that a chat program wrapped arrives as several arguments.
fn game_in(words: &[String]) -> Result<Game, Failure> {
    Ok(find::the_code(&words.join(" "))?)
}

fn game_if_any(words: &[String]) -> Result<Option<Game>, Failure> {
    (!words.is_empty()).then(|| game_in(words)).transpose()
}
