//! Past games, worked out from the saved files whenever they are asked for.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io;

use super::store::{FileId, Skipped, Store, Stored};
use crate::engine::reign::Reign;
use crate::model::Game;

pub struct History {
    /// Newest first.
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
}

#[derive(Clone)]
pub struct Entry {
    pub stored: Stored,
    /// The luck was known, so this game sets no record.
    pub is_retry: bool,
    /// Files that hold this game, or its beginning.
    copies: Vec<FileId>,
}

impl Entry {
    pub fn game(&self) -> &Game {
        &self.stored.save.game
    }

    /// `None` in a save from before skill was kept.
    pub fn skill(&self) -> Option<i32> {
        self.stored.save.notes.skill
    }

    pub fn rival(&self) -> Option<Reign> {
        self.stored.save.notes.rival_of(self.game())
    }

    pub fn is_advised(&self) -> bool {
        self.stored.save.notes.advised == Some(true)
    }

    /// Fails with `NotFound`, and deletes nothing, if another run has played on or deleted it.
    pub fn delete(&self, store: &Store) -> io::Result<()> {
        store.storage.remove(&self.stored.file)?;
        self.copies.iter().try_for_each(|copy| match store.storage.remove(copy) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed,
        })
    }
}

impl History {
    pub fn load(store: &Store) -> Self {
        let mut skipped = Vec::new();
        let entries = entries_of(store.all(&mut skipped));
        Self { entries, skipped }
    }

    /// The player's first game on this reign's seed and rules.
    pub fn first_on(&self, reign: &Reign) -> Option<&Entry> {
        let start = Game::from(reign.rewound(0));
        self.first(|game| game.shares_luck_with(&start) && game.continues(&start))
    }

    /// The player's first game that was exactly this one.
    pub fn find(&self, game: &Game) -> Option<&Entry> {
        self.first(|saved| saved == game)
    }

    fn first(&self, is_wanted: impl Fn(&Game) -> bool) -> Option<&Entry> {
        let wanted = self.entries.iter().filter(|entry| is_wanted(entry.game()));
        wanted.min_by_key(|entry| (entry.is_retry, entry.stored.save.started_at))
    }
}

/// Newest first. A game resumed in two windows has two files, but is one entry until they diverge.
pub fn entries_of(mut files: Vec<Stored>) -> Vec<Entry> {
    files.sort_by_cached_key(|Stored { save, .. }| {
        (
            save.started_at,
            Reverse((save.game.moves(), save.notes.advised, save.notes.skill, save.notes.sound)),
        )
    });
    let mut entries: Vec<Entry> = Vec::with_capacity(files.len());
    for stored in files {
        let same_start =
            |entry: &&mut Entry| entry.stored.save.started_at == stored.save.started_at;
        let mut relatives = entries.iter_mut().rev().take_while(same_start);
        match relatives.find(|entry| entry.game().continues(&stored.save.game)) {
            Some(entry) => entry.copies.push(stored.file),
            None => entries.push(Entry { stored, is_retry: false, copies: Vec::new() }),
        }
    }
    mark_retries(&mut entries);
    entries.sort_by_cached_key(|entry| Reverse(entry.stored.save.played_at));
    entries
}

/// A save says whether it is a first try. Of those that are too old to, the first begun is.
fn mark_retries(entries: &mut [Entry]) {
    entries.sort_by_key(|entry| (entry.stored.save.started_at, entry.stored.save.played_at));
    let mut tried = HashSet::new();
    for entry in entries {
        let (game, notes) = (entry.game(), &entry.stored.save.notes);
        let is_first_begun = || tried.insert((game.kind(), game.seed())) && !notes.luck_known;
        entry.is_retry = !notes.first_try.unwrap_or_else(is_first_begun);
    }
}
