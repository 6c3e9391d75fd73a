//! The menu, line by line. A script is offered the two games that it always was.

use super::{history, latest};
use crate::arcade::{Launch, listing};
use crate::games::{self, nearly};
use crate::model::deal::{self, SeedSource};
use crate::model::{Kind, Reign, find};
use crate::saves::{Calendar, Dailies, Opening, Store};
use crate::ui::plain::dialog::{Dialog, Prompt};
use crate::ui::plain::failure::Failure;
use crate::ui::plain::output::say;
use crate::ui::text::line_too_long;

#[derive(Clone, Copy)]
enum Choice {
    Nearly,
    Reign(Kind),
    Continue,
    Daily(Kind),
    History,
    Code,
    Quit,
}

/// [`Launch::Menu`] means that the player chose to quit.
pub fn choose(dialog: &mut Dialog, store: &Store) -> Result<Launch, Failure> {
    say(&format!("Canyon Arcade\n  1. {}\n  2. {}", Kind::Nearly.title(), Kind::Chaco.title()))?;
    let is_with_person = dialog.is_with_person();
    let further = if is_with_person { further_choices(store) } else { String::new() };
    dialog.aside(&further)?;
    let help = format!("  1. {}\n  2. {}\n{further}", Kind::Nearly.title(), Kind::Chaco.title());
    let retry = match is_with_person {
        true => "Please answer with a number from 1 to 8, or q to quit.",
        false => "Please answer 1 or nearly, 2 or chaco, or q to quit.",
    };
    let question = Prompt {
        text: "Which game do you wish to play? ",
        too_long: format!("{} {retry}", line_too_long()),
    };
    let read = |answer: &str| {
        choice(&answer.to_lowercase(), is_with_person).ok_or_else(|| retry.to_owned())
    };
    loop {
        let fresh = |like: Reign| {
            Launch::Play(Opening::New(SeedSource::shuffled().reign_like(&like).into()))
        };
        let launch = match dialog.ask_simply(&question, &help, read)? {
            None => None,
            Some(Choice::Nearly) => Some(Launch::Nearly(nearly::Given::default())),
            Some(Choice::Reign(kind)) => kind.reign().map(fresh),
            Some(Choice::Continue) => match latest::latest_unfinished(store) {
                Ok(opening) => Some(Launch::Play(opening)),
                Err(nothing) => say(&nothing.to_string()).map(|()| None)?,
            },
            Some(Choice::Daily(kind)) => {
                deal::daily(kind, Calendar::now().today).map(Opening::Daily).map(Launch::Play)
            }
            Some(Choice::History) => history::print(store, false).map(|()| None)?,
            Some(Choice::Code) => enter_code(dialog)?,
            Some(Choice::Quit) => Some(Launch::Menu),
        };
        if let Some(launch) = launch {
            return Ok(launch);
        }
    }
}

fn choice(answer: &str, is_with_person: bool) -> Option<Choice> {
    Some(match answer {
        "1" | "n" | "nearly" => Choice::Nearly,
        "2" | "c" | "chaco" | "chaco canyon" => Choice::Reign(Kind::Chaco),
        "q" | "quit" => Choice::Quit,
        _ if !is_with_person => return None,
        "3" | "w" | "works" | "great works" => Choice::Reign(Kind::Works),
        "4" | "continue" => Choice::Continue,
        "5" | "daily" | "daily chaco" => Choice::Daily(Kind::Chaco),
        "6" | "daily works" => Choice::Daily(Kind::Works),
        "7" | "history" => Choice::History,
        "8" | "code" | "enter a code" => Choice::Code,
        _ => return None,
    })
}

fn further_choices(store: &Store) -> String {
    let latest = store.newest_unfinished(|_| true, &mut Vec::new());
    let latest = latest
        .map_or("no game is under way".to_owned(), |stored| games::describe(&stored.save.game));
    let dailies = Dailies::load(store, Calendar::now());
    let [chaco, works] = Kind::REIGNS.map(|kind| {
        format!("Daily {}: {}", kind.title(), listing::daily_state(dailies.today(kind)))
    });
    format!(
        "  3. {}\n  4. Continue: {latest}\n  5. {chaco}\n  6. {works}\n  7. History\n  8. Enter a code\nToday is {}. {} {}",
        Kind::Works.title(),
        dailies.calendar.today,
        listing::streak(&dailies),
        dailies.calendar.caveat().unwrap_or_default(),
    )
}

/// `None` to go back to the menu.
fn enter_code(dialog: &mut Dialog) -> Result<Option<Launch>, Failure> {
    let question = |text| Prompt { text, too_long: line_too_long() };
    let help = "Paste a game's code on one line, or type back for the menu.";
    let read = |answer: &str| find::the_code(answer).map_err(|refusal| refusal.to_string());
    let Some(game) = dialog.ask_simply(&question("What is the code? "), help, read)? else {
        return Ok(None);
    };
    say(&games::describe(&game))?;
    let rival = match game.reign() {
        _ if !game.is_finished() => return Ok(Some(Launch::Play(Opening::Code(game)))),
        Some(rival) => rival,
        None => return Ok(Some(Launch::Replay(game))),
    };
    let help = "Please answer challenge, to play the same seed against it, or watch.";
    dialog.ask_simply(&question("Do you wish to challenge it, or watch it? "), help, |answer| {
        match answer.to_lowercase().as_str() {
            "c" | "challenge" => Ok(Launch::Play(Opening::Challenge(rival.clone()))),
            "w" | "watch" => Ok(Launch::Replay(game.clone())),
            _ => Err(help.to_owned()),
        }
    })
}
