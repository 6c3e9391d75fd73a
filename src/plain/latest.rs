//! The commands that take a code or, without one, the latest game that suits them.

use crate::engine::reign::Reign;
use crate::games;
use crate::games::reign::share;
use crate::model::Game;
use crate::model::review::Review;
use crate::saves::{History, Loaded, Opening, Store, Tags};
use crate::ui::plain::failure::Failure;
use crate::ui::plain::output::{notify, say, say_json};

pub fn latest_unfinished(store: &Store) -> Result<Opening, Failure> {
    let Loaded { found: latest, skipped } = store.latest_unfinished(|_| true);
    skipped.iter().for_each(notify);
    Ok(Opening::Saved(Box::new(
        latest.ok_or(Failure::Nothing("There is no unfinished game to resume.".to_owned()))?,
    )))
}

pub fn finished_reign(game: Game) -> Result<Reign, Failure> {
    let is_finished = game.is_finished();
    let cause = match game {
        Game::Reign(reign) if is_finished => return Ok(reign),
        Game::Reign(_) => "That game is not finished. `canyon resume CODE` carries on with it.",
        Game::Nearly(_) => {
            "That is a game of Nearly. Only the other three games have share cards and challenges."
        }
    };
    Err(Failure::BadArgument(cause.to_owned()))
}

pub fn review(store: &Store, game: Option<Game>, json: bool) -> Result<(), Failure> {
    let latest = || store.latest_finished().map(|stored| stored.save.game);
    let game = game
        .or_else(latest)
        .ok_or(Failure::Nothing("There is no finished game to review.".to_owned()))?;
    if json {
        return Ok(say_json(&games::review_json(&game))?);
    }
    say(&format!("{}\n", games::describe(&game)))?;
    Ok(games::print_review(&game, store)?)
}

pub fn share(store: &Store, game: Option<Game>) -> Result<(), Failure> {
    let history = History::load(store);
    let entry = match &game {
        Some(game) => history.find(game),
        None => history
            .entries
            .iter()
            .find(|entry| entry.game().reign().is_some() && entry.game().is_finished()),
    };
    let game = game.or_else(|| Some(entry?.game().clone()));
    let reign = finished_reign(game.ok_or(Failure::Nothing(
        "There is no finished game to share. Nearly has no share card.".to_owned(),
    ))?)?;
    Ok(say(&share::card(&Review::of(&reign), Tags::of(entry), None))?)
}
