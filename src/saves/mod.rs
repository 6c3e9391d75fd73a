//! Saved games: the store, the session that saves each move, and the History and records that are
//! worked out from the saves.

mod dailies;
mod history;
pub mod migration;
mod records;
mod retry;
mod session;
mod store;
mod streak;
mod tags;
pub mod transfer;

pub use dailies::Dailies;
pub use history::{Entry, History};
pub use records::Records;
pub use session::{Behind, Change, Opening, Session};
#[cfg(not(target_family = "wasm"))]
pub use store::Folder;
pub use store::{FileId, Loaded, Skipped, Store, Stored};
#[cfg(any(test, target_family = "wasm"))]
pub use store::{Shelf, Storage};
pub use tags::Tags;
