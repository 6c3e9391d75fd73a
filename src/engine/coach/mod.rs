//! The coach: the reasons behind the review's figures and behind the advice.
//!
//! The coach gives a reason only if it has measured that reason, in this year of this game. So
//! every reason here is a value that holds its figures. The layers above only put it into words.

mod contest;
mod gain;
mod graded_year;
mod luck;
mod mistake;
mod ranking;
#[cfg(test)]
mod solver_tests;
#[cfg(test)]
mod tests;

pub use contest::{Contest, Edge};
pub use gain::Gain;
pub use graded_year::GradedYear;
pub use luck::{Event, Fortune, Stake};
pub use mistake::{Fault, FieldReturns, LandReason, Mistake};
pub use ranking::Standing;

use super::reign::{Decision, Move, Reign};

/// What the coach would do next. The review grades a year that follows it as sound.
pub enum Advice {
    Build {
        /// Every work on offer, with the best first.
        ranking: Vec<Standing>,
        /// The best work against the second best, if there is a second.
        contest: Option<Contest>,
    },
    /// The review measures a decision against this one.
    Decide(Decision),
}

impl Advice {
    /// The coach's advice. The `reign` must not be finished.
    pub fn for_next_move(reign: &Reign) -> Self {
        if !reign.awaits_work() {
            return Self::Decide((reign.scenario().advise)(reign.nation()));
        }
        let ranking = Standing::of_offer(reign);
        let contest = ranking.get(1).map(|second| Contest::between(&ranking[0], second, reign));
        Self::Build { ranking, contest }
    }

    pub fn next_move(&self) -> Move {
        match self {
            Self::Build { ranking, .. } => Move::Build(ranking[0].work),
            Self::Decide(decision) => Move::Decide(*decision),
        }
    }
}

/// A loss is explained if it is more than half of the margin. So a year that is graded as worse
/// than sound always has a reason, whichever of its two moves lost more.
fn is_worth_explaining(lost: i32, reign: &Reign) -> bool {
    2 * lost > reign.scenario().margin
}
