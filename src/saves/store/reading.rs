//! Finding saved games, while other runs may be replacing them.

use std::collections::{BinaryHeap, HashSet};
use std::path::PathBuf;
use std::{fmt, io};

use jiff::Timestamp;

use super::file::Flaw;
use super::order::filing_in_name;
use super::{FileId, Save, Shelf, Store, Stored};
use crate::model::Game;
use crate::model::spelling::printable;

/// Copies of a game are played at about the same time, so only this many files are searched.
const NEAREST_FILES: usize = 100;
/// A folder is listed again if another run has replaced a file meanwhile. But a network share can go on
/// listing a file that is gone, and so there is a limit.
const MOST_LISTINGS: usize = 10;

/// A file that could not be read, and was left untouched.
pub struct Skipped {
    path: PathBuf,
    flaw: Flaw,
}

/// What a search of the saves found, and the files that it could not read on the way.
pub struct Loaded<T> {
    pub found: T,
    pub skipped: Vec<Skipped>,
}

struct Search {
    latest: Loaded<Option<Stored>>,
    /// Whether a file that was listed could not be found.
    is_listing_stale: bool,
}

/// A save that has not been read yet. These sort by the time under which they are filed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Dated {
    filed_at: Timestamp,
    place: Place,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    File(FileId),
    /// The save is at this index of [`Store::unwritten`].
    Memory(usize),
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Skipped {}: {}.", printable(&self.path.to_string_lossy()), self.flaw)
    }
}

impl Store {
    /// The latest unfinished game that `is_wanted`, and that no other file has carried further.
    pub fn latest_unfinished(&self, is_wanted: impl Fn(&Game) -> bool) -> Loaded<Option<Stored>> {
        let mut search = self.search_unfinished(&is_wanted);
        for _ in 1..MOST_LISTINGS {
            if !search.is_listing_stale {
                break;
            }
            search = self.search_unfinished(&is_wanted);
        }
        search.latest
    }

    fn search_unfinished(&self, is_wanted: impl Fn(&Game) -> bool) -> Search {
        let Loaded { found: unfinished, mut skipped } = self.dated(Shelf::Unfinished);
        let mut is_listing_stale = false;
        let saves = last_filed_first(unfinished.iter().collect()).filter_map(|dated| {
            match (self.load(&dated.place), &dated.place) {
                (Ok(stored), _) => return Some(stored),
                (Err(flaw), _) if is_replaced(&flaw) => is_listing_stale = true,
                (Err(flaw), Place::File(file)) => skipped.push(self.skipped(file, flaw)),
                (Err(_), Place::Memory(_)) => {}
            }
            None
        });
        let found = self.latest_of(saves.filter(|stored| {
            let game = &stored.save.game;
            !game.is_finished() && is_wanted(game) && !self.is_superseded(stored, &unfinished)
        }));
        Search { latest: Loaded { found, skipped }, is_listing_stale }
    }

    pub fn latest_finished(&self) -> Option<Stored> {
        self.latest_of(self.last_filed_first().filter(|stored| stored.save.game.is_finished()))
    }

    /// Every save, from the last that was filed to the first. Each file is read only when the
    /// iterator reaches it.
    pub fn last_filed_first(&self) -> impl Iterator<Item = Stored> {
        let saves = Shelf::ALL.into_iter().flat_map(|shelf| self.dated(shelf).found);
        last_filed_first(saves.collect()).filter_map(|dated| self.load(&dated.place).ok())
    }

    /// The names of all the files. Every save makes a new name, so these change whenever a game does.
    pub fn listing(&self) -> Vec<FileId> {
        Shelf::ALL.into_iter().flat_map(|shelf| self.list(shelf, &mut Vec::new())).collect()
    }

    pub fn all(&self) -> Loaded<Vec<Stored>> {
        self.read(|_| true)
    }

    /// Every save that has the same luck as `game`. The first call reads all the files. Later calls
    /// read only those that are new, and those that they return.
    pub fn with_luck_of(&self, game: &Game) -> Vec<Stored> {
        let luck = game.luck_id();
        let may_have_it = |file: &_| self.luck_in.borrow().get(file).is_none_or(|&its| its == luck);
        let mut saves = self.read(may_have_it).found;
        saves.retain(|stored| stored.save.game.luck_id() == luck);
        saves
    }

