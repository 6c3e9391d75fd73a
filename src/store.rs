//! The folder of saved games: one file a game, and no locks.
//!
//! A file is named by the time of its last move and a random number, so no two runs ever write to
//! one name and the newest game sorts last. Finished games have a folder of their own, so that
//! looking for a game to continue never has to pass them.

use std::collections::{BinaryHeap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fmt, fs, io};

use etcetera::BaseStrategy;
use jiff::Timestamp;

use crate::game::Game;
use crate::save_file::{Flaw, Save};
use crate::text::printable;

const UNFINISHED: &str = "unfinished";
const FINISHED: &str = "finished";
const DRAFT_PREFIX: &str = ".draft-";

/// A game about to be played, and where its moves will go.
pub struct Session {
    pub game: Game,
    pub slot: Slot,
}

/// One game's place in the store.
#[derive(Clone, Default)]
pub struct Slot {
    luck_known: bool,
    /// `None` until the first move is saved.
    last: Option<Stored>,
}

/// A save, and the file that holds it.
#[derive(Clone)]
pub struct Stored {
    pub save: Save,
    pub path: PathBuf,
}

/// A file that was left as it is.
pub struct Skipped {
    path: PathBuf,
    flaw: Flaw,
}

pub struct Store {
    /// `None` where the user has no home folder.
    root: Option<PathBuf>,
    saves_moves: bool,
}

impl Session {
    pub fn fresh(game: Game) -> Self {
        Self { game, slot: Slot::default() }
    }

    /// A new game whose luck the player has already seen.
    pub fn retry(game: Game) -> Self {
        Self { game, slot: Slot { luck_known: true, last: None } }
    }

    pub fn resumed(stored: Stored) -> Self {
        let Save { game, luck_known, .. } = stored.save.clone();
        Self { game, slot: Slot { luck_known, last: Some(stored) } }
    }
}

impl Slot {
    /// Whether `game` is saved up to its last move.
    pub fn holds(&self, game: &Game) -> bool {
        self.last.as_ref().is_some_and(|stored| stored.save.game == *game)
    }

    pub fn path(&self) -> Option<&PathBuf> {
        self.last.as_ref().map(|stored| &stored.path)
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Skipped {}: {}.", printable(&self.path.to_string_lossy()), self.flaw)
    }
}

impl Store {
    /// Touches no file.
    pub fn new(saves_moves: bool) -> Self {
        let root = match env::var_os("CANYON_DATA_DIR") {
            Some(folder) if !folder.is_empty() => Some(folder.into()),
            _ => etcetera::base_strategy::choose_native_strategy()
                .ok()
                .map(|platform| platform.data_dir().join("canyon-arcade")),
        };
        Self { root, saves_moves }
    }

    /// Records a move, unless saving is off. At every moment the game has one whole file.
    pub fn save(&self, slot: &mut Slot, game: Game) -> io::Result<()> {
        if !self.saves_moves {
            return Ok(());
        }
        let root = self.root.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))?;
        let played_at = Timestamp::now();
        let started_at = slot.last.as_ref().map_or(played_at, |last| last.save.started_at);
        let save = Save { game, started_at, played_at, luck_known: slot.luck_known };

        let folder = root.join(UNFINISHED);
        fs::create_dir_all(&folder)?;
        // Only the kind of error is kept, since the rest names a draft that no longer exists.
        let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(&folder);
        let mut draft = draft.map_err(|error| error.kind())?;
        save.write(draft.as_file_mut())?;

        let mut path = folder.join(unique_name(played_at));
        // This fails if another run has taken the old file. Then each keeps a copy of its own.
        if let Some(last) = &mut slot.last
            && fs::rename(&last.path, &path).is_ok()
        {
            last.path.clone_from(&path);
            // The other run may also have been in mid-save, and its move must not be overwritten.
            if !Save::read(&path).is_ok_and(|old| save.game.continues(&old.game)) {
                path = folder.join(unique_name(played_at));
            }
        }
        draft.persist(&path)?;

        if save.game.is_finished() {
            // The game is safe either way, so a failure here is not worth a notice.
            let shelved = root.join(FINISHED).join(unique_name(played_at));
            if fs::create_dir_all(root.join(FINISHED))
                .and_then(|()| fs::rename(&path, &shelved))
                .is_ok()
            {
                path = shelved;
            }
        }
        slot.last = Some(Stored { save, path });
        Ok(())
    }

    /// Stops at the first unfinished game, so it takes no longer with thousands.
    pub fn has_unfinished(&self) -> bool {
        let is_unfinished =
            |path: PathBuf| Save::read(&path).is_ok_and(|save| !save.game.is_finished());
        self.files_in(UNFINISHED).is_ok_and(|mut files| files.any(is_unfinished))
    }

    pub fn latest_unfinished(&self, skipped: &mut Vec<Skipped>) -> Option<Stored> {
        self.read_newest_first(UNFINISHED, skipped).find(|stored| !stored.save.game.is_finished())
    }

    /// The session that a code leads to: the saved game that equals it, or else a new one.
    pub fn session_for(&self, game: Game) -> Session {
        if game.moves() == 0 {
            return Session::fresh(game);
        }
        let same = |stored: &Stored| stored.save.game == game;
        let saved = self.read_newest_first(UNFINISHED, &mut Vec::new()).find(same);
        saved.map_or_else(|| Session::retry(game), Session::resumed)
    }

    pub fn all(&self, skipped: &mut Vec<Skipped>) -> Vec<Stored> {
        self.sweep_drafts();
        // In this order, a game that ends meanwhile is met twice and not missed.
        let mut all: Vec<_> = self.read_newest_first(UNFINISHED, skipped).collect();
        all.extend(self.read_newest_first(FINISHED, skipped));
        all
    }

    fn read_newest_first(
        &self,
        folder: &str,
        skipped: &mut Vec<Skipped>,
    ) -> impl Iterator<Item = Stored> {
        let mut listed = HashSet::new();
        let mut waiting = BinaryHeap::new();
        let mut is_stale = true;
        std::iter::from_fn(move || {
            loop {
                if std::mem::take(&mut is_stale) {
                    let files = self.list(folder, skipped).into_iter();
                    waiting.extend(files.filter(|file| listed.insert(file.clone())));
                }
                let path = PathBuf::from(waiting.pop()?);
                match Save::read(&path) {
                    Ok(save) => return Some(Stored { save, path }),
                    // Another run has made a move since the listing, and so renamed the file.
                    Err(_) if path.symlink_metadata().is_err_and(|error| is_missing(&error)) => {
                        is_stale = true;
                    }
                    Err(flaw) => skipped.push(Skipped { path, flaw }),
                }
            }
        })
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

fn unique_name(played_at: Timestamp) -> String {
    format!("{}-{:08x}.json", played_at.strftime("%Y%m%dT%H%M%S%.9fZ"), rand::random::<u32>())
}

fn name_begins(path: &Path, prefix: &str) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(prefix.as_bytes()))
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
