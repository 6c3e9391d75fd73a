//! Past games and the records, worked out from the saved files whenever they are asked for.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::{fs, io};

use canyon_arcade::engine::chaco::{Rules, Verdict};

use crate::game::Game;
use crate::store::{Skipped, Store, Stored};

#[derive(Default)]
pub struct History {
    /// Newest first.
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
}

pub struct Entry {
    pub stored: Stored,
    /// The luck was known, so this game sets no record.
    pub is_retry: bool,
    /// Files of other runs that resumed this game and never differed from it.
    copies: Vec<PathBuf>,
}

/// What the finished first tries add up to.
#[derive(Default)]
pub struct Records {
    pub best_scores: HashMap<Rules, u32>,
    pub verdicts: HashMap<Verdict, usize>,
    pub nearly_games: usize,
    pub direct_wins: usize,
}

impl Entry {
    pub fn game(&self) -> &Game {
        &self.stored.save.game
    }

    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.copies.iter().chain([&self.stored.path])
    }

    pub fn delete(&self) -> io::Result<()> {
        self.files().try_for_each(fs::remove_file)
    }
}

impl History {
    pub fn load(store: &Store) -> Self {
        let mut skipped = Vec::new();
        let entries = without_copies(store.all(&mut skipped));
        let mut history = Self { entries, skipped };
        history.mark_retries();
        history
    }

    /// Forgets an entry, which may make a later try at its seed the first.
    pub fn remove(&mut self, index: usize) -> Entry {
        let entry = self.entries.remove(index);
        self.mark_retries();
        entry
    }

    fn mark_retries(&mut self) {
        self.entries
            .sort_by_key(|entry| (entry.stored.save.started_at, entry.stored.save.played_at));
        let mut tried = HashSet::new();
        for entry in &mut self.entries {
            // Neither the rules nor Nearly's start changes a seed's luck.
            let is_first = tried.insert((entry.game().kind(), entry.game().seed()));
            entry.is_retry = entry.stored.save.luck_known || !is_first;
        }
        self.entries.sort_by_key(|entry| Reverse(entry.stored.save.played_at));
    }

    pub fn records(&self) -> Records {
        let mut records = Records::default();
        for entry in self.entries.iter().filter(|entry| !entry.is_retry) {
            match entry.game() {
                Game::Nearly(game) if game.is_finished() => {
                    records.nearly_games += 1;
                    records.direct_wins += usize::from(game.is_direct());
                }
                Game::Nearly(_) => {}
                Game::Chaco(game) => {
                    if let Some((verdict, score)) = game.verdict().zip(game.score()) {
                        *records.verdicts.entry(verdict).or_default() += 1;
                        let best = records.best_scores.entry(game.rules()).or_default();
                        *best = score.max(*best);
                    }
                }
            }
        }
        records
    }
}

/// A game resumed in two windows has two files, but is one entry until they diverge.
fn without_copies(mut files: Vec<Stored>) -> Vec<Entry> {
    files.sort_by_key(|file| (file.save.started_at, Reverse(file.save.game.moves())));
    let mut entries: Vec<Entry> = Vec::with_capacity(files.len());
    for stored in files {
        let same_start =
            |entry: &&mut Entry| entry.stored.save.started_at == stored.save.started_at;
        let mut relatives = entries.iter_mut().rev().take_while(same_start);
        match relatives.find(|entry| entry.game().continues(&stored.save.game)) {
            Some(entry) => entry.copies.push(stored.path),
            None => entries.push(Entry { stored, is_retry: false, copies: Vec::new() }),
        }
    }
    entries
}
