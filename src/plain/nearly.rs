//! Nearly's original dialog.

use std::io;

use canyon_arcade::engine::nearly::Game;

use super::dialog::{Dialog, Question};
use super::{Autosave, say};
use crate::cli::{NearlyArgs, Typed};
use crate::failure::Failure;
use crate::game;
use crate::text::INPUT_LIMIT;
use crate::text::nearly::{self as text, SEED_QUESTION, START_QUESTION};
use crate::text::number::{self, BadNumber};

pub fn set_up(dialog: &mut Dialog, given: NearlyArgs) -> Result<Game, Failure> {
    say(text::BANNER)?;
    let seed = answer(dialog, SEED_QUESTION, given.seed, number::seed)?;
    let start = answer(dialog, START_QUESTION, given.start, number::start)?;
    Ok(Game::new(seed, start))
}

fn answer<T>(
    dialog: &mut Dialog,
    question: &'static str,
    given: Option<Typed<T>>,
    parse: fn(&str) -> Result<T, BadNumber>,
) -> Result<T, Failure> {
    if let Some(given) = given {
        dialog.recall(question, given.text)?;
        return Ok(given.value);
    }
    let too_long = text::retry(format!("at most {INPUT_LIMIT}"));
    dialog.ask(&Question { text: question, too_long }, |answer| parse(answer).map_err(text::retry))
}

pub fn recall_setup(dialog: &Dialog, game: &Game) -> io::Result<()> {
    say(text::BANNER)?;
    dialog.recall(SEED_QUESTION, game.seed())?;
    dialog.recall(START_QUESTION, game.start().get())
}

pub fn play(mut game: Game, mut autosave: Autosave) -> Result<(), Failure> {
    if !game.is_finished() {
        game.roll_to_end();
        autosave.save(game::Game::Nearly(game.clone()));
    }
    Ok(print_rolls(&game)?)
}

pub fn print_rolls(game: &Game) -> io::Result<()> {
    game.rolls().iter().try_for_each(|roll| say(&text::roll(roll)))?;
    if game.is_finished() { say(&text::original_ending(game)) } else { Ok(()) }
}
