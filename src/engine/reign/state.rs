//! One reign: a scenario, a seed, the moves so far, and the reports that they led to.

use super::{
    Decision, Luck, Nation, Offer, Outcome, Part, Refusal, Report, Rules, Scenario, Work,
    YEARS_IN_TERM, is_fair, play_year,
};
use crate::engine::kind::Kind;

#[derive(Clone, Debug)]
pub struct Reign {
    scenario: &'static Scenario,
    seed: i64,
    built: Vec<Work>,
    decisions: Vec<Decision>,
    reports: Vec<Report>,
    /// The nation of the latest report, together with any work that has been built since.
    nation: Nation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Build(Work),
    Decide(Decision),
}

impl Reign {
    pub fn new(scenario: &'static Scenario, seed: i64) -> Self {
        let first = Report::first(&scenario.figures);
        let mut reports = Vec::with_capacity(YEARS_IN_TERM + 1);
        reports.push(first);
        let decisions = Vec::with_capacity(YEARS_IN_TERM);
        Self { scenario, seed, built: Vec::new(), decisions, reports, nation: first.nation }
    }

    pub fn scenario(&self) -> &'static Scenario {
        self.scenario
    }

    pub fn kind(&self) -> Kind {
        self.scenario.kind
    }

    pub fn rules(&self) -> Rules {
        self.scenario.rules()
    }

    pub fn has_works(&self) -> bool {
        self.scenario.has_works()
    }

    pub fn seed(&self) -> i64 {
        self.seed
    }

    /// Whether the player is told that the reign has at most one drought.
    pub fn is_fair(&self) -> bool {
        self.rules() == Rules::Standard && is_fair(self.seed)
    }

    /// The original rules promise no fairness, so only a standard game can be unfair.
    pub fn is_unfair(&self) -> bool {
        self.rules() == Rules::Standard && !is_fair(self.seed)
    }

    pub fn nation(&self) -> &Nation {
        &self.nation
    }

    pub fn built(&self) -> &[Work] {
        &self.built
    }

    pub fn decisions(&self) -> &[Decision] {
        &self.decisions
    }

    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    pub fn latest_report(&self) -> &Report {
        &self.reports[self.years_played()]
    }

    pub fn years_played(&self) -> usize {
        self.decisions.len()
    }

    pub fn moves(&self) -> usize {
        self.built.len() + self.years_played()
    }

    /// The work that has been built this year, or `None` if it has not been chosen yet.
    pub fn work_this_year(&self) -> Option<Work> {
        self.built.get(self.years_played()).copied()
    }

    /// The move that followed the first `moves`.
    pub fn move_after(&self, moves: usize) -> Option<Move> {
        let year = moves / self.moves_a_year();
        if self.has_works() && moves.is_multiple_of(2) {
            self.built.get(year).copied().map(Move::Build)
        } else {
            self.decisions.get(year).copied().map(Move::Decide)
        }
    }

    /// The final score, or `None` if the reign is not finished.
    pub fn score(&self) -> Option<u32> {
        self.scenario.final_score(self.latest_report())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let score = self.score()?;
        Some(Outcome {
            score,
            verdict: self.scenario.thresholds.judge(self.latest_report(), score),
        })
    }

    /// Whether the next move is a work.
    pub fn awaits_work(&self) -> bool {
        self.has_works()
            && self.work_this_year().is_none()
            && !self.latest_report().ends_the_reign()
    }

    /// The works to choose from. The list is empty unless the next move is a work.
    pub fn offer(&self) -> Vec<Work> {
        if self.awaits_work() {
            Offer::on_seed(self.seed, &self.nation).to_vec()
        } else {
            Vec::new()
        }
    }

    /// The luck of the year that follows `years` decisions.
    pub fn luck_after(&self, years: usize) -> Luck {
        let mut luck = Luck::to_come(self.seed, years, &self.scenario.figures.weather);
        luck.next().expect("only a year of the reign is asked for")
    }

    pub fn check(&self, next: Move) -> Result<(), Refusal> {
        if self.latest_report().ends_the_reign() {
            return Err(Refusal::TermOver);
        }
        match next {
            Move::Build(_) if self.work_this_year().is_some() => Err(Refusal::AlreadyBuilt),
            Move::Build(work) if self.offer().contains(&work) => Ok(()),
            Move::Build(work) => Err(Refusal::NotOffered(work)),
            Move::Decide(_) if self.awaits_work() => Err(Refusal::WorkFirst),
            Move::Decide(decision) => {
                Part::ALL.into_iter().try_for_each(|part| self.nation.check(part, &decision))
            }
        }
    }

    /// Plays one move. If the move is refused, nothing changes.
    pub fn play(&mut self, next: Move) -> Result<(), Refusal> {
        self.check(next)?;
        match next {
            Move::Build(work) => self.build(work),
            Move::Decide(decision) => {
                let luck = self.luck_after(self.years_played());
                let report = play_year(&self.nation, &decision, &luck, self.rules());
                self.nation = report.nation;
                self.reports.push(report);
                self.decisions.push(decision);
            }
        }
        Ok(())
    }

    /// This reign as it stood after its first `moves`.
    pub fn rewound(&self, moves: usize) -> Self {
        let mut earlier = self.after_years(moves / self.moves_a_year());
        if earlier.moves() < moves
            && let Some(&work) = self.built.get(earlier.years_played())
        {
            earlier.build(work);
        }
        earlier
    }

    /// This reign as it stood at the report that followed so many `years`.
    pub fn after_years(&self, years: usize) -> Self {
        let years = years.min(self.years_played());
        Self {
            built: self.built.iter().copied().take(years).collect(),
            decisions: self.decisions[..years].to_vec(),
            reports: self.reports[..=years].to_vec(),
            nation: self.reports[years].nation,
            ..*self
        }
    }

    /// This reign as it stood just before the decision of a `year`, where 0 is the first.
    pub fn before_decision(&self, year: usize) -> Self {
        self.rewound((year + 1) * self.moves_a_year() - 1)
    }

    /// The advisor's next move.
    pub fn advice(&self) -> Move {
        let advise_work = self.scenario.advise_work;
        match advise_work.and_then(|advise| advise(&self.nation, &self.offer(), self.is_fair())) {
            Some(work) => Move::Build(work),
            None => Move::Decide((self.scenario.advise)(&self.nation)),
        }
    }

    /// The advisor's whole reign on this seed.
    pub fn advisors(&self) -> Self {
        let mut reign = self.rewound(0);
        // Advice is always legal, so only the end of the reign refuses it.
        while reign.play(reign.advice()).is_ok() {}
        reign
    }

    fn moves_a_year(&self) -> usize {
        if self.has_works() { 2 } else { 1 }
    }

    fn build(&mut self, work: Work) {
        self.nation = self.nation.with(work);
        if self.nation.has(Work::Lookout) {
            self.nation = self.nation.looking_out(&self.luck_after(self.years_played()));
        }
        self.built.push(work);
    }
}

/// The reports need no comparing, because the scenario, the seed and the moves determine them.
impl PartialEq for Reign {
    fn eq(&self, other: &Self) -> bool {
        self.scenario == other.scenario
            && self.seed == other.seed
            && self.built == other.built
            && self.decisions == other.decisions
    }
}

impl Eq for Reign {}
