//! Plain mode: the original line-by-line dialogs, and the printed reports. No escape codes.

mod chaco;
mod dialog;
pub mod history;
mod nearly;
pub mod review;

use std::io::{self, Write};

use canyon_arcade::engine::chaco::Rules;

use crate::cli::NearlyArgs;
use crate::failure::{Failure, notify};
use crate::game::{Game, Kind};
use crate::store::{Session, Slot, Store};
use crate::{Launch, deal, text};
use dialog::{Dialog, Question};

/// The width at which the original wraps its paragraphs.
const WIDTH: usize = 79;

pub fn run(launch: Launch, store: Store, no_echo: bool) -> Result<(), Failure> {
    let dialog = &mut Dialog::new(no_echo);
    let launch = match launch {
        Launch::Menu => choose_game(dialog)?,
        launch => launch,
    };
    match launch {
        // The player chose to quit.
        Launch::Menu => Ok(()),
        Launch::Nearly(given) => {
            let game = nearly::set_up(dialog, given)?;
            nearly::play(game, Autosave::new(store, Slot::default()))
        }
        Launch::Play(Session { game: Game::Nearly(game), slot }) => {
            nearly::recall_setup(dialog, &game)?;
            nearly::play(game, Autosave::new(store, slot))
        }
        Launch::Play(Session { game: Game::Chaco(game), slot }) => {
            chaco::play(dialog, game, Autosave::new(store, slot))
        }
        Launch::Replay(Game::Nearly(game)) => {
            nearly::recall_setup(dialog, &game)?;
            Ok(nearly::print_rolls(&game)?)
        }
        Launch::Replay(Game::Chaco(game)) => Ok(chaco::recall(dialog, &game)?),
    }
}

fn choose_game(dialog: &mut Dialog) -> Result<Launch, Failure> {
    let (nearly, chaco) = (Kind::Nearly.title(), Kind::Chaco.title());
    say(&format!("Canyon Arcade\n  1. {nearly}\n  2. {chaco}"))?;
    let retry = "Please answer 1 or nearly, 2 or chaco, or q to quit.";
    let too_long = format!("That line is over {}. {retry}", text::INPUT_LIMIT);
    dialog.ask(&Question { text: "Which game do you wish to play? ", too_long }, |answer| {
        match answer.to_lowercase().as_str() {
            "1" | "n" | "nearly" => Ok(Launch::Nearly(NearlyArgs::default())),
            "2" | "c" | "chaco" | "chaco canyon" => {
                Ok(Launch::Play(Session::fresh(Game::Chaco(deal::fresh_reign(Rules::default())))))
            }
            "q" | "quit" => Ok(Launch::Menu),
            _ => Err(retry.to_owned()),
        }
    })
}

/// Saves each move, and mentions a failure once until saving works again.
struct Autosave {
    store: Store,
    slot: Slot,
    is_failing: bool,
}

impl Autosave {
    fn new(store: Store, slot: Slot) -> Self {
        Self { store, slot, is_failing: false }
    }

    fn save(&mut self, game: Game) {
        let saved = self.store.save(&mut self.slot, game);
        if let (Err(error), false) = (&saved, self.is_failing) {
            notify(text::not_saved(error));
        }
        self.is_failing = saved.is_err();
    }
}

/// Unlike `println!`, this returns a closed pipe as an error and does not panic.
fn say(lines: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{lines}")
}

fn say_wrapped(paragraphs: &str) -> io::Result<()> {
    text::wrap(paragraphs, WIDTH).try_for_each(|line| say(&line))
}

fn say_json(value: &impl serde::Serialize) -> io::Result<()> {
    say(&serde_json::to_string_pretty(value)?)
}
