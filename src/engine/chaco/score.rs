//! The score and the verdict on a term.

use std::fmt;

use super::{Nation, Report};

/// How the people remember a leader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// 1000 or more, and nobody starved.
    Revered,
    /// Otherwise, 750 or more.
    Respected,
    /// 500 or more.
    Tolerated,
    /// Below 500.
    Resented,
    /// Thrown out of office.
    Ousted,
}

impl Verdict {
    /// Every verdict, best first.
    pub const ALL: [Self; 5] =
        [Self::Revered, Self::Respected, Self::Tolerated, Self::Resented, Self::Ousted];

    /// `None` while the term goes on.
    pub(super) fn after(report: &Report) -> Option<Self> {
        let nation = &report.nation;
        Some(match nation.score() {
            _ if report.ousted => Self::Ousted,
            _ if nation.years_left() > 0 => return None,
            1000.. if nation.starved == 0 => Self::Revered,
            750.. => Self::Respected,
            500.. => Self::Tolerated,
            _ => Self::Resented,
        })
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

impl Nation {
    /// What a term that ended like this would score: acres per hundred people, with those lost to
    /// drought still counted and the starved counted five times.
    pub fn score(&self) -> u32 {
        100 * self.acres / (self.people + self.lost_to_drought + 5 * self.starved)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_verdict_begins_on_its_threshold() {
        let verdict = |acres, starved| {
            let people = 100 - 5 * starved;
            let nation = Nation { years_played: 10, acres, people, starved, ..Nation::AT_START };
            Verdict::after(&Report { nation, ..Report::FIRST }).unwrap()
        };
        assert_eq!(verdict(1000, 0), Verdict::Revered);
        assert_eq!(verdict(1000, 1), Verdict::Respected);
        assert_eq!(verdict(999, 0), Verdict::Respected);
        assert_eq!(verdict(750, 0), Verdict::Respected);
        assert_eq!(verdict(749, 0), Verdict::Tolerated);
        assert_eq!(verdict(500, 0), Verdict::Tolerated);
        assert_eq!(verdict(499, 0), Verdict::Resented);
    }
}
