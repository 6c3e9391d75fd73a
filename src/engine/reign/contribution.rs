//! What each work did in one year.

use super::{FOOD_PER_PERSON, Reign, Work};

/// How much better a year went than the same year with none of a work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contribution {
    pub work: Work,
    /// This counts people for a road or a lookout, acres for terraces, and bushels for other works.
    pub amount: u32,
}

impl Reign {
    /// What each kind of work did in a `year`, where 0 is the first. Clearings and storeys are left
    /// out, because they act only once. The list is empty if the leader was ousted that year.
    pub fn contributions(&self, year: usize) -> Vec<Contribution> {
        let (report, decision) = (&self.reports()[year + 1], &self.decisions()[year]);
        let (before, after) = (&self.reports()[year].nation, &report.nation);
        let luck = self.luck_after(year);
        let amount = |work| match work {
            Work::Canal => Some(after.canal_yield() * decision.plant),
            Work::Dams => {
                Some((report.crop_yield - after.canal_yield() - luck.crop_yield) * decision.plant)
            }
            Work::Terraces => {
                Some(decision.plant.saturating_sub(before.people * before.figures.acres_per_person))
            }
            Work::Turkeys => {
                let fed = after.people - report.immigrants;
                Some((fed * FOOD_PER_PERSON).saturating_sub(decision.feed))
            }
            Work::Granary => Some((f64::from(after.maize) * luck.rats_share) as u32),
            Work::Road => Some(if report.starved == 0 { after.road_newcomers() } else { 0 }),
            Work::Lookout => {
                Some(before.people - self.rules().survivors(&before.without(work), &luck))
            }
            Work::Groves => Some(report.gathered),
            Work::Workshop => Some(report.earned),
            Work::Clearing | Work::Storey => None,
        };
        let standing = Work::ALL.iter().filter(|&&work| after.has(work) && !report.ousted);
        standing.filter_map(|&work| Some(Contribution { work, amount: amount(work)? })).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::kind::Kind;
    use crate::engine::reign::{Decision, Move, Nation, Part, Plan, Report, play_year};

    /// It varies its picks and plans with the seed, and sometimes feeds too much or too little.
    fn varied(seed: usize) -> Reign {
        let mut reign = Kind::Works.reign(seed as i64).unwrap();
        for turn in seed..seed + 10 {
            let Some(&work) = reign.offer().get(turn * seed % 3) else { break };
            reign.play(Move::Build(work)).unwrap();
            let mut decision = Plan::ALL[turn * 7 % 11 % 4].decision(reign.nation());
            decision.feed = reign
                .nation()
                .most(Part::Feed, &decision)
                .min(decision.feed * [9, 10, 10, 30][turn % 4] / 10);
            decision.plant = decision.plant.min(reign.nation().most(Part::Plant, &decision));
            reign.play(Move::Decide(decision)).unwrap();
        }
        reign
    }

    fn amount_by_replaying(reign: &Reign, year: usize, work: Work) -> u32 {
        let (real, decision) = (reign.reports()[year + 1], reign.decisions()[year]);
        let mut nation = Nation { forecast: None, ..*reign.rewound(2 * year + 1).nation() };
        while nation.has(work) {
            nation = nation.without(work);
        }
        let replayed = |decision: Decision| -> Report {
            // Any more food comes from outside, so that the rest of the year is the same.
            let mut rich = nation;
            rich.maize += decision.feed - reign.decisions()[year].feed;
            play_year(&rich, &decision, &reign.luck_after(year), reign.rules())
        };
        match work {
            Work::Terraces => decision.plant.saturating_sub(nation.most(Part::Plant, &decision)),
            Work::Turkeys => {
                let mut more = decision;
                while replayed(more).starved > real.starved {
                    more.feed += 1;
                }
                more.feed - decision.feed
            }
            Work::Canal | Work::Dams => real.harvest - replayed(decision).harvest,
            Work::Granary => replayed(decision).eaten_by_rats,
            Work::Road => real.immigrants - replayed(decision).immigrants,
            Work::Lookout => {
                replayed(decision).drought.map_or(0, |drought| drought.died + drought.left)
            }
            Work::Groves => real.gathered - replayed(decision).gathered,
            Work::Workshop => real.earned - replayed(decision).earned,
            Work::Clearing | Work::Storey => panic!("{work} does nothing in a year"),
        }
    }

    #[test]
    fn each_amount_is_the_difference_from_the_same_year_without_the_work() {
        let mut seen_at_work = HashSet::new();
        for reign in (1..=150).map(varied) {
            for year in 0..reign.years_played() {
                for Contribution { work, amount } in reign.contributions(year) {
                    assert_eq!(
                        amount,
                        amount_by_replaying(&reign, year, work),
                        "{work} in {year} of {reign}"
                    );
                    seen_at_work.extend((amount > 0).then_some(work));
                }
            }
        }
        assert_eq!(seen_at_work.len(), 9);
    }
}
