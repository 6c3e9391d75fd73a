//! What a host gives the app, as a test controls it: saves in memory, and a clock that moves only
//! when it is told to. Several windows may share one home.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;
use std::{fs, io};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::model::clock::Clock;
use crate::saves::{Entry, FileId, History, Shelf, Storage, Store};

#[derive(Default)]
pub struct Memory {
    pub files: RefCell<BTreeMap<FileId, String>>,
    /// While this is set, nothing can be written.
    pub is_full: Cell<bool>,
    /// Files that are listed, as by the cache of a network share, although they are gone.
    pub still_listed: RefCell<Vec<FileId>>,
    /// How many times a shelf has been listed.
    pub listings: Cell<u32>,
    /// Saves that another window writes while this one is waiting for the lock.
    pub written_meanwhile: RefCell<BTreeMap<FileId, String>>,
    created: Cell<u32>,
}

pub struct TestClock {
    pub now: Cell<Timestamp>,
    pub zone: RefCell<TimeZone>,
}

#[derive(Clone)]
pub struct Home {
    pub memory: Rc<Memory>,
    pub clock: Rc<TestClock>,
}

impl Storage for Memory {
    fn list(&self, shelf: Shelf) -> io::Result<Vec<FileId>> {
        self.listings.update(|listings| listings + 1);
        let (files, still_listed) = (self.files.borrow(), self.still_listed.borrow());
        Ok(files.keys().chain(&*still_listed).filter(|file| file.shelf == shelf).cloned().collect())
    }

    fn read(&self, file: &FileId) -> io::Result<Vec<u8>> {
        Ok(self.files.borrow().get(file).ok_or(io::ErrorKind::NotFound)?.clone().into())
    }

    fn create(&self, shelf: Shelf, stamp: &str, contents: &str) -> io::Result<FileId> {
        if self.is_full.get() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.created.update(|created| created + 1);
        let file = FileId::new(shelf, stamp, self.created.get());
        self.files.borrow_mut().insert(file.clone(), contents.to_owned());
        Ok(file)
    }

    fn remove(&self, file: &FileId) -> io::Result<()> {
        self.files.borrow_mut().remove(file).ok_or(io::ErrorKind::NotFound)?;
        Ok(())
    }

    fn lock(&self) -> Option<fs::File> {
        self.files.borrow_mut().append(&mut self.written_meanwhile.borrow_mut());
        None
    }

    fn root(&self) -> Option<&Path> {
        Some(Path::new("memory"))
    }
}

impl Clock for TestClock {
    fn now(&self) -> Timestamp {
        self.now.get()
    }

    fn zone(&self) -> TimeZone {
        self.zone.borrow().clone()
    }
}

impl Home {
    /// A home with no saves, on the evening of 2026-12-25 in UTC.
    pub fn new() -> Self {
        let now = Cell::new("2026-12-25T18:00:00Z".parse().unwrap());
        Self {
            memory: Rc::default(),
            clock: Rc::new(TestClock { now, zone: TimeZone::UTC.into() }),
        }
    }

    pub fn full() -> Self {
        let home = Self::new();
        home.memory.is_full.set(true);
        home
    }

    /// With a copy of the frozen saves in each of these folders of `tests/saves/`.
    pub fn with_saves(folders: &[&str]) -> Self {
        let home = Self::new();
        let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves");
        for (folder, shelf) in
            folders.iter().flat_map(|folder| Shelf::ALL.map(|shelf| (folder, shelf)))
        {
            for file in
                fs::read_dir(frozen.join(folder).join(shelf.name())).unwrap().map(Result::unwrap)
            {
                let contents = fs::read_to_string(file.path()).unwrap();
                home.plant(shelf, file.file_name().to_str().unwrap(), &contents);
            }
        }
        home
    }

    pub fn pass(&self, time: Duration) {
        self.clock.now.update(|now| now + time);
    }

    pub fn set_time(&self, time: &str) {
        self.clock.now.set(time.parse().unwrap());
    }

    pub fn plant(&self, shelf: Shelf, name: &str, contents: &str) {
        self.memory
            .files
            .borrow_mut()
            .insert(FileId { shelf, name: name.into() }, contents.to_owned());
    }

    /// Plants an unfinished first try, which opening its code then resumes.
    pub fn with_first_try(code: &str) -> Self {
        let (home, time) = (Self::new(), "2026-12-25T17:00:00Z");
        let save = format!(
            r#"{{"version":1,"code":"{code}","started_at":"{time}","played_at":"{time}","luck_known":false,"first_try":true}}"#
        );
        home.plant(Shelf::Unfinished, "first-try.json", &save);
        home
    }

    /// What each file holds.
    pub fn files(&self) -> Vec<String> {
        self.memory.files.borrow().values().cloned().collect()
    }

    pub fn store(&self) -> Store {
        Store::new(self.memory.clone(), self.clock.clone(), true)
    }

    /// The store of a run with `--no-save`.
    pub fn store_without_saving(&self) -> Store {
        Store::new(self.memory.clone(), self.clock.clone(), false)
    }

    /// The codes of the saved games, with the newest first.
    pub fn entries(&self) -> Vec<Entry> {
        History::load(&self.store()).entries
    }

    pub fn codes(&self) -> Vec<String> {
        self.entries().iter().map(|entry| entry.game().to_string()).collect()
    }
}
