//! The menu of plain mode. A script is offered only Nearly and Chaco Canyon, because the piped menu
//! must never change.

mod code_entry;
mod item;
mod new_game;

use super::{history, latest};
use crate::arcade::{Launch, listing};
use crate::engine::kind::Kind;
use crate::games;
use crate::model::Game;
use crate::model::deal::{self, SeedSource};
use crate::saves::{Dailies, Opening, Store};
use crate::ui::plain::dialog::{Dialog, Prompt};
use crate::ui::plain::failure::Failure;
use crate::ui::plain::output::say;
use crate::ui::text::line_too_long;
use code_entry::enter_code;
use item::{Item, Selection, game_with_seed, item_called};
use new_game::new_game;

/// How many of the menu's items a script is offered.
const FOR_SCRIPTS: usize = 2;

pub struct Menu<'a> {
    store: &'a Store,
    /// The game that has just ended. It is kept here because it may not have been saved.
    pub finished: Option<Game>,
}

impl<'a> Menu<'a> {
    pub fn new(store: &'a Store) -> Self {
        Self { store, finished: None }
    }

    /// Asks until the player chooses something to open. Returns `None` if the player quits.
    pub fn choose(
        &self,
        dialog: &mut Dialog,
        seeds: &mut SeedSource,
    ) -> Result<Option<Launch>, Failure> {
        let store = self.store;
        let mut items = Item::numbered();
        let listed = |(number, kind): (usize, &Kind)| format!("  {number}. {}", kind.title());
        let mut help =
            (1..).zip(&Kind::ALL[..FOR_SCRIPTS]).map(listed).collect::<Vec<_>>().join("\n");
        say(&format!("Canyon Arcade\n{help}"))?;
        let retry = if dialog.is_with_person() {
            let further = further_items(&items, store);
            dialog.aside(&further)?;
            help = format!("{help}\n{further}");
            format!("Please answer with a number from 1 to {}, or q to quit.", items.len())
        } else {
            items.truncate(FOR_SCRIPTS);
            "Please answer 1 or nearly, 2 or chaco, or q to quit.".to_owned()
        };
        let prompt = Prompt {
            text: "Which game do you wish to play? ",
            too_long: format!("{} {retry}", line_too_long()),
        };
        let takes_seeds = dialog.is_with_person();
        let read = |answer: &str| {
            let answer = answer.to_lowercase();
            let plain = item_called(&answer, &items).map(|item| Selection { item, seed: None });
            let seeded = || game_with_seed(&answer, &items).filter(|_| takes_seeds);
            plain.or_else(seeded).ok_or_else(|| retry.clone())
        };
        loop {
            let Some(Selection { item, seed }) = dialog.ask_simply(&prompt, &help, read)? else {
                continue;
            };
            let launch = match item {
                Item::Game(kind) => new_game(kind, seed, dialog, store, seeds)?,
                Item::Review => {
                    if_any(latest::review(store, self.finished.clone(), false))?;
                    None
                }
                Item::Share => {
                    if_any(latest::share(store, self.finished.clone()))?;
                    None
                }
                Item::Continue => if_any(latest::latest_unfinished(store))?.map(Launch::Play),
                Item::Daily(kind) => {
                    deal::daily(kind, store.clock.today()).map(Opening::First).map(Launch::Play)
                }
                Item::History => {
                    history::print(store, false)?;
                    None
                }
                Item::Code => enter_code(dialog, store)?,
                Item::Quit => return Ok(None),
            };
            if launch.is_some() {
                return Ok(launch);
            }
        }
    }
}

/// The rest of the menu, which a person sees and a script does not.
fn further_items(items: &[Item], store: &Store) -> String {
    let dailies = Dailies::load(store, store.clock.today());
    let mut lines = String::new();
    for (number, item) in (1..).zip(items).skip(FOR_SCRIPTS) {
        let label = match *item {
            Item::Game(kind) => kind.title().to_owned(),
            Item::Continue => match store.latest_unfinished(|_| true).found {
                Some(stored) => format!("Continue: {}", games::describe(&stored.save.game)),
                None => "Continue: no game is under way".to_owned(),
            },
            Item::Daily(kind) => {
                format!(
                    "Daily {}: {}",
                    kind.title(),
                    listing::daily_state(&dailies, kind).join(", ")
                )
            }
            Item::History => "History".to_owned(),
            Item::Code => "Enter a code".to_owned(),
            Item::Review => "Review the last finished game".to_owned(),
            Item::Share => "Share it".to_owned(),
            Item::Quit => "Quit".to_owned(),
        };
        lines += &format!("  {number}. {label}\n");
    }
    let caveat = store.clock.caveat().unwrap_or_default();
    format!(
        "{lines}You can add a seed after a game's name, as in chaco 8.\nToday is {}. {} {caveat}",
        dailies.today,
        listing::streak(&dailies)
    )
}

/// Prints an error that would end a command, and returns `None`, so that the menu can ask again.
fn if_any<T>(result: Result<T, Failure>) -> Result<Option<T>, Failure> {
    match result {
        Err(cause @ (Failure::Nothing(_) | Failure::BadArgument(_))) => {
            say(&cause.to_string())?;
            Ok(None)
        }
        result => result.map(Some),
    }
}
