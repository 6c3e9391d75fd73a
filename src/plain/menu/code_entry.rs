//! Asking for a code or a card, and what to do with it.

use crate::arcade::{Invitation, Launch};
use crate::games::{self, reign};
use crate::model::find;
use crate::saves::{History, Opening, Store};
use crate::ui::plain::dialog::{Dialog, Prompt};
use crate::ui::plain::failure::Failure;
use crate::ui::plain::output::say;
use crate::ui::text::line_too_long;

/// `None` to go back to the menu.
pub fn enter_code(dialog: &mut Dialog, store: &Store) -> Result<Option<Launch>, Failure> {
    let prompt = |text| Prompt { text, too_long: line_too_long() };
    let help = "Paste a game's code, or a share card's last line, or type back for the menu.";
    let read = |answer: &str| find::code_or_card(answer).map_err(|refusal| refusal.to_string());
    let Some(sent) = dialog.ask_simply(&prompt("What is the code? "), help, read)? else {
        return Ok(None);
    };
    let game = sent.game();
    say(&games::describe(&game))?;
    let invitation = Invitation::of(sent, &History::load(store));
    invitation.warning().map_or(Ok(()), say)?;
    let rival = match invitation {
        Invitation::Deal { game, .. } => return Ok(Some(Launch::Play(Opening::New(game)))),
        Invitation::Own(reign) => return Ok(Some(Launch::Play(Opening::First(reign)))),
        Invitation::PlayOn(game) => return Ok(Some(Launch::Play(Opening::Code(game)))),
        Invitation::Watch(game) => return Ok(Some(Launch::Replay(game))),
        Invitation::Compare { own, rival } => {
            reign::printed_review::print_beside(&own, &rival)?;
            return Ok(None);
        }
        Invitation::Challenge { rival, .. } => rival,
    };
    let help = "Please answer challenge, to play the same seed against it, or watch.";
    dialog.ask_simply(&prompt("Do you wish to challenge it, or watch it? "), help, |answer| {
        match answer.to_lowercase().as_str() {
            "c" | "challenge" => Ok(Launch::Play(Opening::Challenge(rival.clone()))),
            "w" | "watch" => Ok(Launch::Replay(game.clone())),
            _ => Err(help.to_owned()),
        }
    })
}
