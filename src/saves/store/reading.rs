//! Finding saved games, while other runs may be replacing them.

use std::collections::{BinaryHeap, HashSet};
use std::ffi::OsString;
use std::fs::DirEntry;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, fs, io};

use super::file::Flaw;
use super::folder::{DRAFT_PREFIX, FINISHED, STAMP, UNFINISHED};
use super::{Save, Store, Stored};
use crate::model::spelling::printable;
use crate::model::{Game, parallel};

/// Copies of a game are played at about the same time, so only this many files are searched.
const NEAREST_FILES: usize = 100;

/// A file that was left as it is.
pub struct Skipped {
    path: PathBuf,
    flaw: Flaw,
}

/// The digits of a time as a name has them, which sort many times faster than the name.
type Stamp = u128;

/// A file that has not been read yet. These sort by the time of the last move.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Listed {
    stamp: Stamp,
    name: OsString,
    folder: Arc<Path>,
    is_file: bool,
}

#[expect(clippy::large_enum_variant, reason = "nearly every reading is the large one")]
enum Loaded {
    Found(Stored),
    Skipped(Skipped),
    /// Another run has made a move since the listing, and so replaced the file.
    Replaced,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Skipped {}: {}.", printable(&self.path.to_string_lossy()), self.flaw)
    }
}

impl Store {
    /// The newest unfinished game that `is_wanted`, and that no other file has carried further.
    pub fn newest_unfinished(
        &self,
        is_wanted: impl Fn(&Game) -> bool,
        skipped: &mut Vec<Skipped>,
    ) -> Option<Stored> {
        let files = self.list(UNFINISHED, skipped);
        for file in newest_first(files.iter().collect()) {
            match file.read() {
                Loaded::Found(stored) => {
                    let Stored { save, .. } = &stored;
                    let is_stale =
                        || self.copies_among(&files, save).iter().any(|copy| copy.supersedes(save));
                    if !save.game.is_finished() && is_wanted(&save.game) && !is_stale() {
                        return Some(stored);
                    }
                }
                Loaded::Skipped(file) => skipped.push(file),
                Loaded::Replaced => {
                    skipped.clear();
                    return self.newest_unfinished(is_wanted, skipped);
                }
            }
        }
        None
    }

    /// The files that began as `save` did, its own among them.
    pub fn copies_of(&self, save: &Save) -> Vec<Save> {
        self.copies_among(&self.list(UNFINISHED, &mut Vec::new()), save)
    }

    /// Reads each file only when it is asked for.
    pub fn newest_first(&self) -> impl Iterator<Item = Stored> {
        let files =
            [UNFINISHED, FINISHED].map(|folder| self.list(folder, &mut Vec::new())).concat();
        newest_first(files).filter_map(|file| file.read().found())
    }

    pub fn all(&self, skipped: &mut Vec<Skipped>) -> Vec<Stored> {
        self.sweep_drafts();
        let mut all = Vec::new();
        // In this order, a game that ends meanwhile is met twice and not missed.
        for folder in [UNFINISHED, FINISHED] {
            let mut files = self.list(folder, skipped);
            let mut listed = HashSet::new();
            while !files.is_empty() {
                let mut is_stale = false;
                all.reserve(files.len());
                for loaded in parallel::map(&files, Listed::read) {
                    match loaded {
                        Loaded::Found(stored) => all.push(stored),
                        Loaded::Skipped(file) => skipped.push(file),
                        Loaded::Replaced => is_stale = true,
                    }
                }
                if !is_stale {
                    break;
                }
                listed.extend(files);
                files = self.list(folder, skipped);
                files.retain(|file| !listed.contains(file));
            }
        }
        all
    }

