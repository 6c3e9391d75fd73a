//! Saves as files in a folder, written so that they survive a power cut.

use std::fs::{self, DirBuilder, DirEntry, File, OpenOptions, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use etcetera::BaseStrategy;

use super::file::{Flaw, MAX_BYTES, Save};
use super::storage::{FileId, Shelf, Storage};
use crate::model::parallel;

const DRAFT_PREFIX: &str = ".draft-";
/// A draft is the temporary file that a save is first written to. It lives for milliseconds, so one
/// this old was left by a run that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

pub struct Folder {
    /// This is `None` if the user has no home folder and has not set `CANYON_DATA_DIR`.
    root: Option<PathBuf>,
}

impl Folder {
    /// The user's folder of saved games. This only works out the path, and touches no file.
    pub fn usual() -> Self {
        let named = env::var_os("CANYON_DATA_DIR").filter(|folder| !folder.is_empty());
        Self { root: named.map(PathBuf::from).or_else(|| Some(data_home()?.join("canyon-arcade"))) }
    }

    fn shelf(&self, shelf: Shelf) -> io::Result<PathBuf> {
        let root = self.root.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))?;
        Ok(root.join(shelf.name()))
    }

    fn path(&self, file: &FileId) -> io::Result<PathBuf> {
        Ok(self.shelf(file.shelf)?.join(&file.name))
    }
}

impl Storage for Folder {
    /// Hidden files are skipped, because they are drafts or belong to a file manager.
    fn list(&self, shelf: Shelf) -> io::Result<Vec<FileId>> {
        let Ok(folder) = self.shelf(shelf) else { return Ok(Vec::new()) };
        let entries = match fs::read_dir(folder) {
            Err(error) if is_missing(&error) => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut files = Vec::new();
        for entry in entries.map_while(Result::ok) {
            let name = entry.file_name();
            if name.as_encoded_bytes().starts_with(DRAFT_PREFIX.as_bytes()) {
                remove_if_abandoned(&entry);
            } else if !name.as_encoded_bytes().starts_with(b".") {
                files.push(FileId { shelf, name });
            }
        }
        Ok(files)
    }

    fn read(&self, file: &FileId) -> io::Result<Vec<u8>> {
        let path = self.path(file)?;
        read_up_to_limit(&path).map_err(|error| match path.symlink_metadata() {
            Err(gone) if is_missing(&gone) => io::ErrorKind::NotFound.into(),
            // A broken symbolic link is still listed, so it must not be reported as `NotFound`.
            _ => io::Error::other(error),
        })
    }

    fn create(&self, shelf: Shelf, stamp: &str, contents: &str) -> io::Result<FileId> {
        let (drafts, folder) = (self.shelf(Shelf::Unfinished)?, self.shelf(shelf)?);
        create_folder(&drafts)?;
        create_folder(&folder)?;
        // Only the kind of error is kept, since the rest names a draft that no longer exists.
        let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(drafts);
        let (mut file, draft) = draft.map_err(|error| error.kind())?.into_parts();
        file.write_all(contents.as_bytes())?;
        match file.sync_all() {
            Err(error) if is_unsupported(&error) => {}
            synced => synced?,
        }
        drop(file);

        let created = FileId::new(shelf, stamp, rand::random());
        let draft = draft.keep()?;
        retry(|| fs::rename(&draft, folder.join(&created.name)), is_held)?;
        sync_folder(&folder);
        Ok(created)
    }

    fn remove(&self, file: &FileId) -> io::Result<()> {
        let path = self.path(file)?;
        retry(|| fs::remove_file(&path), is_held)
    }

    fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    fn lock(&self) -> Option<File> {
        let root = self.root.as_ref()?;
        create_folder(root).ok()?;
        let file = if cfg!(unix) { File::open(root) } else { File::create(root.join(".lock")) };
        let file = file.ok()?;
        let is_locked = |error: &TryLockError| matches!(error, TryLockError::WouldBlock);
        retry(|| file.try_lock(), is_locked).ok()?;
        Some(file)
    }

    fn load_all(&self, files: &[FileId]) -> Vec<Result<Save, Flaw>> {
        parallel::map(files, |file| self.load(file)).collect()
    }
}

fn data_home() -> Option<PathBuf> {
    // The `etcetera` crate needs a home folder even when `XDG_DATA_HOME` is set, so that variable
    // is read here.
    let follows_xdg = cfg!(all(unix, not(target_os = "macos")));
    let xdg = env::var_os("XDG_DATA_HOME").map(PathBuf::from);
    let native = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir());
    xdg.filter(|folder| follows_xdg && folder.is_absolute()).or_else(native)
}

