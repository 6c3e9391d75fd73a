//! Saves in a browser's `localStorage`, each under the path that its file would have.

use std::io;

use crate::saves::{FileId, Shelf, Storage};

pub struct LocalStorage;

/// If the browser blocks storage, even asking for `localStorage` fails.
fn items() -> io::Result<web_sys::Storage> {
    let items = web_sys::window().and_then(|window| window.local_storage().ok()?);
    items.ok_or_else(|| io::Error::other("this browser blocks storage"))
}

fn prefix(shelf: Shelf) -> String {
    format!("canyon-arcade/{}/", shelf.name())
}

fn key(file: &FileId) -> String {
    prefix(file.shelf) + &file.name.to_string_lossy()
}

impl Storage for LocalStorage {
    fn list(&self, shelf: Shelf) -> io::Result<Vec<FileId>> {
        let Ok(items) = items() else { return Ok(Vec::new()) };
        let prefix = prefix(shelf);
        let keys = (0..items.length().unwrap_or(0)).filter_map(|index| items.key(index).ok()?);
        let file = |key: String| Some(FileId { shelf, name: key.strip_prefix(&prefix)?.into() });
        Ok(keys.filter_map(file).collect())
    }

    fn read(&self, file: &FileId) -> io::Result<Vec<u8>> {
        let contents = items()?.get_item(&key(file)).ok().flatten();
        Ok(contents.ok_or(io::ErrorKind::NotFound)?.into_bytes())
    }

    fn create(&self, shelf: Shelf, stamp: &str, contents: &str) -> io::Result<FileId> {
        let file = FileId::new(shelf, stamp, rand::random());
        let written = items()?.set_item(&key(&file), contents);
        written.map_err(|_| io::Error::other("this browser's storage is full"))?;
        Ok(file)
    }

    fn remove(&self, file: &FileId) -> io::Result<()> {
        // As with a real file, it is an error if another tab has already replaced this one.
        self.read(file)?;
        items()?.remove_item(&key(file)).map_err(|_| io::ErrorKind::PermissionDenied.into())
    }
}
