//! The commands of the History screen.

use super::Action;
use crate::arcade::host::Host;
use crate::games::GameOver;
use crate::saves::Entry;
use crate::ui::command::{self, Binding, Command};
use crate::ui::keys::Key;

const RESUME: Binding = Binding::new(&[Key::Enter]).in_key_bar("resume").in_help("Resume the game");
const REPLAY: Binding =
    Binding::new(&[Key::Char('p')]).in_key_bar("replay").in_help("Replay the game");
const REPLAY_FINISHED: Binding = REPLAY.with_keys(&[Key::Enter, Key::Char('p')]);
const DELETE: Binding = Binding::new(&[Key::Char('d')])
    .in_key_bar("delete")
    .in_help("Delete the game. You are asked to confirm");
const DOWNLOAD: Binding = Binding::new(&[Key::Char('e')])
    .in_key_bar("download")
    .in_help("Download all your games as one file");
const LOAD: Binding = Binding::new(&[Key::Char('l')])
    .in_key_bar("load")
    .in_help("Add the games from a downloaded file");

/// `selected` is `None` if there are no games.
pub fn table(selected: Option<&Entry>, host: &Host) -> Vec<Command<Action>> {
    // A terminal has `canyon export` and `canyon import` instead.
    let has_files = !host.is_terminal();
    let Some(entry) = selected else {
        return vec![LOAD.in_main_place().to(Action::Load).only_if(has_files)];
    };
    let (is_finished, is_reign) = (entry.game().is_finished(), entry.game().reign().is_some());
    let mut commands = vec![
        RESUME.to(Action::Resume).only_if(!is_finished),
        REPLAY_FINISHED.to(Action::Replay).only_if(is_finished),
    ];
    commands.extend(command::moving(Action::Move));
    commands.extend([
        DELETE.to(Action::AskToDelete).only_if(!entry.is_unsaved()),
        DOWNLOAD.to(Action::Download).only_if(has_files),
        GameOver::Code.command(Action::GameOver),
        GameOver::Review.command(Action::GameOver).only_if(is_finished),
        LOAD.to(Action::Load).only_if(has_files),
        GameOver::Share.command(Action::GameOver).only_if(is_finished && is_reign),
        REPLAY.to(Action::Replay).only_if(!is_finished),
    ]);
    commands
}
