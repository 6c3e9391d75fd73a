//! Chaco Canyon or Great Works, for all that treats them alike.

use std::fmt;

use crate::engine::chaco::{self, Decision, Nation, Refusal, Report, Rules, Thresholds, Verdict};
use crate::engine::skill::Appraisal;
use crate::engine::works::{self, Work};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reign {
    Chaco(chaco::Game),
    Works(works::Game),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Build(Work),
    Decide(Decision),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub score: u32,
    pub verdict: Verdict,
}

/// For the methods that both games have under one name.
macro_rules! either {
    ($reign:expr, $game:ident => $expression:expr) => {
        match $reign {
            Reign::Chaco($game) => $expression,
            Reign::Works($game) => $expression,
        }
    };
}

impl Reign {
    pub fn chaco(rules: Rules, seed: i64) -> Self {
        Self::Chaco(chaco::Game::new(rules, seed))
    }

    pub fn works(seed: i64) -> Self {
        Self::Works(works::Game::new(seed))
    }

    pub fn reseeded(&self, seed: i64) -> Self {
        match self {
            Self::Chaco(game) => Self::chaco(game.rules(), seed),
            Self::Works(_) => Self::works(seed),
        }
    }

    pub fn seed(&self) -> i64 {
        either!(self, game => game.seed())
    }

    pub fn rules(&self) -> Rules {
        match self {
            Self::Chaco(game) => game.rules(),
            Self::Works(_) => Rules::Standard,
        }
    }

    /// Whether the player can count on at most one drought.
    pub fn is_fair(&self) -> bool {
        self.rules() == Rules::Standard && chaco::is_fair(self.seed())
    }

    /// The original rules promise no fairness, so only a standard game can be unfair.
    pub fn is_unfair(&self) -> bool {
        self.rules() == Rules::Standard && !self.is_fair()
    }

    pub fn nation(&self) -> &Nation {
        either!(self, game => game.nation())
    }

    pub fn reports(&self) -> &[Report] {
        either!(self, game => game.reports())
    }

    pub fn latest_report(&self) -> &Report {
        either!(self, game => game.latest_report())
    }

    pub fn decisions(&self) -> &[Decision] {
        either!(self, game => game.decisions())
    }

    pub fn years_played(&self) -> usize {
        self.decisions().len()
    }

    pub fn built(&self) -> &[Work] {
        match self {
            Self::Chaco(_) => &[],
            Self::Works(game) => game.built(),
        }
    }

    /// Empty unless the next move is a work.
    pub fn offer(&self) -> Vec<Work> {
        match self {
            Self::Chaco(_) => Vec::new(),
            Self::Works(game) => game.offer(),
        }
    }

    /// `None` until this year's is built.
    pub fn work_this_year(&self) -> Option<Work> {
        self.built().get(self.years_played()).copied()
    }

    pub fn moves(&self) -> usize {
        self.built().len() + self.years_played()
    }

    /// The move that followed the first `moves`.
    pub fn move_after(&self, moves: usize) -> Option<Move> {
        let earlier = self.rewound(moves);
        let year = earlier.years_played();
        if earlier.offer().is_empty() {
            self.decisions().get(year).copied().map(Move::Decide)
        } else {
            self.built().get(year).copied().map(Move::Build)
        }
    }

    pub fn play(&mut self, next: Move) -> Result<(), Refusal> {
        match (self, next) {
            (reign, Move::Decide(decision)) => {
                either!(reign, game => game.decide(decision).map(drop))
            }
            (Self::Works(game), Move::Build(work)) => game.build(work),
            (Self::Chaco(_), Move::Build(work)) => Err(Refusal::NotOffered(work)),
        }
    }

    pub fn rewound(&self, moves: usize) -> Self {
        match self {
            Self::Chaco(game) => Self::Chaco(game.rewound(moves)),
            Self::Works(game) => Self::Works(game.rewound(moves)),
        }
    }

    /// As it stood at the report that followed so many `years`.
    pub fn after_years(&self, years: usize) -> Self {
        self.rewound(years + years.min(self.built().len()))
    }

    /// `None` while the reign goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        either!(self, game => Some(Outcome { score: game.score()?, verdict: game.verdict()? }))
    }

    pub fn score(&self) -> Option<u32> {
        either!(self, game => game.score())
    }

    pub fn thresholds(&self) -> Thresholds {
        match self {
            Self::Chaco(_) => chaco::THRESHOLDS,
            Self::Works(_) => works::THRESHOLDS,
        }
    }

    /// Whether a crop sown now can still add to the score.
    pub fn crop_counts(&self) -> bool {
        match self {
            Self::Chaco(game) => game.nation().years_left() > 1,
            Self::Works(_) => true,
        }
    }

    pub fn worth(&self) -> i32 {
        either!(self, game => game.worth())
    }

    pub fn appraise(&self, year: usize) -> Option<Appraisal> {
        either!(self, game => game.appraise(year))
    }

    /// The advisor's next move.
    pub fn advice(&self) -> Move {
        match self {
            Self::Chaco(game) => Move::Decide(chaco::advise(game.nation())),
            Self::Works(game) => works::advise_work(game.nation(), &game.offer(), game.is_fair())
                .map_or_else(|| Move::Decide(works::advise(game.nation())), Move::Build),
        }
    }

    /// The advisor's whole reign on this seed.
    pub fn advisors(&self) -> Self {
        let mut reign = self.rewound(0);
        // Advice is always legal, so only the end of the reign refuses it.
        while reign.play(reign.advice()).is_ok() {}
        reign
    }

    /// The best finish from here for a leader who knew the weather. Only Chaco Canyon has one.
    pub fn best_finish(&self) -> Option<Self> {
        match self {
            Self::Chaco(game) => chaco::best_finish(game).map(Self::Chaco),
            Self::Works(_) => None,
        }
    }
}

impl fmt::Display for Reign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(self, game => game.fmt(f))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.score, self.verdict)
    }
}
