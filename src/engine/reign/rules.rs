//! The two ways to read the assignment's rule for a drought.

use std::fmt;

/// The two differ only in how many people leave in a drought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// A fifth of the survivors leave, so a reign can outlast one drought.
    #[default]
    Standard,
    /// A fifth of everyone leaves, so any drought ends the reign.
    Original,
}

impl Rules {
    /// Both readings, the default first.
    pub const ALL: &[Self] = &[Self::Standard, Self::Original];

    /// The rules with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rules| rules.name().eq_ignore_ascii_case(name))
    }

    /// The name used in codes and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Original => "original",
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
