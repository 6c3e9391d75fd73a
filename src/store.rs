//! The folder of saved games: one file a game, and no locks.
//!
//! A file is named by the time of its last move and a random number, so no two runs ever write to
//! one name and the newest game sorts last. Finished games have a folder of their own, so that
//! looking for a game to continue never has to pass them.

mod file;
mod reading;

use std::path::PathBuf;
use std::{env, fs, io};

use etcetera::BaseStrategy;
use jiff::Timestamp;

pub use reading::Skipped;

use crate::game::Game;
use file::Save;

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
}

fn unique_name(played_at: Timestamp) -> String {
    format!("{}-{:08x}.json", played_at.strftime("%Y%m%dT%H%M%S%.9fZ"), rand::random::<u32>())
}
