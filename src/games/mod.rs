//! A folder for each game, and the one place that picks among them.
//!
//! Chaco Canyon and Great Works are both played by `reign`, which takes what is particular to each
//! from its own folder.

mod chaco;
pub mod nearly;
pub mod reign;
mod works;

use std::io;

use ratatui::layout::Size;

use crate::engine::kind::Kind;
use crate::engine::reign::{Reign, Rules};
use crate::model::Game;
use crate::model::deal::SeedSource;
use crate::saves::{Records, Session};
use crate::ui::plain::dialog::Dialog;
use crate::ui::plain::failure::Failure;
use crate::ui::screen::Screen;
use crate::ui::widgets::Picture;

pub fn setup(kind: Kind, seeds: SeedSource) -> Box<dyn Screen> {
    match kind.reign(0) {
        Some(like) => Box::new(reign::Setup::new(&like, seeds)),
        None => Box::new(nearly::Setup::new(&nearly::Given::default(), seeds)),
    }
}

pub fn play(session: Session) -> Box<dyn Screen> {
    match session.game().clone() {
        Game::Nearly(game) => Box::new(nearly::Play::new(game, session)),
        Game::Reign(game) => Box::new(reign::Play::new(game, session)),
    }
}

/// A read-only view of a game, whose motion shows its last move.
pub fn board(game: Game) -> Box<dyn Screen> {
    match game {
        Game::Nearly(game) => Box::new(nearly::Board::new(game, 1)),
        Game::Reign(game) => Box::new(reign::Board::new(game, None)),
    }
}

pub fn review(game: Game, rival: Option<Reign>) -> Box<dyn Screen> {
    match game {
        Game::Nearly(game) => Box::new(nearly::ReviewScreen::new(game)),
        Game::Reign(game) => Box::new(reign::ReviewScreen::of(game, rival)),
    }
}

pub fn play_plainly(dialog: &mut Dialog, session: Session) -> Result<(), Failure> {
    match session.game().clone() {
        Game::Nearly(game) => nearly::dialog::resume(dialog, game, session),
        Game::Reign(game) => reign::dialog::play(dialog, game, session),
    }
}

/// Prints the dialog as it was played.
pub fn recall(dialog: &Dialog, game: &Game) -> io::Result<()> {
    match game {
        Game::Nearly(game) => nearly::dialog::recall(dialog, game),
        Game::Reign(game) => reign::dialog::recall(dialog, game),
    }
}

pub fn print_review(game: &Game) -> io::Result<()> {
    match game {
        Game::Nearly(game) => nearly::report::print(game),
        Game::Reign(game) => reign::report::print(game),
    }
}

pub fn review_json(game: &Game) -> serde_json::Value {
    let mut json = match game {
        Game::Nearly(game) => nearly::report::json(game),
        Game::Reign(game) => reign::report::json(game),
    };
    json["code"] = game.to_string().into();
    json["game"] = game.kind().name().into();
    json["seed"] = game.seed().into();
    json
}

/// The goal, and then the rules.
pub fn guide(kind: Kind) -> String {
    match kind.reign(0) {
        Some(reign) => reign::guide::of(&reign),
        None => nearly::words::GUIDE.to_owned(),
    }
}

pub fn blurb(kind: Kind) -> &'static str {
    match kind {
        Kind::Nearly => nearly::words::BLURB,
        Kind::Chaco => chaco::BLURB,
        Kind::Works => works::BLURB,
    }
}

pub fn emblem(kind: Kind, room: Size) -> Picture {
    let sprite = match kind {
        Kind::Nearly => nearly::EMBLEM,
        Kind::Chaco => chaco::EMBLEM,
        Kind::Works => works::EMBLEM,
    };
    sprite.picture().fitted(room, 2)
}

/// A game in three parts: "Chaco standard", "8" and "in year 1003".
pub struct Summary {
    pub name: String,
    /// A daily's date stands for its seed.
    pub seed: String,
    pub result: String,
}

pub fn summary(game: &Game) -> Summary {
    match game {
        Game::Nearly(game) => Summary {
            name: nearly::words::name(game),
            seed: game.seed().to_string(),
            result: nearly::words::result(game),
        },
        Game::Reign(game) => Summary {
            name: reign::words::name(game),
            seed: reign::words::deal(game).trim_start_matches("seed ").to_owned(),
            result: reign::words::result(game),
        },
    }
}

/// "Chaco standard, seed 8, in year 1003".
pub fn describe(game: &Game) -> String {
    let Summary { name, seed, result } = summary(game);
    let deal = game.reign().map_or(format!("seed {seed}"), reign::words::deal);
    format!("{name}, {deal}, {result}")
}

/// What the move after the first `moves` was, if it was the player's choice.
pub fn describe_move(game: &Game, moves: usize) -> Option<String> {
    game.reign()?.move_after(moves).map(reign::words::describe_move)
}

/// The result of a finished game that counts turns.
pub fn turns(game: &Game) -> Option<usize> {
    match game {
        Game::Nearly(game) => game.is_finished().then(|| game.rolls().len()),
        Game::Reign(_) => None,
    }
}

/// A line of History's records.
pub struct Record {
    pub name: &'static str,
    pub figures: String,
}

pub fn records(kind: Kind, records: &Records) -> Vec<Record> {
    let record = |name, figures| Record { name, figures };
    match kind {
        Kind::Nearly => vec![record("Nearly", nearly::words::record(records))],
        Kind::Chaco => vec![
            record("Best score", chaco::best_scores(records)),
            record("Verdicts", reign::words::verdicts(records).collect::<Vec<_>>().join(", ")),
        ],
        Kind::Works => Vec::from_iter(records.best_score(Rules::Standard).map(|best| {
            record("Great Works", {
                let earned =
                    reign::words::verdicts(records).filter(|tally| !tally.starts_with('0'));
                format!("best {best}; {}", earned.collect::<Vec<_>>().join(", "))
            })
        })),
    }
}
