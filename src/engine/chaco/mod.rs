//! Chaco Canyon: lead a nation for ten years.

mod advisor;
mod game;
mod hindsight;

pub use advisor::{DEAR_LAND, advise};
pub use game::{Game, THRESHOLDS};
pub use hindsight::best_finish;

pub use super::reign::{
    ACRES_PER_PERSON, Decision, Drought, FOOD_PER_PERSON, Nation, Part, Refusal, Report, Rules,
    SEED_PER_ACRE, Thresholds, Verdict, YEARS_IN_TERM, is_fair,
};
