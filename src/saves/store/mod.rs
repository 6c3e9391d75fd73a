//! The player's games, in whatever storage the host gives. Those that the storage refuses are kept
//! in memory, and are read together with the others.
//!
//! No file is ever changed. A move writes a new one under a name of its own, and only then removes
//! the one that it continues. So a game is whole at every moment, and two runs cannot overwrite
//! each other. At worst a stale copy is left, which readers know by its `started_at`.

mod file;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod order;
mod reading;
mod storage;
mod unsaved;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::io;
use std::rc::Rc;

pub use file::{Flaw, Notes, Save};
#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
use jiff::Timestamp;
pub use reading::{Loaded, Skipped};
pub use storage::{FileId, Shelf, Storage};
use unsaved::Unsaved;

use crate::model::LuckId;
use crate::model::clock::Clock;

/// A save, and where it is kept.
#[derive(Clone)]
pub struct Stored {
    pub save: Save,
    /// Its place in the order of the saves, which [`order`] explains.
    pub filed_at: Timestamp,
    /// It is `None` if the save could not be written, and is waiting in memory.
    pub file: Option<FileId>,
}

#[derive(Clone)]
pub struct Store {
    pub storage: Rc<dyn Storage>,
    /// The clock dates the saves, and decides which daily game is today's.
    pub clock: Rc<dyn Clock>,
    pub saves_moves: bool,
    unsaved: Rc<RefCell<Unsaved>>,
    /// The luck of the game in each file that has been read. No file is ever changed, so a search
    /// for one seed need not read the others again.
    luck_in: Rc<RefCell<HashMap<FileId, LuckId>>>,
    last_filing: Rc<Cell<Option<Timestamp>>>,
}

impl Store {
    pub fn new(storage: Rc<dyn Storage>, clock: Rc<dyn Clock>, saves_moves: bool) -> Self {
        Self {
            storage,
            clock,
            saves_moves,
            unsaved: Rc::default(),
            luck_in: Rc::default(),
            last_filing: Rc::default(),
        }
    }

    /// Writes a save to a new file. The `replaced` files are removed only once the new one is
    /// safely written.
    pub fn write(&self, save: &Save, filed_at: Timestamp, replaced: &[FileId]) -> io::Result<()> {
        self.note_filing(filed_at);
        self.storage.create(Shelf::of(&save.game), &order::name_for(filed_at), &save.to_line()?)?;
        for file in replaced {
            // Another run may have removed it. If it stays, it is only a stale copy.
            let _ = self.storage.remove(file);
        }
        Ok(())
    }
}
