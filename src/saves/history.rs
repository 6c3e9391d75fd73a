//! Past games, worked out from the saved files whenever they are asked for.

use std::cmp::Reverse;
use std::io;

use jiff::civil::Date;

use super::retry::Tries;
use super::store::{FileId, Loaded, Save, Skipped, Store, Stored};
use super::streak::{Streaks, day_done};
use crate::engine::reign::Reign;
use crate::model::Game;

pub struct History {
    /// The games, with the latest first.
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
}

#[derive(Clone)]
pub struct Entry {
    pub stored: Stored,
    /// The luck was known, so this game sets no record.
    pub is_retry: bool,
    /// For a daily game that counts, the length of the streak that it is part of.
    pub streak: Option<usize>,
    /// Other files that hold this same game, or an earlier part of it.
    copies: Vec<FileId>,
}

impl Entry {
    pub fn game(&self) -> &Game {
        &self.stored.save.game
    }

    /// The game's skill. It is `None` if the save does not record one.
    pub fn skill(&self) -> Option<i32> {
        self.stored.save.notes.skill
    }

    pub fn rival(&self) -> Option<Reign> {
        self.stored.save.notes.rival_of(self.game().reign()?)
    }

    pub fn is_advised(&self) -> bool {
        self.stored.save.notes.is_advised()
    }

    /// Whether the game, as far as it has been played, is only in memory.
    pub fn is_unsaved(&self) -> bool {
        self.stored.file.is_none()
    }

    /// Where one game has to stand for a seed, it is the one with the lowest key. That is the first
    /// try that has got furthest, with the higher score if two have finished. If there is no first
    /// try, it is the earliest retry.
    fn precedence(&self) -> impl Ord + use<> {
        let (game, score) = (self.game(), self.game().reign().and_then(Reign::score));
        let progress = (!self.is_retry).then(|| (game.is_finished(), score, game.moves()));
        (Reverse(progress), self.stored.save.started_at)
    }

    /// Fails with `NotFound`, and deletes nothing, if another run has played on or deleted it.
    pub fn delete(&self, store: &Store) -> io::Result<()> {
        self.stored.file.iter().try_for_each(|file| store.storage.remove(file))?;
        self.copies.iter().try_for_each(|copy| match store.storage.remove(copy) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed,
        })
    }
}

impl History {
    pub fn load(store: &Store) -> Self {
        let Loaded { found, skipped } = store.all();
        let mut history = Self { skipped, ..Self::of(found, store) };
        mark_streaks(&mut history.entries, store);
        history
    }

    /// Only the games that have the same luck as `game`. This is much faster than loading them all,
    /// but it cannot give their streaks.
    pub fn with_luck_of(store: &Store, game: &Game) -> Self {
        Self::of(store.with_luck_of(game), store)
    }

    pub(super) fn of(saves: Vec<Stored>, store: &Store) -> Self {
        let (mut entries, now) = (entries_of(saves), store.clock.now());
        entries.sort_by_cached_key(|entry| Reverse(entry.stored.recency(now)));
        Self { entries, skipped: Vec::new() }
    }

    /// The game that `save` belongs to, as far as it has now been played. If it has been carried on
    /// in two ways, this is the first try.
    pub fn carrying_on(&self, save: &Save) -> Option<&Entry> {
        let entries = self.entries.iter().filter(|entry| entry.stored.save.continues(save));
        entries.min_by_key(|entry| entry.precedence())
    }

    /// The game that stands for this reign's seed and rules.
    pub fn first_on(&self, reign: &Reign) -> Option<&Entry> {
        self.first(|game| game.is_dealt_as(reign))
    }

    /// The same, among the finished games.
    pub fn first_finished_on(&self, reign: &Reign) -> Option<&Entry> {
        self.first(|game| game.is_dealt_as(reign) && game.is_finished())
    }

    /// The same, among the games that began with all the moves of `start`.
    pub fn first_from(&self, start: &Game) -> Option<&Entry> {
        self.first(|game| game.continues(start))
    }

    /// Whether a new game on this one's seed would be a retry.
    pub fn knows_luck_of(&self, game: &Game) -> bool {
        self.entries.iter().any(|entry| entry.game().luck_id() == game.luck_id())
    }

    /// The unfinished games that a challenge against `rival` could carry on, with the best first.
    pub fn under_way_on(&self, rival: &Reign) -> Vec<&Entry> {
        let is_under_way =
            |entry: &&Entry| entry.game().is_dealt_as(rival) && !entry.game().is_finished();
        let mut entries: Vec<_> = self.entries.iter().filter(is_under_way).collect();
        entries.sort_by_key(|entry| {
            (entry.is_retry, entry.rival().as_ref() != Some(rival), entry.precedence())
        });
        entries
    }

    /// The day that would leave the streak if `entry` were deleted.
    pub fn day_that_needs(&self, entry: &Entry) -> Option<Date> {
        let day = day_done(&entry.stored.save)?;
        let games = self.entries.iter().filter(|other| day_done(&other.stored.save) == Some(day));
        (games.count() == 1).then_some(day)
    }

    /// The player's game that is exactly this one.
    pub fn find(&self, game: &Game) -> Option<&Entry> {
        self.first(|saved| saved == game)
    }

    fn first(&self, is_wanted: impl Fn(&Game) -> bool) -> Option<&Entry> {
        let wanted = self.entries.iter().filter(|entry| is_wanted(entry.game()));
        wanted.min_by_key(|entry| entry.precedence())
    }
}

/// Turns files into History's entries. A game that was resumed in two
/// windows has two files. They are one entry for as long as their moves agree.
fn entries_of(mut files: Vec<Stored>) -> Vec<Entry> {
    files.sort_by_cached_key(|Stored { save, .. }| (save.started_at, Reverse(save.fullness())));
    let mut entries: Vec<Entry> = Vec::with_capacity(files.len());
    for stored in files {
        let same_start =
            |entry: &&mut Entry| entry.stored.save.started_at == stored.save.started_at;
        let mut relatives = entries.iter_mut().rev().take_while(same_start);
        match relatives.find(|entry| entry.game().continues(&stored.save.game)) {
            Some(entry) => entry.copies.extend(stored.file),
            None => {
                entries.push(Entry { stored, is_retry: false, streak: None, copies: Vec::new() })
            }
        }
    }
    entries.sort_by_key(|entry| (entry.stored.save.started_at, entry.stored.save.played_at));
    let mut tries = Tries::default();
    for entry in &mut entries {
        entry.is_retry = tries.count(&entry.stored.save);
    }
    entries
}

fn mark_streaks(entries: &mut [Entry], store: &Store) {
    let days: Vec<_> = entries.iter().map(|entry| day_done(&entry.stored.save)).collect();
    let streaks = Streaks::new(&days.iter().flatten().copied().collect(), &*store.clock);
    for (entry, day) in entries.iter_mut().zip(days) {
        entry.streak = day.map(|day| streaks.around(day));
    }
}
