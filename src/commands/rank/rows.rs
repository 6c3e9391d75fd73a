//! Each entrant's figures and notes, and their order.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use indicatif::ProgressBar;
use serde::Serialize;

use super::entrants::Entrant;
use crate::engine::kind::Kind;
use crate::engine::reign::Reign;
use crate::model::{Game, parallel};

#[derive(Serialize)]
pub struct Row<'a> {
    pub name: &'a str,
    pub code: Option<String>,
    pub game: Option<&'static str>,
    pub seed: Option<i64>,
    pub score: Option<u32>,
    pub verdict: Option<String>,
    pub skill: Option<i32>,
    pub notes: Vec<&'static str>,
    pub cause: Option<String>,
    pub canyon: Option<String>,
    #[serde(skip)]
    pub played: Option<&'a Game>,
}

pub fn ranked(entrants: &[Entrant]) -> Vec<Row<'_>> {
    // It draws only on a terminal.
    let progress = ProgressBar::new(entrants.len() as u64).with_style(
        indicatif::ProgressStyle::with_template("Ranking {pos} of {len}, {eta} to go")
            .expect("the template is valid"),
    );
    let rows = parallel::map(entrants, |entrant| {
        progress.inc(1);
        row(entrant)
    });
    let mut rows: Vec<_> = rows.collect();
    progress.finish_and_clear();

    let games = || entrants.iter().filter_map(|entrant| entrant.game.as_ref().ok());
    let copies = tally(games().map(Game::to_string));
    let usual_seeds =
        HashMap::<_, _>::from(Kind::ALL.map(|kind| {
            (kind, commonest(games().filter(|game| game.kind() == kind).map(Game::seed)))
        }));
    for row in &mut rows {
        let Some(game) = row.played else { continue };
        row.notes.extend(
            usual_seeds[&game.kind()]
                .is_some_and(|seed| seed != game.seed())
                .then_some("other-seed"),
        );
        // Both, since the order in a file does not say who copied.
        row.notes.extend((copies[&game.to_string()] > 1).then_some("duplicate"));
    }
    rows.sort_by_key(|row| {
        let is_reign = row.played.and_then(Game::reign).is_some();
        (
            row.skill.is_none(),
            row.played.is_none(),
            !is_reign,
            row.played.map(Game::kind),
            Reverse((row.skill, row.score)),
        )
    });
    rows
}

fn row(entrant: &Entrant) -> Row<'_> {
    let game = entrant.game.as_ref().ok();
    let finished = game.filter(|game| game.is_finished()).and_then(Game::reign);
    let outcome = finished.and_then(Reign::outcome);
    let notes = [
        game.is_some_and(|game| !game.is_finished()).then_some("unfinished"),
        game.is_none().then_some("refused"),
        finished.is_some_and(|reign| *reign == reign.advisors()).then_some("advisor"),
        finished
            .is_some_and(|reign| reign.rewound(0).best_finish().as_ref() == Some(reign))
            .then_some("hindsight"),
        // A game that is no reign has no skill, and its name says why.
        game.filter(|game| game.reign().is_none()).map(|game| game.kind().name()),
    ];
    Row {
        name: &entrant.name,
        code: game.map(Game::to_string),
        game: game.map(|game| game.kind().name()),
        seed: game.map(Game::seed),
        score: finished.and_then(Reign::score),
        verdict: outcome.map(|outcome| outcome.verdict.to_string()),
        skill: finished
            .map(|reign| (0..).map_while(|year| reign.appraise(year)).map(|year| year.skill).sum()),
        notes: notes.into_iter().flatten().collect(),
        cause: entrant.game.as_ref().err().map(ToString::to_string),
        canyon: game.and_then(Game::canyon),
        played: game,
    }
}

fn tally<T: Eq + Hash>(items: impl Iterator<Item = T>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

/// `None` in a tie.
fn commonest(seeds: impl Iterator<Item = i64>) -> Option<i64> {
    let counts = tally(seeds);
    let (&seed, most) = counts.iter().max_by_key(|&(_, count)| count)?;
    (counts.values().filter(|&count| count == most).count() == 1).then_some(seed)
}
