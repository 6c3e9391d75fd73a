//! Each entrant's figures and notes, and their order.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::Hash;

use serde::Serialize;

use super::assessments::Assessments;
use super::entrants::{Class, Entrant};
use super::student::Student;
use crate::engine::kind::Kind;
use crate::engine::reign::Reign;
use crate::model::Game;
use crate::ui::plain::output::notify;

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
    pub notes: Vec<String>,
    pub cause: Option<String>,
    pub canyon: Option<String>,
    pub turns: Option<usize>,
    /// It is `None` if the game cannot be compared with the others, or the student sent a better one.
    pub place: Option<usize>,
    #[serde(skip)]
    pub played: Option<&'a Game>,
    #[serde(skip)]
    pub student: &'a Student,
    /// Whether it is one of several codes of one game in one row of the file.
    #[serde(skip)]
    is_one_of_several: bool,
}

impl Row<'_> {
    /// It is `None` for a code that cannot be compared with any other.
    fn deal(&self) -> Option<Deal> {
        self.played.filter(|_| !self.is_one_of_several).map(Deal::of)
    }
}

/// Games can be compared only if they were dealt alike.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Deal {
    kind: Kind,
    seed: i64,
    /// The name of the rules or the canyon.
    variant: Option<String>,
}

impl Deal {
    fn of(game: &Game) -> Self {
        let variant = game.reign().and_then(|reign| reign.scenario().variant_name());
        Self { kind: game.kind(), seed: game.seed(), variant }
    }

    fn differences_from(&self, usual: &Self) -> impl Iterator<Item = &'static str> {
        let variant = if self.kind == Kind::Outliers { "other-canyon" } else { "other-rules" };
        let seed = (self.seed != usual.seed).then_some("other-seed");
        seed.into_iter().chain((self.variant != usual.variant).then_some(variant))
    }
}

/// For each kind of game, the deal that the most students played. If there is a tie, all of the
/// leaders are included.
fn usual_deals(rows: &[Row]) -> BTreeSet<Deal> {
    let counts = students_by(rows, |row| row.deal());
    let mut usual = BTreeSet::new();
    for kind in Kind::ALL {
        let of_kind = || counts.iter().filter(|(deal, _)| deal.kind == kind);
        let most = of_kind().map(|(_, count)| count).max();
        let leaders: Vec<_> = of_kind().filter(|&(_, count)| Some(count) == most).collect();
        if leaders.len() > 1 && kind != Kind::Nearly {
            notify(format!(
                "The class is split evenly between {} versions of {}, which differ in their seed, rules or canyon. Each version has its own places, from 1.",
                leaders.len(),
                kind.title()
            ));
        }
        usual.extend(leaders.into_iter().map(|(deal, _)| deal.clone()));
    }
    usual
}

pub fn ranked(class: &Class, order: Order, shows_progress: bool) -> Vec<Row<'_>> {
    let games = class.entrants.iter().filter_map(|entrant| entrant.game.as_ref().ok());
    let finished: Vec<_> =
        games.filter(|game| game.is_finished()).filter_map(Game::reign).collect();
    let assessments = Assessments::of(&finished, shows_progress);
    let mut rows: Vec<_> = class
        .entrants
        .iter()
        .map(|entrant| row(entrant, &class.students[entrant.student], &assessments))
        .collect();
    let usual = usual_deals(&rows);
    add_notes(&mut rows, class, &usual);

    let usual_deal = |row: &Row| row.deal().filter(|deal| usual.contains(deal));
    // Places are given within each group of finished games that were dealt alike.
    let group = |row: &Row| usual_deal(row).filter(|_| row.skill.is_some());
    rows.sort_by_cached_key(|row| {
        let is_reign = row.played.and_then(Game::reign).is_some();
        let is_apart = is_reign && usual_deal(row).is_none();
        let progress = (row.skill.is_none(), row.played.is_none(), !is_reign);
        (progress, row.played.map(Game::kind), is_apart, group(row), Reverse(order.key(row)))
    });
    let groups = rows.chunk_by_mut(|row, next| group(row) == group(next));
    groups.filter(|rows| group(&rows[0]).is_some()).for_each(|rows| give_places(rows, order));
    rows
}

