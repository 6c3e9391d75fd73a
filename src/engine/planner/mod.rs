//! The planner chooses works by looking ahead to the end of the game. The coach grades a work by
//! letting the planner choose all the later ones.
//!
//! The planner has a [table] of the expected final score after building, for every year and every set
//! of works. It builds the work whose entry is highest. The table is good enough to choose by, but
//! too rough to grade by. So a grade comes from futures that are played by the real rules.
//!
//! It uses only arithmetic whose result is the same on every platform, so a code gets the same grades
//! everywhere. That rules out such functions as `powf` and `exp`.

mod fill;
mod grid;
mod growth;
mod memo;
mod prospects;
mod sets;
mod table;
#[cfg(test)]
mod tests;

use super::reign::{Circumstances, Figures, Nation, Work};
use grid::{Population, Spot};
use prospects::Prospects;
use sets::Sets;
use table::{Stage, Table};

pub struct Planner {
    figures: &'static Figures,
    is_fair: bool,
    sets: Sets,
    prospects: Prospects,
    table: Table,
    /// The table has yet to be filled for the sets below this number.
    unfilled_sets: usize,
}

impl Planner {
    /// The planner cannot choose until its table has been filled.
    fn begin(figures: &'static Figures, is_fair: bool) -> Self {
        let sets = Sets::new(figures);
        Self {
            figures,
            is_fair,
            prospects: Prospects::new(&sets),
            table: Table::empty(figures, &sets),
            unfilled_sets: sets.count(),
            sets,
        }
    }

    /// The work that should lead to the highest final score. `None` if nothing is on offer.
    pub fn choose(&self, nation: &Nation, offer: &[Work]) -> Option<Work> {
        offer.iter().copied().max_by_key(|&work| self.expected_score(&nation.with(work)) as i32)
    }

    /// The final score to expect for a nation that has built this year's work.
    ///
    /// The table knows nothing of today's price. So the nation is read as the one that would have the
    /// same wealth next year, after an average price.
    fn expected_score(&self, nation: &Nation) -> f32 {
        let set = self.sets.owned_by(nation);
        let prospect = self.prospects.of(self.sets.without_roads(set), nation.years_left());
        let Circumstances { years_played, people, has_had_drought, .. } = nation.circumstances();
        let population = Population { people: people as f32, has_had_drought };
        let stage = Stage { set, year: years_played, storeys: nation.count(Work::Storey) };
        Spot::of(prospect.next_wealth(nation), &prospect.average, population, self.figures)
            .read(self.table.scores(stage))
    }
}
