//! The storage that a host must provide for saves. It has two shelves, for unfinished and finished
//! games. Each holds small files that are never changed once they are written.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::Path;

use super::file::{Flaw, Save};
use crate::model::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shelf {
    Unfinished,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId {
    pub name: OsString,
    pub shelf: Shelf,
}

pub trait Storage {
    fn list(&self, shelf: Shelf) -> io::Result<Vec<FileId>>;

    /// Fails with `NotFound` only if the file is no longer listed.
    fn read(&self, file: &FileId) -> io::Result<Vec<u8>>;

    /// Writes a new file whose name begins with `stamp`. It returns only once the file would
    /// survive a crash.
    fn create(&self, shelf: Shelf, stamp: &str, contents: &str) -> io::Result<FileId>;

    fn remove(&self, file: &FileId) -> io::Result<()>;

    /// The folder to name in messages, if there is one.
    fn root(&self) -> Option<&Path> {
        None
    }

    /// Keeps other runs from saving until the result is dropped, so that what a save learns from
    /// the others still holds when it is written. No game's safety depends on it.
    fn lock(&self) -> Option<File> {
        None
    }

    /// Loads the files, and returns their results in the same order. A storage that has threads can
    /// override this to be faster.
    fn load_all(&self, files: &[FileId]) -> Vec<Result<Save, Flaw>> {
        files.iter().map(|file| self.load(file)).collect()
    }

    fn load(&self, file: &FileId) -> Result<Save, Flaw> {
        Save::from_bytes(&self.read(file)?)
    }
}

impl Shelf {
    /// Unfinished games are read first. A game that is finished during the reading is then seen
    /// twice, and is never missed.
    pub const ALL: [Self; 2] = [Self::Unfinished, Self::Finished];

    pub fn of(game: &Game) -> Self {
        if game.is_finished() { Self::Finished } else { Self::Unfinished }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Unfinished => "unfinished",
            Self::Finished => "finished",
        }
    }
}

impl FileId {
    /// The random number `unique` keeps two runs from choosing the same name.
    pub fn new(shelf: Shelf, stamp: &str, unique: u32) -> Self {
        Self { shelf, name: format!("{stamp}-{unique:08x}.json").into() }
    }
}
