//! Plain mode: the dialogs that ask one line at a time, and the printed reports. Nothing here
//! prints an escape code.

mod files;
pub mod history;
mod latest;
mod menu;
pub mod rank;
pub mod transfer;

pub use latest::{finished_reign, latest_unfinished, review, share};

use crate::arcade::Launch;
use crate::games::{self, nearly};
use crate::model::deal::SeedSource;
use crate::saves::{Session, Store};
use crate::ui::plain::dialog::{Dialog, KEYWORDS};
use crate::ui::plain::failure::Failure;

pub fn run(
    launch: Launch,
    store: &Store,
    seeds: &mut SeedSource,
    no_echo: bool,
) -> Result<(), Failure> {
    let dialog = &mut Dialog::new(no_echo);
    if !matches!(launch, Launch::Replay(_)) {
        dialog.aside(KEYWORDS)?;
    }
    open(launch, dialog, store, seeds)
}

fn open(
    launch: Launch,
    dialog: &mut Dialog,
    store: &Store,
    seeds: &mut SeedSource,
) -> Result<(), Failure> {
    match launch {
        Launch::Menu => run_menu(dialog, store, seeds),
        Launch::Nearly(given) => nearly::dialog::begin(dialog, given, store, seeds.seed()),
        Launch::Play(opening) => {
            let (game, session) = Session::open(store, opening);
            games::play_plainly(dialog, game, session)
        }
        Launch::Replay(game) => Ok(games::recall(dialog, &game)?),
    }
}

fn run_menu(dialog: &mut Dialog, store: &Store, seeds: &mut SeedSource) -> Result<(), Failure> {
    let mut menu = menu::Menu::new(store);
    while let Some(chosen) = menu.choose(dialog, seeds)? {
        open(chosen, dialog, store, seeds)?;
        // A script plays one game and then exits. Only a person returns to the menu.
        if !dialog.is_with_person() {
            break;
        }
        // A game that was only watched leaves no code.
        if let Some(code) = dialog.take_code() {
            menu.finished = code.parse().ok();
        }
        dialog.aside("")?;
    }
    Ok(())
}
