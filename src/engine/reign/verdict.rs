//! The verdict on a reign.

use std::fmt;

use super::Report;

/// How the people remember a leader. Each game has its own [`Thresholds`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The highest threshold was reached, and nobody starved.
    Revered,
    /// Otherwise, the second was reached.
    Respected,
    /// The third was reached.
    Tolerated,
    /// None was reached.
    Resented,
    /// Thrown out of office.
    Ousted,
}

/// The least score for each verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thresholds {
    /// For [`Verdict::Revered`].
    pub revered: u32,
    /// For [`Verdict::Respected`].
    pub respected: u32,
    /// For [`Verdict::Tolerated`].
    pub tolerated: u32,
}

/// How a reign ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub score: u32,
    pub verdict: Verdict,
}

impl Verdict {
    /// Every verdict, best first.
    pub const ALL: [Self; 5] =
        [Self::Revered, Self::Respected, Self::Tolerated, Self::Resented, Self::Ousted];
}

impl Thresholds {
    /// The verdict on a full reign with this score, in which so many `starved`.
    pub fn verdict(&self, score: u32, starved: u32) -> Verdict {
        if score >= self.revered && starved == 0 {
            Verdict::Revered
        } else if score >= self.respected {
            Verdict::Respected
        } else if score >= self.tolerated {
            Verdict::Tolerated
        } else {
            Verdict::Resented
        }
    }

    pub(crate) fn judge(&self, last: &Report, score: u32) -> Verdict {
        if last.ousted { Verdict::Ousted } else { self.verdict(score, last.nation.starved) }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.score, self.verdict)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Revered => "revered",
            Self::Respected => "respected",
            Self::Tolerated => "tolerated",
            Self::Resented => "resented",
            Self::Ousted => "ousted",
        })
    }
}
