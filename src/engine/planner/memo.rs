//! Keeps the latest planner, so that a game's table is filled only once.
//!
//! A table depends only on the canyon and on whether the seed is fair. So keeping one changes how
//! long a grade takes, and never the grade.

use std::sync::{Arc, Mutex, PoisonError};

use super::Planner;
use crate::engine::reign::Reign;

/// A table takes megabytes, and a player is in one canyon at a time. The tests play every canyon side
/// by side, and so they keep them all.
const MOST_KEPT: usize = if cfg!(test) { usize::MAX } else { 1 };

/// A planner is shared only once its table is full.
static KEPT: Mutex<Vec<Arc<Planner>>> = Mutex::new(Vec::new());

impl Planner {
    /// The planner for this reign. It fills whatever is left of the table.
    pub fn of(reign: &Reign) -> Arc<Self> {
        with_planner_of(reign, |planner| {
            while fill_a_piece(planner) {}
            Arc::clone(planner)
        })
    }

    /// Fills a few milliseconds' worth of this reign's table. Returns `false` if there was nothing to
    /// do, as in a game without works.
    pub fn prepare_for(reign: &Reign) -> bool {
        reign.has_works() && with_planner_of(reign, fill_a_piece)
    }
}

fn fill_a_piece(planner: &mut Arc<Planner>) -> bool {
    Arc::get_mut(planner).is_some_and(Planner::fill_a_piece)
}

fn with_planner_of<T>(reign: &Reign, job: impl FnOnce(&mut Arc<Planner>) -> T) -> T {
    let (figures, is_fair) = (&reign.scenario().figures, reign.is_fair());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let found =
        kept.iter().position(|planner| planner.figures == figures && planner.is_fair == is_fair);
    let index = found.unwrap_or_else(|| {
        kept.truncate(MOST_KEPT - 1);
        kept.push(Arc::new(Planner::begin(figures, is_fair)));
        kept.len() - 1
    });
    job(&mut kept[index])
}
