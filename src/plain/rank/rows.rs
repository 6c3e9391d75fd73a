//! Each entrant's figures and notes, and their order.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use serde::Serialize;

use super::assessments::Assessments;
use super::counts_of;
use super::entrants::{Class, Entrant};
use crate::engine::kind::Kind;
use crate::engine::reign::Reign;
use crate::model::Game;

/// What decides the order. The other figure breaks a tie.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Order {
    #[default]
    Skill,
    Score,
}

impl Order {
    fn key(self, row: &Row) -> Option<[i64; 2]> {
        let (skill, score) = (row.skill?.into(), row.score?.into());
        Some(match self {
            Self::Skill => [skill, score],
            Self::Score => [score, skill],
        })
    }
}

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
    pub turns: Option<usize>,
    #[serde(skip)]
    pub played: Option<&'a Game>,
    /// It is `None` if the game cannot be compared with the others, or the student sent a better one.
    #[serde(skip)]
    pub place: Option<usize>,
    /// Whether this game has a different seed, rules or canyon from most of the others. If so, its
    /// figures cannot be compared with theirs.
    #[serde(skip)]
    is_apart: bool,
}

/// The seed and the rules or canyon that most entrants in one game played. A part is `None` if no
/// value is the most common.
struct UsualDeal {
    seed: Option<i64>,
    /// The name of the rules or the canyon.
    variant: Option<String>,
}

impl UsualDeal {
    fn of(games: &[&Game]) -> Self {
        let deals = games.iter().map(|game| (game.seed(), variant(game)));
        if let Some((seed, variant)) = commonest(deals) {
            return Self { seed: Some(seed), variant };
        }
        Self {
            seed: commonest(games.iter().map(|game| game.seed())),
            variant: commonest(games.iter().filter_map(|game| variant(game))),
        }
    }

    fn notes_on(&self, game: &Game) -> Vec<&'static str> {
        let has_other_seed = self.seed.is_some_and(|seed| seed != game.seed());
        let has_other_variant = self.variant.is_some() && self.variant != variant(game);
        let variant_note = if game.canyon().is_some() { "other-canyon" } else { "other-rules" };
        let notes =
            [has_other_seed.then_some("other-seed"), has_other_variant.then_some(variant_note)];
        notes.into_iter().flatten().collect()
    }
}

fn variant(game: &Game) -> Option<String> {
    game.reign()?.scenario().variant_name()
}

pub fn ranked(class: &Class, order: Order) -> Vec<Row<'_>> {
    let entrants = &class.entrants;
    let games = || entrants.iter().filter_map(|entrant| entrant.game.as_ref().ok());
    let finished: Vec<_> =
        games().filter(|game| game.is_finished()).filter_map(Game::reign).collect();
    let assessments = Assessments::of(&finished);
    let mut rows: Vec<_> = entrants.iter().map(|entrant| row(entrant, &assessments)).collect();

    // Names that differ only in letter case are taken to be one student's.
    let names = entrants.iter().map(|entrant| &entrant.name).chain(&class.absentees);
    let rows_by_name = counts_of(names.map(|name| name.to_lowercase()));
    let senders: HashSet<_> =
        rows.iter().map(|row| (row.code.clone(), row.name.to_lowercase())).collect();
    let senders_by_code = counts_of(senders.into_iter().map(|(code, _)| code));
    let usual_deals = HashMap::<_, _>::from(Kind::ALL.map(|kind| {
        (kind, UsualDeal::of(&games().filter(|game| game.kind() == kind).collect::<Vec<_>>()))
    }));
    for row in &mut rows {
        if let Some(game) = row.played {
            let differences = usual_deals[&game.kind()].notes_on(game);
            row.is_apart = game.reign().is_some() && !differences.is_empty();
            row.notes.extend(differences);
            // Every sender is marked, because the order in a file does not say who copied.
            row.notes.extend((senders_by_code[&row.code] > 1).then_some("duplicate"));
        }
        row.notes.extend((rows_by_name[&row.name.to_lowercase()] > 1).then_some("resubmitted"));
    }
    rows.sort_by_key(|row| {
        let is_reign = row.played.and_then(Game::reign).is_some();
        (
            row.skill.is_none(),
            row.played.is_none(),
            !is_reign,
            row.played.map(Game::kind),
            row.is_apart,
            Reverse(order.key(row)),
        )
    });
    for same_game in rows.chunk_by_mut(|row, next| row.game == next.game) {
        give_places(same_game, order);
    }
    rows
}

/// A place is one more than the number of students who did better, so equal results share a place.
/// Only a student's best result gets one, so that a student who resubmits pushes nobody down twice.
fn give_places(sorted: &mut [Row], order: Order) {
    let mut ahead = HashSet::new();
    for tied in sorted.chunk_by_mut(|row, next| order.key(row) == order.key(next)) {
        for row in tied.iter_mut().filter(|row| row.skill.is_some() && !row.is_apart) {
            let has_better_result = ahead.contains(&row.name.to_lowercase());
            row.place = (!has_better_result).then_some(1 + ahead.len());
        }
        ahead.extend(tied.iter().map(|row| row.name.to_lowercase()));
    }
}

fn row<'a>(entrant: &'a Entrant, assessments: &Assessments) -> Row<'a> {
    let game = entrant.game.as_ref().ok();
    let finished = game.filter(|game| game.is_finished()).and_then(Game::reign);
    let outcome = finished.and_then(Reign::outcome);
    let notes = [
        game.is_some_and(|game| !game.is_finished()).then_some("unfinished"),
        game.is_none().then_some("refused"),
        finished.is_some_and(|reign| *reign == reign.advisors()).then_some("advisor"),
        finished
            .is_some_and(|reign| assessments.is_best_with_hindsight(reign))
            .then_some("hindsight"),
        game.and_then(Game::reign).is_some_and(Reign::is_unfair).then_some("unfair"),
        // A game of Nearly has no skill, and the note "nearly" explains why.
        game.filter(|game| game.reign().is_none()).map(|game| game.kind().name()),
    ];
    Row {
        name: &entrant.name,
        code: game.map(Game::to_string),
        game: game.map(|game| game.kind().name()),
        seed: game.map(Game::seed),
        score: finished.and_then(Reign::score),
        verdict: outcome.map(|outcome| outcome.verdict.to_string()),
        skill: finished.map(|reign| assessments.skill(reign)),
        notes: notes.into_iter().flatten().collect(),
        cause: entrant.game.as_ref().err().map(ToString::to_string),
        canyon: game.and_then(Game::canyon),
        turns: game.filter(|game| game.reign().is_none() && game.is_finished()).map(Game::moves),
        played: game,
        place: None,
        is_apart: false,
    }
}

/// The most common item, or `None` if several are equally common.
fn commonest<T: Eq + Hash>(items: impl Iterator<Item = T>) -> Option<T> {
    let counts = counts_of(items);
    let most = *counts.values().max()?;
    let mut leaders = counts.into_iter().filter(|&(_, count)| count == most);
    let (leader, _) = leaders.next()?;
    leaders.next().is_none().then_some(leader)
}
