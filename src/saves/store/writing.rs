//! Writing a save so that it survives a power cut.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use super::folder::{DRAFT_PREFIX, FINISHED, STAMP, UNFINISHED};
use super::{Save, Store, Stored};

impl Store {
    /// Keeps other runs from saving until the result is dropped, so that what a save learns from
    /// the others still holds when it is written. No game's safety depends on it, so it is done
    /// without if it cannot be had.
    pub fn lock(&self) -> Option<File> {
        let root = self.root.as_ref()?;
        create_folder(root).ok()?;
        let file = if cfg!(unix) { File::open(root) } else { File::create(root.join(".lock")) };
        let file = file.ok()?;
        let is_held = |error: &TryLockError| matches!(error, TryLockError::WouldBlock);
        retry(|| file.try_lock(), is_held).ok()?;
        Some(file)
    }

    /// Returns once the file and its folder are on the disk. Only then does `replaced` go.
    pub fn write(&self, save: Save, replaced: Option<&Stored>) -> io::Result<Stored> {
        let root = self.root.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))?;
        let folder = root.join(if save.game.is_finished() { FINISHED } else { UNFINISHED });
        let drafts = root.join(UNFINISHED);
        create_folder(&drafts)?;
        create_folder(&folder)?;
        // Only the kind of error is kept, since the rest names a draft that no longer exists.
        let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(drafts);
        let (mut file, draft) = draft.map_err(|error| error.kind())?.into_parts();
        file.write_all(save.to_line()?.as_bytes())?;
        file.sync_all()?;
        drop(file);

        let name = format!("{}-{:08x}.json", save.played_at.strftime(STAMP), rand::random::<u32>());
        let path = folder.join(name);
        // On Windows a virus scanner can hold a new file for a moment.
        let is_held = |error: &io::Error| error.kind() == io::ErrorKind::PermissionDenied;
        let draft = draft.keep()?;
        retry(|| fs::rename(&draft, &path), is_held)?;
        sync_folder(&folder);
        if let Some(replaced) = replaced {
            // Another run may have removed it. If it stays, it is only a stale copy.
            let _ = fs::remove_file(&replaced.path);
        }
        Ok(Stored { save, path })
    }
}

/// Tries again, for about a second, while the error `is_passing`.
fn retry<E>(attempt: impl Fn() -> Result<(), E>, is_passing: fn(&E) -> bool) -> Result<(), E> {
    for _ in 0..500 {
        match attempt() {
            Err(error) if is_passing(&error) => thread::sleep(Duration::from_millis(2)),
            result => return result,
        }
    }
    attempt()
}

fn create_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    missing.into_iter().filter_map(Path::parent).for_each(sync_folder);
    Ok(())
}

/// Windows and some network drives cannot do this, and there the file's own sync must serve.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
