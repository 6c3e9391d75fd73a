//! Gives a number to each set of works that a nation could own.

use crate::engine::reign::{Figures, Nation, Report, Work};

/// The works that act every year. A clearing only adds wealth and a storey only adds points, so
/// neither is part of a set. The road comes last for the sake of [`Sets::without_roads`].
pub const LASTING: [Work; 9] = [
    Work::Canal,
    Work::Dams,
    Work::Terraces,
    Work::Turkeys,
    Work::Granary,
    Work::Lookout,
    Work::Groves,
    Work::Workshop,
    Work::Road,
];

/// A set's number has one digit for each lasting work, which is how many of that work it holds. So
/// adding a work to a set always gives a higher number.
pub struct Sets {
    figures: &'static Figures,
    /// The value of each digit's place, in the order of [`LASTING`], and then the number of sets.
    places: [usize; LASTING.len() + 1],
}

impl Sets {
    pub fn new(figures: &'static Figures) -> Self {
        let mut places = [1; LASTING.len() + 1];
        for (digit, work) in LASTING.into_iter().enumerate() {
            let most = figures.works.most(work).expect("every lasting work has a limit");
            places[digit + 1] = places[digit] * (most as usize + 1);
        }
        Self { figures, places }
    }

    pub fn count(&self) -> usize {
        self.places[LASTING.len()]
    }

    /// The sets that hold no road have the lowest numbers, and there are this many of them.
    pub fn count_without_roads(&self) -> usize {
        self.places[LASTING.len() - 1]
    }

    /// The number of the set that is left when the roads are taken out of `set`.
    pub fn without_roads(&self, set: usize) -> usize {
        set % self.count_without_roads()
    }

    /// The number of the set that `nation` owns.
    #[inline(always)]
    pub fn owned_by(&self, nation: &Nation) -> usize {
        let digits = LASTING.iter().zip(&self.places);
        digits.map(|(&work, place)| nation.count(work) as usize * place).sum()
    }

    /// The works of a set, with each one as many times as the set holds it.
    pub fn works_in(&self, set: usize) -> impl Iterator<Item = Work> {
        LASTING
            .into_iter()
            .zip(self.places.windows(2))
            .flat_map(move |(work, places)| std::iter::repeat_n(work, set % places[1] / places[0]))
    }

    /// A nation that owns this set, and is otherwise as it was at the start.
    pub fn owner_of(&self, set: usize) -> Nation {
        self.works_in(set).fold(Report::first(self.figures).nation, Nation::with)
    }
}
