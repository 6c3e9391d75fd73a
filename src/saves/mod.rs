//! A game of any kind, how it is dealt and read, and how it is kept.

pub mod cores;
mod dailies;
pub mod deal;
pub mod find;
mod game;
mod history;
mod records;
mod reign;
mod session;
pub mod spelling;
mod store;

pub use dailies::{Calendar, Dailies};
pub use game::{Game, Kind};
pub use history::{Entry, History};
pub use records::Records;
pub use reign::{Move, Outcome, Reign};
pub use session::{Opening, Session};
pub use store::{Skipped, Store, Stored};
