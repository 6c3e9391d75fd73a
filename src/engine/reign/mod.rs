//! A *reign* is one ten-year game of Chaco Canyon, Great Works or Outliers. This module has the
//! rules that all three share. What differs between them is in a [`Scenario`].
//!
//! A review simulates about a million years. So a few steps of a year are marked
//! `#[inline(always)]`, although the program is otherwise optimised for size.

mod contribution;
mod decision;
mod effects;
mod figures;
mod luck;
mod nation;
mod offer;
mod plan;
mod rules;
mod scenario;
mod state;
mod tally;
mod verdict;
mod work;
mod year;

pub use contribution::Contribution;
pub use decision::{Decision, Part, Refusal};
pub use effects::Income;
pub use figures::{
    ACRES_PER_PERSON, Bounds, FOOD_PER_PERSON, Figures, SEED_PER_ACRE, YEARS_IN_TERM, fraction,
};
pub use luck::{DRAWS_OF_WEATHER, Forecast, Luck, is_fair, prosperity};
pub use nation::{Circumstances, Nation};
pub use offer::Offer;
pub use plan::Plan;
pub use rules::Rules;
pub use scenario::{Scenario, Variant};
pub use state::{Move, Reign};
pub use tally::Tally;
pub use verdict::{Outcome, Thresholds, Verdict};
pub use work::Work;
pub use year::{Drought, Report, play_year};
