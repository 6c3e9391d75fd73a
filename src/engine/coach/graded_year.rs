//! One year, with the points that its choices lost against the coach's.

use super::ranking::Standing;
use crate::engine::reign::Reign;
use crate::engine::remembered::remembered;
use crate::engine::skill::Appraisal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GradedYear {
    /// The year's skill and luck.
    pub appraisal: Appraisal,
    /// The works that were on offer, with the best first. Chaco Canyon has none.
    pub ranking: Vec<Standing>,
    /// The points by which the work that was built falls short of the best one.
    pub lost_by_work: u32,
    /// The points by which the decision is worth less than the advisor's decision.
    pub lost_by_decision: u32,
}

impl GradedYear {
    /// The first year is 0. Returns `None` if this `year` has not been played.
    pub fn of(reign: &Reign, year: usize) -> Option<Self> {
        if year >= reign.years_played() {
            return None;
        }
        let appraisal = remembered(&reign.after_years(year + 1), || reign.appraise(year))?;
        let ranking = Standing::of_offer(&reign.after_years(year));
        let own = ranking.iter().find(|standing| Some(&standing.work) == reign.built().get(year));
        Some(Self {
            lost_by_work: own.map_or(0, |own| ranking[0].score.total.abs_diff(own.score.total)),
            lost_by_decision: (appraisal.skill - appraisal.skill_of_work).min(0).unsigned_abs(),
            appraisal,
            ranking,
        })
    }

    pub fn lost(&self) -> u32 {
        self.lost_by_work + self.lost_by_decision
    }
}