    /// The saves in memory, and those in the files that are wanted.
    fn read(&self, is_wanted: impl Fn(&FileId) -> bool) -> Loaded<Vec<Stored>> {
        let mut all = Loaded { found: self.unwritten(), skipped: Vec::new() };
        for shelf in Shelf::ALL {
            let mut seen = HashSet::new();
            // If another run replaced a file while these were being read, the folder is listed
            // again to find the new file.
            loop {
                let mut files = self.list(shelf, &mut all.skipped);
                files.retain(|file| is_wanted(file) && !seen.contains(file));
                if self.load_into(&files, &mut all) {
                    break;
                }
                seen.extend(files);
            }
        }
        all
    }

    /// Adds the files to `all`. Returns `false` if another run has replaced any of them.
    fn load_into(&self, files: &[FileId], all: &mut Loaded<Vec<Stored>>) -> bool {
        let Loaded { found: all, skipped } = all;
        let mut is_current = true;
        all.reserve(files.len());
        for (file, loaded) in files.iter().zip(self.storage.load_all(files)) {
            match loaded {
                Ok(save) => all.push(self.found_in(file, save)),
                Err(flaw) if is_replaced(&flaw) => is_current = false,
                Err(flaw) => skipped.push(self.skipped(file, flaw)),
            }
        }
        is_current
    }

    fn is_superseded(&self, Stored { save, filed_at, .. }: &Stored, unfinished: &[Dated]) -> bool {
        let finished = self.dated(Shelf::Finished).found;
        let mut near: Vec<_> = unfinished
            .iter()
            .chain(&finished)
            .filter(|other| other.filed_at >= save.started_at)
            .collect();
        if near.len() > NEAREST_FILES {
            near.select_nth_unstable_by_key(NEAREST_FILES, |other| {
                other.filed_at.duration_since(*filed_at).abs()
            });
            near.truncate(NEAREST_FILES);
        }
        let mut others = near.into_iter().filter_map(|other| self.load(&other.place).ok());
        others.any(|other| other.save.supersedes(save))
    }

    fn load(&self, place: &Place) -> Result<Stored, Flaw> {
        match place {
            Place::File(file) => Ok(self.found_in(file, self.storage.load(file)?)),
            Place::Memory(index) => Ok(self.unwritten().swap_remove(*index)),
        }
    }

    fn found_in(&self, file: &FileId, save: Save) -> Stored {
        let filed_at = filing_in_name(file).unwrap_or(save.played_at);
        self.note_filing(filed_at);
        self.luck_in.borrow_mut().insert(file.clone(), save.game.luck_id());
        Stored { save, filed_at, file: Some(file.clone()) }
    }

    fn list(&self, shelf: Shelf, skipped: &mut Vec<Skipped>) -> Vec<FileId> {
        self.storage.list(shelf).unwrap_or_else(|error| {
            skipped.push(Skipped { path: self.path_of(shelf), flaw: error.into() });
            Vec::new()
        })
    }

    fn dated(&self, shelf: Shelf) -> Loaded<Vec<Dated>> {
        let date = |file: FileId| {
            let from_contents = || Some(self.storage.load(&file).ok()?.played_at);
            // A file with no readable date sorts as the newest, so that the player is told about
            // it.
            let filed_at = filing_in_name(&file).or_else(from_contents);
            Dated { filed_at: filed_at.unwrap_or(Timestamp::MAX), place: Place::File(file) }
        };
        let mut skipped = Vec::new();
        let mut found: Vec<_> = self.list(shelf, &mut skipped).into_iter().map(date).collect();
        for (index, Stored { save, filed_at, .. }) in self.unwritten().into_iter().enumerate() {
            if Shelf::of(&save.game) == shelf {
                found.push(Dated { filed_at, place: Place::Memory(index) });
            }
        }
        Loaded { found, skipped }
    }

    fn skipped(&self, file: &FileId, flaw: Flaw) -> Skipped {
        Skipped { path: self.path_of(file.shelf).join(&file.name), flaw }
    }

    fn path_of(&self, shelf: Shelf) -> PathBuf {
        self.storage.root().map(PathBuf::from).unwrap_or_default().join(shelf.name())
    }
}

/// Whether another run has made a move since the listing, and so removed the file.
fn is_replaced(flaw: &Flaw) -> bool {
    matches!(flaw, Flaw::Unreadable(error) if error.kind() == io::ErrorKind::NotFound)
}

/// Sorts lazily, because callers seldom need more than the first item.
fn last_filed_first<T: Ord>(saves: Vec<T>) -> impl Iterator<Item = T> {
    let mut heap = BinaryHeap::from(saves);
    std::iter::from_fn(move || heap.pop())
}
