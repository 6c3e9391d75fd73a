//! The folder of saved games.
//!
//! No file is ever changed. A move writes a new one under a name of its own, and only then removes
//! the one that it continues. So a game is whole at every moment, and two runs cannot overwrite
//! each other. At worst a stale copy is left, which readers know by its `started_at`.

mod file;
mod folder;
mod reading;
mod writing;

use std::path::PathBuf;

pub use file::{Notes, Save};
pub use reading::Skipped;

/// A save, and the file that holds it.
#[derive(Clone)]
pub struct Stored {
    pub save: Save,
    pub path: PathBuf,
}

#[derive(Clone)]
pub struct Store {
    /// `None` where the user has no home folder.
    pub root: Option<PathBuf>,
    pub saves_moves: bool,
}

impl Store {
    /// The user's own. This touches no file.
    pub fn usual(saves_moves: bool) -> Self {
        Self { root: folder::usual(), saves_moves }
    }
}
