//! One term: a seed, the decisions so far, and the reports that they led to.

use super::luck::Luck;
use super::{Decision, Nation, Part, Refusal, Report, Rules, Verdict, year};

/// A term, finished or under way. It prints as its code and parses from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    seed: i64,
    decisions: Vec<Decision>,
    reports: Vec<Report>,
}

impl Game {
    /// A term before its first decision.
    pub fn new(rules: Rules, seed: i64) -> Self {
        Self { rules, seed, decisions: Vec::new(), reports: vec![Report::FIRST] }
    }

    /// Plays one year. A refusal changes nothing.
    pub fn decide(&mut self, decision: Decision) -> Result<&Report, Refusal> {
        if self.verdict().is_some() {
            return Err(Refusal::TermOver);
        }
        for part in Part::ALL {
            self.nation().check(part, &decision)?;
        }
        let luck =
            Luck::to_come(self.seed, self.decisions.len()).next().ok_or(Refusal::TermOver)?;
        self.reports.push(year::play(self.nation(), &decision, &luck, self.rules));
        self.decisions.push(decision);
        Ok(self.latest_report())
    }

    /// This term as it stood after its first `years` decisions.
    pub fn rewound(&self, years: usize) -> Self {
        let years = years.min(self.decisions.len());
        let decisions = self.decisions[..years].to_vec();
        Self { decisions, reports: self.reports[..=years].to_vec(), ..*self }
    }

    /// The rule set in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seed of the luck.
    pub fn seed(&self) -> i64 {
        self.seed
    }

    /// The decisions so far. Decision `n` answers report `n` and leads to report `n + 1`.
    pub fn decisions(&self) -> &[Decision] {
        &self.decisions
    }

    /// The reports so far, beginning with that of the year 1000.
    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    /// The last of [`Self::reports`].
    pub fn latest_report(&self) -> &Report {
        &self.reports[self.decisions.len()]
    }

    /// The nation as it stands.
    pub fn nation(&self) -> &Nation {
        &self.latest_report().nation
    }

    /// `None` while the term goes on.
    pub fn verdict(&self) -> Option<Verdict> {
        Verdict::after(self.latest_report())
    }

    /// The final score, which is 0 for an ousted leader. `None` while the term goes on.
    pub fn score(&self) -> Option<u32> {
        self.verdict().map(|verdict| match verdict {
            Verdict::Ousted => 0,
            _ => self.nation().score(),
        })
    }
}
