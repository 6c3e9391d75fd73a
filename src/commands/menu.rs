//! The menu, line by line. A script is offered the two games that it always was.

use super::{history, latest};
use crate::arcade::{Invitation, Launch, listing};
use crate::engine::kind::Kind;
use crate::engine::outliers::Canyon;
use crate::engine::reign::{Reign, RuleSet};
use crate::games::{self, nearly, outliers, reign};
use crate::model::deal::{self, SeedSource};
use crate::model::{Game, find};
use crate::saves::{Dailies, History, Opening, Store};
use crate::ui::number::{self, Typed};
use crate::ui::plain::dialog::{Dialog, Prompt};
use crate::ui::plain::failure::Failure;
use crate::ui::plain::output::say;
use crate::ui::text::line_too_long;

/// How many of the menu's items a script is offered.
const FOR_SCRIPTS: usize = 2;

#[derive(Clone, Copy)]
enum Item {
    Game(Kind),
    Continue,
    Daily(Kind),
    History,
    Code,
    Review,
    Share,
    Quit,
}

pub struct Menu<'a> {
    store: &'a Store,
    /// The game that has just ended, which may be in no save.
    pub finished: Option<Game>,
}

/// An item and, after a game, perhaps a seed.
struct Selection {
    item: Item,
    seed: Option<Typed<i64>>,
}

impl Item {
    /// Those that have a number, in its order.
    fn numbered() -> Vec<Self> {
        let mut items = Vec::from(Kind::ALL.map(Self::Game));
        items.push(Self::Continue);
        items.extend(Kind::reigns().map(Self::Daily));
        items.extend([Self::History, Self::Code, Self::Review, Self::Share]);
        items
    }

    /// `answer` is in lower case.
    fn is_called(self, answer: &str) -> bool {
        match self {
            Self::Game(kind) => {
                [&kind.name()[..1], kind.name(), &kind.title().to_lowercase()].contains(&answer)
            }
            Self::Continue => answer == "continue",
            // A bare "daily" finds the first.
            Self::Daily(kind) => answer == "daily" || answer == format!("daily {}", kind.name()),
            Self::History => answer == "history",
            Self::Code => answer == "code" || answer == "enter a code",
            Self::Review => answer == "review",
            Self::Share => answer == "share",
            Self::Quit => answer == "q" || answer == "quit",
        }
    }
}

impl<'a> Menu<'a> {
    pub fn new(store: &'a Store) -> Self {
        Self { store, finished: None }
    }

    /// `None` if the player chose to quit.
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

/// As in `chaco 8`, or `2 seed 8`.
fn game_with_seed(answer: &str, items: &[Item]) -> Option<Selection> {
    let (game, text) = answer.rsplit_once(' ')?;
    let game = game.trim_end().trim_end_matches("seed").trim_end_matches([' ', ',', '-']);
    let item = item_called(game, items).filter(|item| matches!(item, Item::Game(_)))?;
    Some(Selection {
        item,
        seed: Some(Typed { value: number::seed(text).ok()?, text: text.to_owned() }),
    })
}

fn item_called(answer: &str, items: &[Item]) -> Option<Item> {
    let numbered = (1..).zip(items).find(|(number, _)| number.to_string() == answer);
    let named = items.iter().chain([&Item::Quit]).find(|item| item.is_called(answer));
    numbered.map(|(_, item)| item).or(named).copied()
}

/// The lines that only a person gets.
fn further_items(items: &[Item], store: &Store) -> String {
    let dailies = Dailies::load(store);
    let mut lines = String::new();
    for (number, item) in (1..).zip(items).skip(FOR_SCRIPTS) {
        let label = match *item {
            Item::Game(kind) => kind.title().to_owned(),
            Item::Continue => match store.newest_unfinished(|_| true, &mut Vec::new()) {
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
        "{lines}A seed may follow a game, as in chaco 8.\nToday is {}. {} {caveat}",
        dailies.today,
        listing::streak(&dailies)
    )
}

/// `None` to go back to the menu.
fn new_game(
    kind: Kind,
    seed: Option<Typed<i64>>,
    dialog: &mut Dialog,
    store: &Store,
    seeds: &mut SeedSource,
) -> Result<Option<Launch>, Failure> {
    let rule_set = match kind {
        Kind::Nearly => return Ok(Some(Launch::Nearly(nearly::Given { seed, start: None }))),
        Kind::Chaco | Kind::Works => kind.rule_sets().first(),
        Kind::Outliers => choose_canyon(dialog, store)?,
    };
    let deal = |rule_set| match seed {
        Some(seed) => Reign::new(rule_set, seed.value),
        None => seeds.reign(rule_set),
    };
    Ok(rule_set.map(deal).map(|reign| Launch::Play(Opening::New(reign.into()))))
}

fn choose_canyon(dialog: &mut Dialog, store: &Store) -> Result<Option<&'static RuleSet>, Failure> {
    let stars = outliers::Stars::of(&History::load(store).entries);
    let next = stars.next_canyon();
    let retry = format!("Please answer {}; or next, for {next}.", Canyon::naming());
    dialog.aside(&format!(
        "{}\nName a canyon, or answer next for {next}. help tells of them all.",
        stars.listed()
    ))?;
    let prompt = Prompt { text: "Which canyon do you wish to lead? ", too_long: line_too_long() };
    let help = format!("{}{retry}", games::guide(Kind::Outliers).replace("# ", ""));
    dialog.ask_simply(&prompt, &help, |answer| {
        let named = Kind::Outliers.rule_set_named(&answer.replace(' ', "-"));
        named
            .or(answer.eq_ignore_ascii_case("next").then(|| next.rule_set()))
            .ok_or_else(|| retry.clone())
    })
}

/// What would end a command is only a line here, and the menu asks again.
fn if_any<T>(result: Result<T, Failure>) -> Result<Option<T>, Failure> {
    match result {
        Err(cause @ (Failure::Nothing(_) | Failure::BadArgument(_))) => {
            say(&cause.to_string())?;
            Ok(None)
        }
        result => result.map(Some),
    }
}

/// `None` to go back to the menu.
fn enter_code(dialog: &mut Dialog, store: &Store) -> Result<Option<Launch>, Failure> {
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
            reign::report::print_beside(&own, &rival)?;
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