/// Reads at most one byte more than the limit, which is enough to show that a file is too large.
fn read_up_to_limit(path: &Path) -> io::Result<Vec<u8>> {
    let mut options = OpenOptions::new();
    // Opening a named pipe would otherwise wait for ever.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(
        &mut options,
        rustix::fs::OFlags::NONBLOCK.bits().cast_signed(),
    );
    let mut bytes = Vec::with_capacity(512);
    options.read(true).open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn remove_if_abandoned(draft: &DirEntry) {
    let age = draft.metadata().and_then(|metadata| metadata.modified()).map(|time| time.elapsed());
    if matches!(age, Ok(Ok(age)) if age > ABANDONED_AFTER) {
        let _ = fs::remove_file(draft.path());
    }
}

/// Whether the error means that the disk cannot sync a file, as with SMB shares on macOS. The file
/// has still been written.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(code) = rustix::io::Errno::from_io_error(error) {
        use rustix::io::Errno;
        return [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL, Errno::NOTTY]
            .contains(&code);
    }
    const ERROR_INVALID_FUNCTION: i32 = 1;
    const ERROR_NOT_SUPPORTED: i32 = 50;
    matches!(error.raw_os_error(), Some(ERROR_INVALID_FUNCTION | ERROR_NOT_SUPPORTED))
}

/// On Windows a virus scanner can hold a file for a moment.
fn is_held(error: &io::Error) -> bool {
    const ERROR_ACCESS_DENIED: i32 = 5;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    const ERROR_LOCK_VIOLATION: i32 = 33;
    let codes = [ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION, ERROR_LOCK_VIOLATION];
    cfg!(windows) && error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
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

/// Errors are ignored, because Windows and some network drives cannot sync a folder. The file
/// itself has been synced.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_run_holds_the_lock_at_a_time() {
        let root = tempfile::tempdir().unwrap();
        let [first, second] = [(); 2].map(|()| Folder { root: Some(root.path().to_owned()) });
        let held = first.lock();
        assert!(held.is_some() && second.lock().is_none());
        drop(held);
        assert!(second.lock().is_some());
    }

    #[cfg(unix)]
    #[test]
    fn a_sync_that_is_not_supported_is_no_failure_and_one_that_fails_is() {
        use rustix::io::Errno;
        let unsyncable = File::open("/dev/null").unwrap().sync_all().unwrap_err();
        assert!(is_unsupported(&unsyncable) && is_unsupported(&Errno::NOTSUP.into()));
        assert!(!is_unsupported(&Errno::IO.into()) && !is_unsupported(&Errno::NOSPC.into()));
    }

    #[cfg(windows)]
    #[test]
    fn a_file_that_a_scanner_holds_is_tried_again() {
        use std::os::windows::fs::OpenOptionsExt;
        let folder = tempfile::tempdir().unwrap();
        let [from, to] = ["draft", "save"].map(|name| folder.path().join(name));
        let held =
            OpenOptions::new().write(true).create_new(true).share_mode(0).open(&from).unwrap();
        assert!(is_held(&fs::rename(&from, &to).unwrap_err()));
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(50));
            drop(held);
        });
        retry(|| fs::rename(&from, &to), is_held).unwrap();
    }
}
