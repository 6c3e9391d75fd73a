//! The course of one reign: a seed, the moves so far, and the reports that they led to.

use super::{
    Decision, Luck, Nation, Part, Refusal, Report, Rules, Work, YEARS_IN_TERM, is_fair, play_year,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    pub rules: Rules,
    pub seed: i64,
    pub built: Vec<Work>,
    pub decisions: Vec<Decision>,
    pub reports: Vec<Report>,
    /// The latest report's, and then whatever work has been built since.
    pub nation: Nation,
}

impl Course {
    pub fn new(rules: Rules, seed: i64) -> Self {
        let mut reports = Vec::with_capacity(YEARS_IN_TERM + 1);
        reports.push(Report::FIRST);
        let nation = Report::FIRST.nation;
        Self {
            rules,
            seed,
            built: Vec::new(),
            decisions: Vec::with_capacity(YEARS_IN_TERM),
            reports,
            nation,
        }
    }

    pub fn latest_report(&self) -> &Report {
        &self.reports[self.decisions.len()]
    }

    /// What the player is told of the droughts: that the reign has at most one.
    pub fn is_fair(&self) -> bool {
        self.rules == Rules::Standard && is_fair(self.seed)
    }

    /// The luck of the year that follows `years` decisions.
    pub fn luck_after(&self, years: usize) -> Luck {
        Luck::to_come(self.seed, years).next().expect("only a year of the reign is asked for")
    }

    pub fn check(&self, decision: &Decision) -> Result<(), Refusal> {
        if self.latest_report().ends_the_reign() {
            return Err(Refusal::TermOver);
        }
        Part::ALL.into_iter().try_for_each(|part| self.nation.check(part, decision))
    }

    pub fn build(&mut self, work: Work) {
        self.nation = self.nation.with(work);
        if self.nation.has(Work::Lookout) {
            self.nation = self.nation.looking_out(&self.luck_after(self.decisions.len()));
        }
        self.built.reserve(YEARS_IN_TERM - self.built.len());
        self.built.push(work);
    }

    pub fn decide(&mut self, decision: Decision) -> Result<&Report, Refusal> {
        self.check(&decision)?;
        let luck = self.luck_after(self.decisions.len());
        let report = play_year(&self.nation, &decision, &luck, self.rules);
        self.nation = report.nation;
        self.reports.push(report);
        self.decisions.push(decision);
        Ok(self.latest_report())
    }

    /// As it stood at the report that followed its first `years` decisions.
    pub fn rewound(&self, years: usize) -> Self {
        let years = years.min(self.decisions.len());
        Self {
            built: self.built.iter().copied().take(years).collect(),
            decisions: self.decisions[..years].to_vec(),
            reports: self.reports[..=years].to_vec(),
            nation: self.reports[years].nation,
            ..*self
        }
    }
}
