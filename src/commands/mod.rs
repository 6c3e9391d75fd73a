//! Plain mode: the line-by-line dialogs, and the printed reports. No escape codes.

pub mod history;
mod latest;
mod menu;
pub mod rank;

pub use latest::{finished_reign, latest_unfinished, review, share};

use crate::arcade::Launch;
use crate::games::{self, nearly};
use crate::saves::{Opening, Session, Store};
use crate::ui::plain::dialog::{Dialog, KEYWORDS};
use crate::ui::plain::failure::Failure;

pub fn run(launch: Launch, store: &Store, no_echo: bool) -> Result<(), Failure> {
    let dialog = &mut Dialog::new(no_echo);
    if !matches!(launch, Launch::Replay(_)) {
        dialog.aside(KEYWORDS)?;
    }
    match launch {
        // The flag always deals the daily afresh here, whatever has been saved.
        Launch::Play(Opening::Daily(reign)) => {
            follow(Launch::Play(Opening::New(reign.into())), dialog, store)
        }
        launch => follow(launch, dialog, store),
    }
}

fn follow(launch: Launch, dialog: &mut Dialog, store: &Store) -> Result<(), Failure> {
    match launch {
        Launch::Menu => match menu::choose(dialog, store)? {
            Some(chosen) => follow(chosen, dialog, store),
            None => Ok(()),
        },
        Launch::Nearly(given) => nearly::dialog::begin(dialog, given, store),
        Launch::Play(opening) => games::play_plainly(dialog, Session::open(store, opening)),
        Launch::Replay(game) => Ok(games::recall(dialog, &game)?),
    }
}
