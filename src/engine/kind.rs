//! The four games, and their names. `scenarios.rs` says which rules each is played under.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Nearly,
    Chaco,
    Works,
    Outliers,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Nearly, Self::Chaco, Self::Works, Self::Outliers];

    /// The game's name in commands, codes and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Nearly => "nearly",
            Self::Chaco => "chaco",
            Self::Works => "works",
            Self::Outliers => "outliers",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Nearly => "Nearly",
            Self::Chaco => "Chaco Canyon",
            Self::Works => "Great Works",
            Self::Outliers => "Outliers",
        }
    }
}