/// Adds the notes that depend on the rest of the class.
fn add_notes(rows: &mut [Row], class: &Class, usual: &BTreeSet<Deal>) {
    let senders = students_by(rows, |row| row.code.clone());
    let namesakes = students_by(rows, |row| Some(row.name.to_lowercase()));
    let mut answers = HashMap::<_, usize>::new();
    for student in &class.students {
        *answers.entry(&student.identity).or_default() += 1;
    }
    for row in rows {
        if let Some(deal) = row.played.map(Deal::of).filter(|deal| !usual.contains(deal))
            && let Some(usual) = usual.iter().find(|usual| usual.kind == deal.kind)
        {
            row.notes.extend(deal.differences_from(usual).map(String::from));
        }
        // Every sender is marked, because the order in a file does not say who copied.
        row.notes.extend(
            row.code.as_ref().filter(|code| senders[*code] > 1).map(|_| "duplicate".to_owned()),
        );
        row.notes.extend((answers[&row.student.identity] > 1).then(|| "resubmitted".to_owned()));
        let has_namesake = namesakes[&row.name.to_lowercase()] > 1;
        row.notes.extend(has_namesake.then(|| format!("from {}", row.student.origin)));
    }
}

/// How many different students have each `key`.
fn students_by<K: Eq + Hash>(rows: &[Row], key: fn(&Row) -> Option<K>) -> HashMap<K, usize> {
    let mut students = HashMap::<K, HashSet<_>>::new();
    for (key, row) in rows.iter().filter_map(|row| Some((key(row)?, row))) {
        students.entry(key).or_default().insert(&row.student.identity);
    }
    students.into_iter().map(|(key, students)| (key, students.len())).collect()
}

/// A place is one more than the number of students who did better, so equal results share a place.
/// Only a student's best result gets one, so that a student who resubmits pushes nobody down twice.
fn give_places(sorted: &mut [Row], order: Order) {
    let mut ahead = HashSet::<usize>::new();
    for tied in sorted.chunk_by_mut(|row, next| order.key(row) == order.key(next)) {
        for row in tied.iter_mut() {
            row.place = (!ahead.contains(&row.student.identity)).then_some(1 + ahead.len());
        }
        ahead.extend(tied.iter().map(|row| row.student.identity));
    }
}

fn row<'a>(entrant: &'a Entrant, student: &'a Student, assessments: &Assessments) -> Row<'a> {
    let game = entrant.game.as_ref().ok();
    let finished = game.filter(|game| game.is_finished()).and_then(Game::reign);
    let outcome = finished.and_then(Reign::outcome);
    let notes = [
        game.is_some_and(|game| !game.is_finished()).then_some("unfinished"),
        game.is_none().then_some("refused"),
        entrant.is_one_of_several.then_some("several-codes"),
        finished.is_some_and(|reign| *reign == reign.advisors()).then_some("advisor"),
        finished
            .is_some_and(|reign| assessments.is_best_with_hindsight(reign))
            .then_some("hindsight"),
        game.and_then(Game::reign).is_some_and(Reign::is_unfair).then_some("unfair"),
        // A game of Nearly has no skill, and the note "nearly" explains why.
        game.filter(|game| game.reign().is_none()).map(|game| game.kind().name()),
    ];
    Row {
        name: &student.name,
        code: game.map(Game::to_string),
        game: game.map(|game| game.kind().name()),
        seed: game.map(Game::seed),
        score: finished.and_then(Reign::score),
        verdict: outcome.map(|outcome| outcome.verdict.to_string()),
        skill: finished.map(|reign| assessments.skill(reign)),
        notes: notes.into_iter().flatten().map(String::from).collect(),
        cause: entrant.game.as_ref().err().map(ToString::to_string),
        canyon: game.and_then(Game::canyon),
        turns: game.filter(|game| game.reign().is_none() && game.is_finished()).map(Game::moves),
        place: None,
        played: game,
        student,
        is_one_of_several: entrant.is_one_of_several,
    }
}
