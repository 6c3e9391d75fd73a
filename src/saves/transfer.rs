//! Exports and imports saved games as JSON Lines, with one game on each line.

use std::collections::HashMap;
use std::{fmt, io};

use jiff::Timestamp;

use super::history::Entry;
use super::store::{Flaw, Save, Store, Stored};
use crate::model::spelling::with_plain_line_ends;

/// The largest file that can be imported. It holds about 40,000 games.
pub const MAX_BYTES: usize = 16 << 20;
pub const TOO_LARGE: &str = "it is over 16 MiB, which is the most that can be imported at once";

/// An import in progress. It only ever adds files to the store.
pub struct Import<'a> {
    store: &'a Store,
    /// The time of the latest move in any save, not counting dates that cannot be believed.
    last_move: Option<Timestamp>,
    pub new: usize,
    pub known: usize,
    pub refused: usize,
}

/// The lines of one file that could not be imported.
#[derive(Default)]
pub struct Refusals {
    bad_lines: Vec<BadLine>,
    /// Whether any line is a saved game, even one that needs a newer release.
    has_saved_game: bool,
}

struct BadLine {
    /// The first line is number 1.
    number: usize,
    flaw: Flaw,
}

impl Refusals {
    /// What to tell the player. Only the first `most_lines` are named, and the rest are counted.
    pub fn sentences(&self, most_lines: usize) -> Vec<String> {
        if !self.has_saved_game && !self.bad_lines.is_empty() {
            return vec![
                "This file is not an export of saved games, such as `canyon export` makes."
                    .to_owned(),
            ];
        }
        let mut sentences: Vec<_> =
            self.bad_lines.iter().take(most_lines).map(BadLine::to_string).collect();
        match self.bad_lines.len() - sentences.len() {
            0 => {}
            1 => sentences.push("1 more line is refused.".to_owned()),
            more => sentences.push(format!("{more} more lines are refused.")),
        }
        sentences
    }
}

/// A line for each of History's games, oldest first. A game that has several files is there once.
pub fn export(entries: &[Entry]) -> io::Result<String> {
    let mut saves: Vec<_> = entries.iter().map(|entry| &entry.stored.save).collect();
    saves.sort_by_key(|save| (save.played_at, save.started_at));
    Ok(saves.into_iter().map(Save::to_line).collect::<Result<_, _>>()?)
}

impl<'a> Import<'a> {
    pub fn new(store: &'a Store) -> Self {
        Self { store, last_move: None, new: 0, known: 0, refused: 0 }
    }

    /// Fails only if the store cannot be written to.
    pub fn merge(&mut self, export: &[u8]) -> io::Result<Refusals> {
        let (text, ..) = encoding_rs::UTF_8.decode(export);
        let text = with_plain_line_ends(&text);
        // Without the lock, two imports of one file would each take every game for a new one.
        let _lock = self.store.storage.lock();
        let mut held: HashMap<Timestamp, Vec<Stored>> = HashMap::new();
        for stored in self.store.all().found {
            self.note_move(&stored.save);
            held.entry(stored.save.started_at).or_default().push(stored);
        }
        let mut refusals = Refusals::default();
        for (number, line) in (1..).zip(text.lines()) {
            if line.trim().is_empty() {
                continue;
            }
            let save = Save::from_bytes(line.trim().as_bytes());
            refusals.has_saved_game |= matches!(save, Ok(_) | Err(Flaw::NewerRelease));
            match save {
                Ok(save) => self.add(held.entry(save.started_at).or_default(), save)?,
                Err(flaw) => refusals.bad_lines.push(BadLine { number, flaw }),
            }
        }
        self.refused += refusals.bad_lines.len();
        Ok(refusals)
    }

    /// `copies` are the store's saves that began at the same moment as this one.
    fn add(&mut self, copies: &mut Vec<Stored>, save: Save) -> io::Result<()> {
        let held = copies.iter().filter(|copy| copy.save.continues(&save));
        let (save, filed_at) = match held.max_by_key(|copy| copy.save.fullness()) {
            Some(held) => {
                let merged = held.save.clone().with_notes_of(&save);
                if merged == held.save {
                    self.known += 1;
                    return Ok(());
                }
                (merged, held.filed_at)
            }
            None => {
                // A game that was played after all the others must be filed after them too.
                let is_latest = Some(save.played_at) > self.last_move;
                let filed_at =
                    if is_latest { self.store.next_filing(save.played_at) } else { save.played_at };
                let shorter: Vec<_> =
                    copies.iter().filter(|copy| save.continues(&copy.save)).collect();
                (shorter.iter().fold(save, |save, copy| save.with_notes_of(&copy.save)), filed_at)
            }
        };
        self.store.write(&save, filed_at, &[])?;
        self.note_move(&save);
        copies.push(Stored { save, filed_at, file: None });
        self.new += 1;
        Ok(())
    }

    fn note_move(&mut self, save: &Save) {
        if save.has_believable_date(self.store.clock.now()) {
            self.last_move = self.last_move.max(Some(save.played_at));
        }
    }
}

impl fmt::Display for Import<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} new, {} known, {} refused.", self.new, self.known, self.refused)
    }
}

impl fmt::Display for BadLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Line {} is refused, because {}.", self.number, self.flaw)
    }
}
