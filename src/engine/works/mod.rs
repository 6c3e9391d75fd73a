//! Great Works: Chaco Canyon's reign, in which each year begins with a work to choose.
//!
//! The nation, the decision and the report are those of [`chaco`](super::chaco).
//!
//! ```
//! use canyon_arcade::engine::works::{self, Game};
//!
//! let mut game = Game::new(8);
//! while let Some(work) = works::advise_work(game.nation(), &game.offer(), game.is_fair()) {
//!     game.build(work)?;
//!     game.decide(works::advise(game.nation()))?;
//! }
//! assert!(game.score() > Some(7000));
//! # Ok::<(), canyon_arcade::engine::chaco::Refusal>(())
//! ```

mod advisor;
mod game;
mod scenario;
mod score;

pub(crate) use advisor::{
    NextPrice, expected_wealth, is_swayed_by_price_forecast, usual_newcomers,
};
pub use advisor::{Returns, advise, advise_work, projected_score};
pub use game::Game;
pub(crate) use scenario::SCENARIO;
pub use scenario::THRESHOLDS;
pub use score::{house_score, score};

pub use super::reign::{Forecast, Income, Work};
