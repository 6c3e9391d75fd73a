//! The ten years that Chaco Canyon and Great Works share. Chaco Canyon is the case with no works.

mod course;
mod decision;
mod effects;
mod luck;
mod nation;
mod rules;
mod verdict;
mod work;
mod year;

pub use course::Course;
pub use decision::{Decision, Part, Refusal};
pub use effects::Income;
pub use luck::{DRAWS_OF_WEATHER, Forecast, Luck, USUAL_PRICE, draws_of, is_fair, prosperity};
pub use nation::Nation;
pub use rules::{ACRES_PER_PERSON, FOOD_PER_PERSON, Rules, SEED_PER_ACRE, YEARS_IN_TERM};
pub use verdict::{Thresholds, Verdict};
pub use work::Work;
pub use year::{Drought, Report, play_year};
