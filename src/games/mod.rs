//! A folder for each game, and the one place that picks among them.
//!
//! All but Nearly are played by `reign`, which takes what is particular to each from its own folder.

pub mod chaco;
mod game_over;
pub mod nearly;
pub mod outliers;
mod panorama;
pub mod reign;
mod replay_board;
mod route;
mod rulebook;
mod seed_field;
pub mod works;

use std::io;

use ratatui::layout::Size;

use crate::engine::kind::Kind;
use crate::engine::reign::{Scenario, Verdict};
use crate::model::{Game, deal};
use crate::saves::{Entry, History, Records, Session, Store, Tags};
use crate::ui::plain::dialog::Dialog;
use crate::ui::plain::failure::Failure;
use crate::ui::widgets::{Header, Picture};

pub use game_over::GameOver;
pub use replay_board::ReplayBoard;
pub use route::{Recording, Route, Transition};

pub fn play_plainly(dialog: &mut Dialog, game: Game, session: Session) -> Result<(), Failure> {
    match game {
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

pub fn print_review(game: &Game, store: &Store) -> io::Result<()> {
    match game {
        Game::Nearly(game) => nearly::printed_review::print(game),
        Game::Reign(reign) => {
            let tags = Tags::of(History::with_luck_of(store, game).find(game));
            reign::printed_review::print(reign, tags)
        }
    }
}

pub fn review_json(game: &Game) -> serde_json::Value {
    let mut json = match game {
        Game::Nearly(game) => nearly::printed_review::json(game),
        Game::Reign(game) => reign::printed_review::json(game),
    };
    json["code"] = game.to_string().into();
    json["game"] = game.kind().name().into();
    json["seed"] = game.seed().into();
    json["canyon"] = game.canyon().into();
    json
}

pub fn header(game: &Game) -> Header {
    match game {
        Game::Nearly(game) => nearly::words::header(game),
        Game::Reign(reign) => reign::words::header(reign),
    }
}

/// The help text for a game: its goal, and then its rules.
pub fn guide_to(game: &Game) -> String {
    match game {
        Game::Nearly(_) => nearly::words::GUIDE.to_owned(),
        Game::Reign(reign) => reign::guide::of(reign),
    }
}

/// The help text for a kind of game, under its usual rules.
pub fn guide(kind: Kind) -> String {
    match kind {
        Kind::Nearly => nearly::words::GUIDE.to_owned(),
        Kind::Chaco | Kind::Works => reign::guide::under(&kind.scenarios()[0]),
        Kind::Outliers => outliers::words::guide(),
    }
}

pub fn blurb(kind: Kind) -> &'static str {
    match kind {
        Kind::Nearly => nearly::words::BLURB,
        Kind::Chaco => chaco::BLURB,
        Kind::Works => works::BLURB,
        Kind::Outliers => outliers::words::BLURB,
    }
}

pub fn emblem(kind: Kind, room: Size) -> Picture {
    let sprite = match kind {
        Kind::Nearly => nearly::EMBLEM,
        Kind::Chaco => chaco::EMBLEM,
        Kind::Works => works::EMBLEM,
        Kind::Outliers => outliers::EMBLEM,
    };
    sprite.picture().fitted(room, 2)
}

/// A game described in three parts, such as "Chaco standard", "8" and "in year 1003".
pub struct Summary {
    pub name: String,
    /// For a daily game, this is its date instead.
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
            seed: deal::date_of(game)
                .map_or_else(|| game.seed().to_string(), |_| reign::words::deal(game)),
            result: reign::words::result(game),
        },
    }
}

/// Describes a game, as in "Chaco standard, seed 8, in year 1003".
pub fn describe(game: &Game) -> String {
    format!("{}, {}", describe_seed(game), summary(game).result)
}

/// Describes a game without saying how it has gone, as in "Chaco standard, seed 8".
pub fn describe_seed(game: &Game) -> String {
    let Summary { name, seed, .. } = summary(game);
    format!("{name}, {}", game.reign().map_or(format!("seed {seed}"), reign::words::deal))
}

/// Describes the move that followed the first `moves`, with any forecast that the player had.
/// Returns `None` in Nearly, where the player makes no choices.
pub fn describe_move(game: &Game, moves: usize) -> Option<String> {
    let reign = game.reign()?;
    let made = reign::words::describe_move(reign.move_after(moves)?);
    Some(match reign.rewound(moves).nation().forecast() {
        Some(forecast) => format!("{made}, on a forecast of {}", works::words::forecast(&forecast)),
        None => made,
    })
}

/// A line of History's records.
pub struct Record {
    pub name: &'static str,
    pub figures: String,
}

/// One line that names the game, for the full screen. `None` for a game that has set no record.
pub fn record(kind: Kind, entries: &[Entry]) -> Option<Record> {
    let records = &Records::of(kind, entries);
    records.games().next()?;
    let best = |scenario: &Scenario| {
        let under = scenario.variant_name().map(|rules| format!(" under {rules} rules"));
        Some(format!("{}{}", records.best_score(scenario)?, under.unwrap_or_default()))
    };
    let figures = match kind {
        Kind::Nearly => nearly::words::record(records),
        Kind::Chaco | Kind::Works => {
            let scores: Vec<_> = kind.scenarios().iter().filter_map(best).collect();
            format!("best score {}; {}", scores.join(", "), verdicts_earned(records))
        }
        Kind::Outliers => {
            format!("{}; {}", outliers::Stars::of(entries).total(), verdicts_earned(records))
        }
    };
    Some(Record { name: kind.title(), figures })
}

/// Counts the verdicts, as in "2 revered, 1 ousted".
fn verdicts_earned(records: &Records) -> String {
    let earned = Verdict::ALL.into_iter().filter(|&verdict| records.count_of(verdict) > 0);
    earned
        .map(|verdict| format!("{} {verdict}", records.count_of(verdict)))
        .collect::<Vec<_>>()
        .join(", ")
}

/// The lines of `canyon history`, which scripts may read.
pub fn printed_records(kind: Kind, entries: &[Entry]) -> Vec<Record> {
    let records = &Records::of(kind, entries);
    let record = |name, figures| Record { name, figures };
    let tally = |verdict| format!("{} {verdict}", records.count_of(verdict));
    let earned = verdicts_earned(records);
    match kind {
        Kind::Nearly => vec![record("Nearly", nearly::words::record(records))],
        Kind::Chaco => vec![
            record("Best score", chaco::best_scores(records)),
            record("Verdicts", Verdict::ALL.map(tally).join(", ")),
        ],
        // These two have a line only once they have been played.
        Kind::Works | Kind::Outliers if earned.is_empty() => Vec::new(),
        Kind::Works => {
            let best = records.best_score(&kind.scenarios()[0]).unwrap_or(0);
            vec![record(kind.title(), format!("best {best}; {earned}"))]
        }
        Kind::Outliers => Vec::from_iter(self::record(kind, entries)),
    }
}