    fn copies_among(&self, unfinished: &[Listed], save: &Save) -> Vec<Save> {
        let (started, played) = (stamp_of(save.started_at), stamp_of(save.played_at));
        let finished = self.list(FINISHED, &mut Vec::new());
        let mut files: Vec<_> =
            unfinished.iter().chain(&finished).filter(|file| file.stamp >= started).collect();
        if files.len() > NEAREST_FILES {
            files.select_nth_unstable_by_key(NEAREST_FILES, |file| file.stamp.abs_diff(played));
        }
        let saves = files.into_iter().take(NEAREST_FILES).filter_map(|file| file.read().found());
        saves
            .map(|stored| stored.save)
            .filter(|other| other.started_at == save.started_at)
            .collect()
    }

    fn list(&self, folder: &str, skipped: &mut Vec<Skipped>) -> Vec<Listed> {
        let Some(path) = self.root.as_ref().map(|root| root.join(folder)) else {
            return Vec::new();
        };
        match fs::read_dir(&path) {
            Ok(entries) => {
                let folder = Arc::from(path);
                return entries
                    .map_while(Result::ok)
                    .filter_map(|entry| Listed::of(&entry, &folder))
                    .collect();
            }
            Err(error) if is_missing(&error) => {}
            Err(error) => skipped.push(Skipped { path, flaw: error.into() }),
        }
        Vec::new()
    }

    /// A draft lives for milliseconds, so an old one belongs to a run that was killed.
    fn sweep_drafts(&self) {
        let drafts = self.root.iter().flat_map(|root| fs::read_dir(root.join(UNFINISHED)));
        for entry in drafts.flatten().map_while(Result::ok) {
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            let is_draft =
                entry.file_name().as_encoded_bytes().starts_with(DRAFT_PREFIX.as_bytes());
            if is_draft && age() > Some(Duration::from_secs(60)) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

impl Listed {
    /// `None` for a hidden file, which is a draft or a file manager's.
    fn of(entry: &DirEntry, folder: &Arc<Path>) -> Option<Self> {
        let name = entry.file_name();
        if name.as_encoded_bytes().starts_with(b".") {
            return None;
        }
        let is_file = entry.file_type().is_ok_and(|kind| kind.is_file()) || entry.path().is_file();
        let mut file = Self { stamp: Stamp::MAX, name, folder: Arc::clone(folder), is_file };
        let read_stamp = || Some(stamp_of(file.read().found()?.save.played_at));
        // What cannot be dated comes first, so that it is mentioned.
        file.stamp =
            stamp_in(file.name.as_encoded_bytes()).or_else(read_stamp).unwrap_or(Stamp::MAX);
        Some(file)
    }

    fn read(&self) -> Loaded {
        let path = self.folder.join(&self.name);
        match if self.is_file { Save::read(&path) } else { Err(Flaw::Damaged) } {
            Ok(save) => Loaded::Found(Stored { save, path }),
            Err(_) if path.symlink_metadata().is_err_and(|error| is_missing(&error)) => {
                Loaded::Replaced
            }
            Err(flaw) => Loaded::Skipped(Skipped { path, flaw }),
        }
    }
}

impl Loaded {
    fn found(self) -> Option<Stored> {
        if let Self::Found(stored) = self { Some(stored) } else { None }
    }
}

/// Sorts only as far as it is read, which is seldom past the first.
fn newest_first<T: Ord>(files: Vec<T>) -> impl Iterator<Item = T> {
    let mut heap = BinaryHeap::from(files);
    std::iter::from_fn(move || heap.pop())
}

fn stamp_of(time: jiff::Timestamp) -> Stamp {
    stamp_in(time.strftime(STAMP).to_string().as_bytes()).unwrap_or_default()
}

/// `None` for a file that somebody has renamed, as in `Copy of NAME.json`.
fn stamp_in(name: &[u8]) -> Option<Stamp> {
    let stamp = name.get(.."20261225T115022.845096571Z".len())?;
    let digits = stamp.iter().filter(|byte| byte.is_ascii_digit());
    matches!(stamp, [b'0'..=b'9', .., b'Z'])
        .then(|| digits.fold(0, |number, digit| 10 * number + Stamp::from(digit - b'0')))
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
