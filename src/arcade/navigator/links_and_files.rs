//! Links and files, which reach the web page from outside the app.

use super::Navigator;
use crate::arcade::code_entry::CodeEntry;
use crate::games::Route;
use crate::model::find;
use crate::saves::transfer::{Import, MAX_BYTES, TOO_LARGE};
use crate::ui::text::count;

impl Navigator {
    /// Opens a link. This has the same effect as pasting the link under Enter a code.
    pub fn follow_link(&mut self, fragment: &str) {
        self.back_to_menu();
        match find::code_or_card(fragment) {
            Ok(sent) => self.open(Route::Invitation(sent.game())),
            Err(cause) => {
                let mut entry = CodeEntry::new(self.store.clone());
                entry.hold(fragment);
                entry.refuse(&cause);
                self.stack.push(entry);
            }
        }
    }

    /// Merges a file of exported games, and shows them.
    pub fn import(&mut self, export: &[u8]) {
        let mut import = Import::new(&self.store);
        let notice = match (export.len() <= MAX_BYTES).then(|| import.merge(export)) {
            None => format!("That file was not loaded, since {TOO_LARGE}."),
            Some(Err(error)) if import.new == 0 => format!("Nothing was loaded: {error}."),
            Some(Err(error)) => {
                format!("Loading stopped after {}: {error}.", count(import.new, "new game"))
            }
            Some(Ok(refusals)) => format!("{import} {}", refusals.sentences(1).join(" ")),
        };
        self.back_to_menu();
        self.open(Route::History);
        self.notice = Some(notice);
    }

    fn back_to_menu(&mut self) {
        while self.stack.depth() > 0 {
            self.back();
        }
    }
}
