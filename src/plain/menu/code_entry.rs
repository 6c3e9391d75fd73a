//! Asking for a code or a card, and what to do with it.

use crate::arcade::{Invitation, Launch, Player};
use crate::games::{self, reign};
use crate::model::{Game, find};
use crate::saves::{History, Opening, Store};
use crate::ui::plain::dialog::{Dialog, Prompt};
use crate::ui::plain::failure::Failure;
use crate::ui::plain::output::say;
use crate::ui::text::line_too_long;

/// Asks for a code, and returns what to open. Returns `None` to go back to the menu.
pub fn enter_code(dialog: &mut Dialog, store: &Store) -> Result<Option<Launch>, Failure> {
    let help = "Paste a game's code, or a share card's last line, or type back for the menu.";
    let read = |answer: &str| find::code_or_card(answer).map_err(|refusal| refusal.to_string());
    let Some(sent) = dialog.ask_simply(&prompt("What is the code? "), help, read)? else {
        return Ok(None);
    };
    let game = sent.game();
    say(&if game.is_finished() { games::describe(&game) } else { games::describe_seed(&game) })?;
    accept(game, dialog, &History::load(store))
}

fn prompt(text: &str) -> Prompt<'_> {
    Prompt { text, too_long: line_too_long() }
}

fn accept(game: Game, dialog: &mut Dialog, history: &History) -> Result<Option<Launch>, Failure> {
    let player = if dialog.is_with_person() { Player::Person } else { Player::Script };
    let invitation = Invitation::of(game.clone(), history, player);
    invitation.notice().map_or(Ok(()), say)?;
    let rival = match invitation {
        Invitation::Deal { game, .. } => return Ok(Some(Launch::Play(Opening::New(game)))),
        Invitation::ChallengeUnderWay { rival, .. } if player == Player::Person => {
            return Ok(Some(Launch::Play(Opening::Challenge(rival))));
        }
        Invitation::Own(own) | Invitation::ChallengeUnderWay { own, .. } => {
            return Ok(Some(Launch::Play(Opening::Saved(own))));
        }
        Invitation::Unfinished(game) => return ask_about_unfinished(game, dialog, history),
        Invitation::Watch(game) => return Ok(Some(Launch::Replay(game))),
        Invitation::Compare { own, rival, .. } => {
            reign::printed_review::print_beside(&own, &rival)?;
            return Ok(None);
        }
        Invitation::Challenge { rival, .. } => rival,
    };
    let help = "Please answer challenge, to play the same seed against it, or watch.";
    dialog.ask_simply(&prompt("Do you wish to challenge it, or watch it? "), help, |answer| {
        match answer.to_lowercase().as_str() {
            "c" | "challenge" => Ok(Launch::Play(Opening::ScriptedChallenge(rival.clone()))),
            "w" | "watch" => Ok(Launch::Replay(game.clone())),
            _ => Err(help.to_owned()),
        }
    })
}

fn ask_about_unfinished(
    game: Game,
    dialog: &mut Dialog,
    history: &History,
) -> Result<Option<Launch>, Failure> {
    let question = "This is somebody else's unfinished game. \
                    Do you wish to play its seed from the start, watch it, or carry on as a retry? ";
    let help = "Please answer play, watch or carry on.";
    let read = |answer: &str| match answer.to_lowercase().as_str() {
        "p" | "play" => Ok(None),
        "w" | "watch" => Ok(Some(Launch::Replay(game.clone()))),
        "c" | "carry on" => Ok(Some(Launch::Play(Opening::Retry(game.clone())))),
        _ => Err(help.to_owned()),
    };
    match dialog.ask_simply(&prompt(question), help, read)? {
        Some(None) => accept(game.rewound(0), dialog, history),
        other => Ok(other.flatten()),
    }
}
