//! Keeping games: the store, the session that saves each move, and what the saves add up to.

mod dailies;
mod history;
mod records;
mod session;
mod store;

pub use dailies::{Calendar, Dailies};
pub use history::{Entry, History};
pub use records::Records;
pub use session::{Opening, Session};
pub use store::{Skipped, Store, Stored};
