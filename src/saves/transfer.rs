//! Moving games between homes, as JSON Lines: one save on each.

use std::collections::HashMap;
use std::{fmt, io};

use jiff::Timestamp;

use super::history::Entry;
use super::store::{Flaw, Save, Store, Stored};
use crate::model::spelling::with_plain_line_ends;

/// Some 40,000 games.
pub const MAX_BYTES: usize = 16 << 20;
pub const TOO_LARGE: &str = "it is over 16 MiB, which is the most that can be imported at once";

/// A merging of saves into a store, which only ever adds files.
pub struct Import<'a> {
    store: &'a Store,
    pub new: usize,
    pub known: usize,
    pub refused: usize,
}

/// A line that holds no save.
pub struct BadLine {
    /// From 1.
    number: usize,
    flaw: Flaw,
}

/// A line for each of History's games, oldest first. A game that has several files is there once.
pub fn export(entries: &[Entry]) -> io::Result<String> {
    let mut saves: Vec<_> = entries.iter().map(|entry| &entry.stored.save).collect();
    saves.sort_by_key(|save| (save.played_at, save.started_at));
    Ok(saves.into_iter().map(Save::to_line).collect::<Result<_, _>>()?)
}

impl<'a> Import<'a> {
    pub fn new(store: &'a Store) -> Self {
        Self { store, new: 0, known: 0, refused: 0 }
    }

    /// Fails only if the store cannot be written to.
    pub fn merge(&mut self, export: &[u8]) -> io::Result<Vec<BadLine>> {
        let (text, ..) = encoding_rs::UTF_8.decode(export);
        let text = with_plain_line_ends(&text);
        // Without the lock, two imports of one file would each take every game for a new one.
        let _lock = self.store.storage.lock();
        let mut held: HashMap<Timestamp, Vec<Save>> = HashMap::new();
        for Stored { save, .. } in self.store.all().found {
            held.entry(save.started_at).or_default().push(save);
        }
        let mut bad_lines = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            if line.trim().is_empty() {
                continue;
            }
            match Save::from_bytes(line.trim().as_bytes()) {
                Ok(save) => self.add(held.entry(save.started_at).or_default(), save)?,
                Err(flaw) => bad_lines.push(BadLine { number, flaw }),
            }
        }
        self.refused += bad_lines.len();
        Ok(bad_lines)
    }

    /// `copies` are the store's saves that began at the same moment as this one.
    fn add(&mut self, copies: &mut Vec<Save>, save: Save) -> io::Result<()> {
        let covers_it =
            |copy: &Save| copy.game.continues(&save.game) && copy.fullness() >= save.fullness();
        if copies.iter().any(covers_it) {
            self.known += 1;
        } else {
            copies.push(self.store.write(save, None)?.save);
            self.new += 1;
        }
        Ok(())
    }
}

impl fmt::Display for Import<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} new, {} known, {} refused.", self.new, self.known, self.refused)
    }
}

impl fmt::Display for BadLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A file of some other kind, such as `canyon history --json` prints, is all such lines.
        let or_foreign =
            if matches!(self.flaw, Flaw::Damaged) { ", or not from an export" } else { "" };
        write!(f, "line {} is refused, since {}{or_foreign}.", self.number, self.flaw)
    }
}
