//! Chaco Canyon: lead a nation for ten years.

mod advisor;
mod decision;
mod game;
mod hindsight;
mod luck;
mod nation;
mod rules;
mod score;
mod year;

pub use advisor::{DEAR_LAND, advise};
pub use decision::{Decision, Part, Refusal};
pub use game::Game;
pub use hindsight::best_finish;
pub use luck::is_fair;
pub use nation::Nation;
pub use rules::{ACRES_PER_PERSON, FOOD_PER_PERSON, Rules, SEED_PER_ACRE, YEARS_IN_TERM};
pub use score::Verdict;
pub use year::{Drought, Report};
