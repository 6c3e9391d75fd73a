//! `canyon export` and `canyon import`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::files;
use crate::model::spelling::printable;
use crate::saves::transfer::{self, Import, MAX_BYTES, TOO_LARGE};
use crate::saves::{History, Store};
use crate::ui::plain::failure::Failure;
use crate::ui::plain::output::{notify, say};

const MOST_LINES_NAMED: usize = 5;

pub fn export(store: &Store) -> io::Result<()> {
    let history = History::load(store);
    history.skipped.iter().for_each(notify);
    io::stdout().write_all(transfer::export(&history.entries)?.as_bytes())
}

/// A bad line or file is named, and the rest are still merged.
pub fn import(store: &Store, paths: &[PathBuf]) -> Result<(), Failure> {
    let (mut import, mut has_bad_file) = (Import::new(store), false);
    for path in files::or_standard_input(paths) {
        let name =
            if path == *"-" { "stdin".to_owned() } else { printable(&path.to_string_lossy()) };
        let bytes = match contents(&path) {
            Ok(bytes) => bytes,
            Err(cause) => {
                notify(format!("{name} cannot be read: {cause}."));
                has_bad_file = true;
                continue;
            }
        };
        let refusals = import.merge(&bytes).inspect_err(|_| {
            notify(format!("The games could not all be saved. Until then: {import}"));
        })?;
        for sentence in refusals.sentences(MOST_LINES_NAMED) {
            notify(format!("{name}: {sentence}"));
        }
    }
    say(&import.to_string())?;
    if has_bad_file || import.refused > 0 { Err(Failure::Told { status: 2 }) } else { Ok(()) }
}

fn contents(path: &Path) -> Result<Vec<u8>, String> {
    let bytes = files::read(path, MAX_BYTES + 1).map_err(|error| error.kind().to_string())?;
    if bytes.len() > MAX_BYTES { Err(TOO_LARGE.to_owned()) } else { Ok(bytes) }
}
