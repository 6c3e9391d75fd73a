//! The works on offer, ranked by how the game ends when the planner plays on from each.

use std::cmp::Reverse;

use crate::engine::planner::Planner;
use crate::engine::reign::{Nation, Reign, Report, Work};
use crate::engine::remembered::remembered;
use crate::engine::skill::{MeanScore, Position};

/// Two works may begin very different plans, whose results swing in different weather. So it takes more
/// futures to compare works than to find a worth.
const FUTURES: u32 = 2048;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub work: Work,
    /// The average final score with this work, when the planner chooses the later ones.
    pub score: MeanScore,
    /// What the planner goes on to build in more than half of the futures, in the order of
    /// [`Work::ALL`]. A work that it builds twice is here twice.
    pub usually_next: Vec<Work>,
}

impl Standing {
    /// Every work on offer, with the best first. The grades and the advice both use this order.
    pub fn of_offer(reign: &Reign) -> Vec<Self> {
        let standings = || reign.offer().into_iter().map(|work| Self::of(work, reign)).collect();
        let mut ranking: Vec<_> = remembered(reign, standings);
        ranking.sort_by_key(|standing| Reverse(standing.score.total));
        ranking
    }

    fn of(work: Work, opening: &Reign) -> Self {
        let built = opening.nation().with(work);
        let endings = planned_endings(Position::new(opening, built), opening);
        Self {
            work,
            score: MeanScore::of(&endings, opening.scenario()),
            usually_next: usually_built(&built, &endings),
        }
    }

    /// The average final score in the same futures, if a lookout gave no forecasts.
    pub fn without_forecasts(&self, opening: &Reign) -> i32 {
        let position = Position::new(opening, opening.nation().with(self.work)).without_forecasts();
        MeanScore::of(&planned_endings(position, opening), opening.scenario()).total
    }
}

fn planned_endings(position: Position, reign: &Reign) -> Vec<Report> {
    let planner = Planner::of(reign);
    position.endings(FUTURES, &|nation, offer| planner.choose(nation, offer))
}

fn usually_built(since: &Nation, endings: &[Report]) -> Vec<Work> {
    let futures_with =
        |work, count| endings.iter().filter(|it| it.nation.count(work) >= count).count();
    let mut usual = Vec::new();
    for &work in Work::ALL {
        let futures = (since.count(work) + 1..).map(|count| futures_with(work, count));
        let majorities = futures.take_while(|futures| 2 * futures > endings.len());
        usual.extend(majorities.map(|futures| (work, futures)));
    }
    // Different futures build different works, so more can be usual than there are years left.
    usual.sort_by_key(|&(_, futures)| Reverse(futures));
    let mut works: Vec<_> =
        usual.iter().take(since.years_left() - 1).map(|&(work, _)| work).collect();
    works.sort_by_key(|&work| work as usize);
    works
}
