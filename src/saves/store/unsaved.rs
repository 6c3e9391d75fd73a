//! The saves that could not be written. They wait in memory, where every reader of the store finds
//! them among the others, until there is room.

use jiff::Timestamp;

use super::{FileId, Save, Store, Stored};
use crate::model::spelling::printable;

#[derive(Default)]
pub struct Unsaved {
    waiting: Vec<Waiting>,
    /// Why the last of them could not be written.
    failure: Option<String>,
}

struct Waiting {
    stored: Stored,
    /// The game's earlier files, which are removed once this save has been written.
    replaced: Vec<FileId>,
}

impl Store {
    /// Writes a save in place of the `replaced` files, or else keeps it in memory.
    pub fn keep(&self, save: Save, filed_at: Timestamp, replaced: Vec<FileId>) {
        let mut unsaved = self.unsaved.borrow_mut();
        unsaved.waiting.retain(|earlier| !save.continues(&earlier.stored.save));
        unsaved.waiting.push(Waiting { stored: Stored { save, filed_at, file: None }, replaced });
        drop(unsaved);
        self.save_again();
    }

    /// Tries to write every save that is waiting.
    pub fn save_again(&self) {
        let Unsaved { waiting, failure } = &mut *self.unsaved.borrow_mut();
        *failure = None;
        waiting.retain(|Waiting { stored, replaced }| {
            let Err(error) = self.write(&stored.save, stored.filed_at, replaced) else {
                return false;
            };
            let folder = self.storage.root().map(|root| format!(" in {}", root.display()));
            let folder = printable(&folder.unwrap_or_default());
            *failure = Some(format!("Your games are not being saved{folder}: {error}."));
            true
        });
    }

    /// A sentence on why some games are not saved, for as long as that is so.
    pub fn failure(&self) -> Option<String> {
        self.unsaved.borrow().failure.clone()
    }

    /// What to print on the way out if any games are still waiting. Their codes alone would bring
    /// them back as retries.
    pub fn rescue(&self) -> Option<String> {
        let lines = self.unwritten().into_iter().filter_map(|stored| stored.save.to_line().ok());
        let lines = lines.collect::<String>();
        let advice = "Each line below holds a game that could not be saved. To bring it back, copy \
                      the line into a file, and run `canyon import FILE` when saving works again.";
        (!lines.is_empty()).then(|| format!("{advice}\n{}", lines.trim_end()))
    }

    pub(super) fn unwritten(&self) -> Vec<Stored> {
        self.unsaved.borrow().waiting.iter().map(|waiting| waiting.stored.clone()).collect()
    }
}
