//! The eleven works.

use std::fmt;

use super::Figures;

/// Something to build in Great Works. A second or third of a kind adds as much again.
///
/// The eleven are part of the `works1` rules, so this list will not grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Work {
    /// Every planted acre yields 2 more bushels.
    Canal,
    /// The yield is never below 5, before canals add to it.
    Dams,
    /// Each person can farm 10 more acres.
    Terraces,
    /// Each person needs 8 bushels a year, not 20.
    Turkeys,
    /// Rats eat nothing.
    Granary,
    /// 5 more people come in every year in which nobody starves.
    Road,
    /// Nobody dies or leaves in a drought, and each year brings a forecast.
    Lookout,
    /// Every acre that is owned and not planted gives 2 bushels a year.
    Groves,
    /// Each person not needed in the fields earns 25 bushels a year.
    Workshop,
    /// 250 acres, once.
    Clearing,
    /// A storey of the great house: 250 points, and each 100 more than the one below.
    Storey,
}

impl Work {
    /// Every work, in the order in which they are offered.
    pub const ALL: &[Self] = &[
        Self::Canal,
        Self::Dams,
        Self::Terraces,
        Self::Turkeys,
        Self::Granary,
        Self::Road,
        Self::Lookout,
        Self::Groves,
        Self::Workshop,
        Self::Clearing,
        Self::Storey,
    ];

    /// The work with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|work| work.name().eq_ignore_ascii_case(name))
    }

    /// The name used in codes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Canal => "canal",
            Self::Dams => "dams",
            Self::Terraces => "terraces",
            Self::Turkeys => "turkeys",
            Self::Granary => "granary",
            Self::Road => "road",
            Self::Lookout => "lookout",
            Self::Groves => "groves",
            Self::Workshop => "workshop",
            Self::Clearing => "clearing",
            Self::Storey => "storey",
        }
    }

    /// How many a nation may have in Great Works. `None` is any number.
    pub fn most(self) -> Option<u32> {
        Figures::USUAL.works.most(self)
    }
}

impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
