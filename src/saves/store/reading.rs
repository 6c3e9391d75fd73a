//! Finding saved games, while other runs may be replacing them.

use std::collections::{BinaryHeap, HashSet};
use std::path::PathBuf;
use std::{fmt, io};

use super::file::Flaw;
use super::{FileId, STAMP, Save, Shelf, Store, Stored};
use crate::model::Game;
use crate::model::spelling::printable;

/// Copies of a game are played at about the same time, so only this many files are searched.
const NEAREST_FILES: usize = 100;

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

/// The digits of the time in a file's name. As a number, they sort many times faster than the name
/// does.
type Stamp = u128;

/// A file that has not been read yet. These sort by the time of the last move.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Dated {
    stamp: Stamp,
    file: FileId,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Skipped {}: {}.", printable(&self.path.to_string_lossy()), self.flaw)
    }
}

impl Store {
    /// The newest unfinished game that `is_wanted`, and that no other file has carried further.
    pub fn newest_unfinished(&self, is_wanted: impl Fn(&Game) -> bool) -> Loaded<Option<Stored>> {
        let Loaded { found: unfinished, mut skipped } = self.dated(Shelf::Unfinished);
        let is_stale = |save: &Save| {
            self.copies_among(&unfinished, save).iter().any(|copy| copy.save.supersedes(save))
        };
        for Dated { file, .. } in newest_first(unfinished.iter().collect()) {
            match self.load(file) {
                Ok(save) => {
                    if !save.game.is_finished() && is_wanted(&save.game) && !is_stale(&save) {
                        return Loaded {
                            found: Some(Stored { save, file: file.clone() }),
                            skipped,
                        };
                    }
                }
                Err(flaw) if is_replaced(&flaw) => return self.newest_unfinished(is_wanted),
                Err(flaw) => skipped.push(self.skipped(file, flaw)),
            }
        }
        Loaded { found: None, skipped }
    }

    /// Every save with the same start time as `save`, including `save` itself.
    pub fn copies_of(&self, save: &Save) -> Vec<Stored> {
        self.copies_among(&self.dated(Shelf::Unfinished).found, save)
    }

    /// The saves from the newest to the oldest. Each file is read only when the iterator reaches
    /// it.
    pub fn newest_first(&self) -> impl Iterator<Item = Stored> {
        let files = Shelf::ALL.into_iter().flat_map(|shelf| self.dated(shelf).found);
        newest_first(files.collect()).filter_map(|dated| self.stored_in(dated.file))
    }

    pub fn all(&self) -> Loaded<Vec<Stored>> {
        let mut all = Loaded { found: self.unwritten(), skipped: Vec::new() };
        for shelf in Shelf::ALL {
            let mut files = self.list(shelf, &mut all.skipped);
            let mut seen = HashSet::new();
            // If another run replaced a file while these were being read, the folder is listed
            // again to find the new file.
            while !self.load_into(&files, &mut all) {
                seen.extend(files);
                files = self.list(shelf, &mut all.skipped);
                files.retain(|file| !seen.contains(file));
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
                Ok(save) => all.push(Stored { save, file: file.clone() }),
                Err(flaw) if is_replaced(&flaw) => is_current = false,
                Err(flaw) => skipped.push(self.skipped(file, flaw)),
            }
        }
        is_current
    }

    fn copies_among(&self, unfinished: &[Dated], save: &Save) -> Vec<Stored> {
        let (started, played) = (stamp_of(save.started_at), stamp_of(save.played_at));
        let finished = self.dated(Shelf::Finished).found;
        let mut files: Vec<_> =
            unfinished.iter().chain(&finished).filter(|file| file.stamp >= started).collect();
        if files.len() > NEAREST_FILES {
            files.select_nth_unstable_by_key(NEAREST_FILES, |file| file.stamp.abs_diff(played));
            files.truncate(NEAREST_FILES);
        }
        let saves = files.into_iter().filter_map(|dated| self.stored_in(dated.file.clone()));
        saves.filter(|other| other.save.started_at == save.started_at).collect()
    }

    fn stored_in(&self, file: FileId) -> Option<Stored> {
        Some(Stored { save: self.load(&file).ok()?, file })
    }

    fn load(&self, file: &FileId) -> Result<Save, Flaw> {
        let waiting = self.unwritten().into_iter().find(|waiting| waiting.file == *file);
        waiting.map_or_else(|| self.storage.load(file), |waiting| Ok(waiting.save))
    }

    fn list(&self, shelf: Shelf, skipped: &mut Vec<Skipped>) -> Vec<FileId> {
        self.storage.list(shelf).unwrap_or_else(|error| {
            skipped.push(Skipped { path: self.path_of(shelf), flaw: error.into() });
            Vec::new()
        })
    }

    fn dated(&self, shelf: Shelf) -> Loaded<Vec<Dated>> {
        let date = |file: FileId| {
            let from_contents = || Some(stamp_of(self.storage.load(&file).ok()?.played_at));
            // A file with no readable date sorts as the newest, so that the player is told about
            // it.
            let stamp = stamp_in(file.name.as_encoded_bytes()).or_else(from_contents);
            Dated { stamp: stamp.unwrap_or(Stamp::MAX), file }
        };
        let mut skipped = Vec::new();
        let mut files = self.list(shelf, &mut skipped);
        let unwritten = self.unwritten().into_iter().map(|stored| stored.file);
        files.extend(unwritten.filter(|file| file.shelf == shelf));
        Loaded { found: files.into_iter().map(date).collect(), skipped }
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
fn newest_first<T: Ord>(files: Vec<T>) -> impl Iterator<Item = T> {
    let mut heap = BinaryHeap::from(files);
    std::iter::from_fn(move || heap.pop())
}

fn stamp_of(time: jiff::Timestamp) -> Stamp {
    stamp_in(time.strftime(STAMP).to_string().as_bytes()).unwrap_or_default()
}

/// The time in a file's name. Returns `None` if somebody has renamed the file, as in `Copy of
/// NAME.json`.
fn stamp_in(name: &[u8]) -> Option<Stamp> {
    let stamp = name.get(.."20261225T115022.845096571Z".len())?;
    let digits = stamp.iter().filter(|byte| byte.is_ascii_digit());
    matches!(stamp, [b'0'..=b'9', .., b'Z'])
        .then(|| digits.fold(0, |number, digit| 10 * number + Stamp::from(digit - b'0')))
}
