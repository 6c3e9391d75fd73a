//! Nearly's original dialog.

use std::io;

use super::setup::{Given, read_start};
use super::words::{self, SEED_QUESTION, START_QUESTION};
use crate::engine::nearly::{self, Odds};
use crate::saves::{Change, Session, Store};
use crate::ui::number::{self, BadNumber, Typed};
use crate::ui::plain::dialog::{Dialog, Prompt};
use crate::ui::plain::failure::Failure;
use crate::ui::plain::output::say;
use crate::ui::text::INPUT_LIMIT;

const DEAL: &str = "Type deal to have a seed chosen for you.";

pub fn begin(
    dialog: &mut Dialog,
    mut given: Given,
    store: &Store,
    fresh_seed: i64,
) -> Result<(), Failure> {
    if given.seed.is_none() {
        dialog.aside(DEAL)?;
    }
    say(&banner())?;
    let may_deal = dialog.is_with_person();
    let read_seed = |answer: &str| {
        let deals = may_deal && answer.eq_ignore_ascii_case("deal");
        if deals { Ok(fresh_seed) } else { number::seed(answer) }
    };
    let seed_help = format!("The seed is any whole number. It decides the rolls. {DEAL}");
    let start_help = "The starting value is from 1 to 100. 35 makes a short game.";
    // Typing `back` at either question returns to the first question.
    let game = loop {
        let Some(seed) = answer(dialog, SEED_QUESTION, given.seed.take(), &seed_help, read_seed)?
        else {
            continue;
        };
        if let Some(start) =
            answer(dialog, START_QUESTION, given.start.take(), start_help, read_start)?
        {
            break nearly::Game::new(seed, start);
        }
    };
    play(dialog, game, Session::new(store))
}

fn answer<T>(
    dialog: &mut Dialog,
    question: &str,
    given: Option<Typed<T>>,
    help: &str,
    parse: impl Fn(&str) -> Result<T, BadNumber>,
) -> Result<Option<T>, Failure> {
    if let Some(given) = given {
        dialog.recall(question, given.text)?;
        return Ok(Some(given.value));
    }
    let question =
        Prompt { text: question, too_long: words::retry(format!("at most {INPUT_LIMIT}")) };
    let help = format!("{}\n{help}", words::GUIDE.lines().next().unwrap_or_default());
    dialog.ask_simply(&question, &help, |answer| parse(answer).map_err(words::retry))
}

pub fn resume(dialog: &mut Dialog, game: nearly::Game, session: Session) -> Result<(), Failure> {
    recall_setup(dialog, &game)?;
    play(dialog, game, session)
}

pub fn recall(dialog: &Dialog, game: &nearly::Game) -> io::Result<()> {
    recall_setup(dialog, game)?;
    print_rolls(game)
}

fn recall_setup(dialog: &Dialog, game: &nearly::Game) -> io::Result<()> {
    say(&banner())?;
    dialog.recall(SEED_QUESTION, game.seed())?;
    dialog.recall(START_QUESTION, game.start().get())
}

fn play(dialog: &mut Dialog, mut game: nearly::Game, mut session: Session) -> Result<(), Failure> {
    if !game.is_finished() {
        game.roll_to_end();
        session.save(game.clone(), Change::Move);
        dialog.track(&game, session.store().failure(), session.store().rescue());
    }
    print_rolls(&game)?;
    let odds = Odds::of(&game.rewound(0));
    let (luck, typical) = (words::luck(&game, &odds), words::typical_game(&game, &odds));
    Ok(dialog.aside(&format!("{luck} {typical}\nGame code: {game}"))?)
}

fn print_rolls(game: &nearly::Game) -> io::Result<()> {
    game.rolls().iter().try_for_each(|roll| say(&words::roll(roll)))?;
    if game.is_finished() { say(&words::original_ending(game)) } else { Ok(()) }
}

fn banner() -> String {
    format!("{}\n{}", words::TITLE, "-".repeat(words::TITLE.len()))
}
