//! Finding saved games, while other runs may be renaming them.

use std::collections::HashSet;
use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, fs, io, thread};

use super::file::{Flaw, Save};
use super::{DRAFT_PREFIX, FINISHED, Session, Store, Stored, UNFINISHED};
use crate::game::Game;
use crate::text::printable;

/// With fewer, starting a thread costs more than it saves.
const LEAST_FILES_PER_THREAD: usize = 200;

/// A file that was left as it is.
pub struct Skipped {
    path: PathBuf,
    flaw: Flaw,
}

enum Outcome {
    Found(Stored),
    Skipped(Skipped),
    /// Another run has made a move since the listing, and so renamed the file.
    Moved,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Skipped {}: {}.", printable(&self.path.to_string_lossy()), self.flaw)
    }
}

impl Store {
    /// Stops at the first unfinished game, so it takes no longer with thousands.
    pub fn has_unfinished(&self) -> bool {
        let is_unfinished =
            |path: PathBuf| Save::read(&path).is_ok_and(|save| !save.game.is_finished());
        self.files_in(UNFINISHED).is_ok_and(|mut files| files.any(is_unfinished))
    }

    pub fn latest_unfinished(&self, skipped: &mut Vec<Skipped>) -> Option<Stored> {
        self.newest_unfinished(|_| true, skipped)
    }

    /// The session that a code leads to: the saved game that equals it, or else a new one.
    pub fn session_for(&self, game: Game) -> Session {
        if game.moves() == 0 {
            return Session::fresh(game);
        }
        let saved = self.newest_unfinished(|saved| *saved == game, &mut Vec::new());
        saved.map_or_else(|| Session::retry(game), Session::resumed)
    }

    pub fn all(&self, skipped: &mut Vec<Skipped>) -> Vec<Stored> {
        self.sweep_drafts();
        let (mut all, mut listed) = (Vec::new(), HashSet::new());
        // In this order, a game that ends meanwhile is met twice and not missed.
        for folder in [UNFINISHED, FINISHED] {
            let mut is_stale = true;
            while std::mem::take(&mut is_stale) {
                let mut files = self.list(folder, skipped);
                files.retain(|file| listed.insert(file.clone()));
                for outcome in read_on_all_cores(&files) {
                    match outcome {
                        Outcome::Found(stored) => all.push(stored),
                        Outcome::Skipped(file) => skipped.push(file),
                        Outcome::Moved => is_stale = true,
                    }
                }
            }
        }
        all
    }

    fn newest_unfinished(
        &self,
        is_wanted: impl Fn(&Game) -> bool,
        skipped: &mut Vec<Skipped>,
    ) -> Option<Stored> {
        let mut files = self.list(UNFINISHED, skipped);
        files.sort_unstable();
        for file in files.iter().rev() {
            match read(file) {
                Outcome::Found(stored) => {
                    if !stored.save.game.is_finished() && is_wanted(&stored.save.game) {
                        return Some(stored);
                    }
                }
                Outcome::Skipped(file) => skipped.push(file),
                Outcome::Moved => {
                    skipped.clear();
                    return self.newest_unfinished(is_wanted, skipped);
                }
            }
        }
        None
    }

    /// Plain strings, which compare many times faster than paths.
    fn list(&self, folder: &str, skipped: &mut Vec<Skipped>) -> Vec<OsString> {
        match self.files_in(folder) {
            Ok(files) => return files.map(PathBuf::into_os_string).collect(),
            Err(error) if is_missing(&error) => {}
            Err(error) => skipped
                .extend(self.path_of(folder).map(|path| Skipped { path, flaw: error.into() })),
        }
        Vec::new()
    }

    /// Hidden files are drafts, or a file manager's.
    fn files_in(&self, folder: &str) -> io::Result<impl Iterator<Item = PathBuf>> {
        Ok(self.entries_in(folder)?.filter(|path| !name_begins(path, ".")))
    }

    fn entries_in(&self, folder: &str) -> io::Result<impl Iterator<Item = PathBuf>> {
        let entries = fs::read_dir(self.path_of(folder).ok_or(io::ErrorKind::NotFound)?)?;
        Ok(entries.map_while(Result::ok).map(|entry| entry.path()))
    }

    fn path_of(&self, folder: &str) -> Option<PathBuf> {
        Some(self.root.as_ref()?.join(folder))
    }

    /// A draft lives for microseconds, so an old one belongs to a run that was killed.
    fn sweep_drafts(&self) {
        let age = |path: &Path| path.metadata().ok()?.modified().ok()?.elapsed().ok();
        for path in self.entries_in(UNFINISHED).into_iter().flatten() {
            if name_begins(&path, DRAFT_PREFIX) && age(&path) > Some(Duration::from_secs(60)) {
                let _ = fs::remove_file(path);
            }
        }
    }
}

fn read(file: &OsString) -> Outcome {
    let path = PathBuf::from(file);
    match Save::read(&path) {
        Ok(save) => Outcome::Found(Stored { save, path }),
        Err(_) if path.symlink_metadata().is_err_and(|error| is_missing(&error)) => Outcome::Moved,
        Err(flaw) => Outcome::Skipped(Skipped { path, flaw }),
    }
}

fn read_on_all_cores(files: &[OsString]) -> Vec<Outcome> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let shares = files.chunks(files.len().div_ceil(cores).max(LEAST_FILES_PER_THREAD));
    thread::scope(|scope| {
        let readers: Vec<_> = shares
            .map(|share| scope.spawn(|| share.iter().map(read).collect::<Vec<_>>()))
            .collect();
        readers
            .into_iter()
            .flat_map(|reader| reader.join().expect("reading never panics"))
            .collect()
    })
}

fn name_begins(path: &Path, prefix: &str) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(prefix.as_bytes()))
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
