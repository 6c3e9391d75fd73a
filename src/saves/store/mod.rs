//! The player's games, in whatever storage the host gives. Those that the storage refuses are kept
//! in memory, and are read together with the others.
//!
//! No file is ever changed. A move writes a new one under a name of its own, and only then removes
//! the one that it continues. So a game is whole at every moment, and two runs cannot overwrite
//! each other. At worst a stale copy is left, which readers know by its `started_at`.

mod file;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod reading;
mod storage;
mod unsaved;

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

pub use file::{Flaw, Notes, Save};
#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
pub use reading::{Loaded, Skipped};
pub use storage::{FileId, Shelf, Storage};
use unsaved::Unsaved;

use crate::model::clock::Clock;

/// How a file's name begins: with the time of its last move, so that names sort by it.
const STAMP: &str = "%Y%m%dT%H%M%S%.9fZ";

/// A save, and the file that holds it.
#[derive(Clone)]
pub struct Stored {
    pub save: Save,
    pub file: FileId,
}

#[derive(Clone)]
pub struct Store {
    pub storage: Rc<dyn Storage>,
    /// The clock dates the saves, and decides which daily game is today's.
    pub clock: Rc<dyn Clock>,
    pub saves_moves: bool,
    unsaved: Rc<RefCell<Unsaved>>,
}

impl Store {
    pub fn new(storage: Rc<dyn Storage>, clock: Rc<dyn Clock>, saves_moves: bool) -> Self {
        Self { storage, clock, saves_moves, unsaved: Rc::default() }
    }

    /// Writes a save to a new file. The `replaced` file is removed only once the new one is safely
    /// written.
    pub fn write(&self, save: &Save, replaced: Option<&FileId>) -> io::Result<()> {
        let stamp = save.played_at.strftime(STAMP).to_string();
        self.storage.create(Shelf::of(&save.game), &stamp, &save.to_line()?)?;
        if let Some(replaced) = replaced {
            // Another run may have removed it. If it stays, it is only a stale copy.
            let _ = self.storage.remove(replaced);
        }
        Ok(())
    }
}
