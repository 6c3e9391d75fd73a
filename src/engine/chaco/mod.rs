//! Chaco Canyon: lead a nation for ten years.

mod advisor;
mod game;
mod hindsight;
mod scenarios;

pub use advisor::{DEAR_LAND, advise};
pub use game::{Game, best_finish};
pub use scenarios::THRESHOLDS;
pub(crate) use scenarios::{SCENARIOS, scenario};

pub use super::reign::{
    ACRES_PER_PERSON, Decision, Drought, FOOD_PER_PERSON, Nation, Part, Refusal, Report, Rules,
    SEED_PER_ACRE, Thresholds, Verdict, YEARS_IN_TERM, is_fair,
};
