//! Fills the table. A row follows from the next year's rows, for its own set and for the sets with one
//! more work. So the sets are filled from the highest number down, and each from its last year back.

use std::array;

use super::Planner;
use super::grid::{Cells, Population, Spot, WEALTHS};
use super::sets::LASTING;
use super::table::{LAST_YEAR, Stage};
use crate::engine::reign::{Circumstances, Nation, Offer, Work, YEARS_IN_TERM};
use crate::engine::works::usual_newcomers;

/// This many sets take a few milliseconds.
const SETS_IN_A_PIECE: usize = 200;

/// Where a year takes the nation of one cell, at average luck.
struct Step {
    spared: Outcome,
    /// The outcome of a drought. It is `None` if that ousts the leader.
    struck: Option<Outcome>,
}

#[derive(Clone, Copy)]
struct Outcome {
    spot: Spot,
    /// The points for its wealth and its people, if the game ends here.
    points: f32,
}

impl Planner {
    /// Returns `false` if the table was full already.
    pub(super) fn fill_a_piece(&mut self) -> bool {
        let piece = self.unfilled_sets.saturating_sub(SETS_IN_A_PIECE)..self.unfilled_sets;
        self.unfilled_sets = piece.start;
        piece.clone().rev().for_each(|set| self.fill(set));
        !piece.is_empty()
    }

    fn fill(&mut self, set: usize) {
        let works = self.sets.works_in(set).count();
        if works > YEARS_IN_TERM {
            return;
        }
        let owner = self.sets.owner_of(set);
        let last = Stage { set, year: LAST_YEAR, storeys: 0 };
        let steps = self.steps(&owner, last);
        self.fill_row(last, &owner, &steps, |outcome| outcome.points);

        let steps = self.steps(&owner, Stage { year: 0, ..last });
        let cleared = self.spots_after_a_clearing();
        for year in (0..LAST_YEAR).rev() {
            for storeys in self.table.storeys_beside(works, year) {
                let stage = Stage { set, year, storeys };
                let next =
                    self.before_the_offer(Stage { year: year + 1, ..stage }, &owner, &cleared);
                self.fill_row(stage, &owner, &steps, |outcome| {
                    outcome.spot.read(|cell| next[cell])
                });
            }
        }
    }

    /// Each cell gets the average of `score_of` over a year with a drought and a year without.
    fn fill_row(
        &mut self,
        stage: Stage,
        owner: &Nation,
        steps: &Cells<Step>,
        score_of: impl Fn(Outcome) -> f32,
    ) {
        let chances = Population::all(self.figures).map(|population| {
            let nation = imagined(owner, population, stage.year);
            if owner.has(Work::Lookout) { 0.0 } else { nation.drought_chance(self.is_fair) as f32 }
        });
        let mut scores = Cells::default();
        for (cell, Step { spared, struck }) in steps.iter().enumerate() {
            let chance = chances[cell / WEALTHS.len()];
            scores[cell] = (1.0 - chance) * score_of(*spared);
            if let Some(struck) = struck.filter(|_| chance > 0.0) {
                scores[cell] += chance * score_of(struck);
            }
        }
        self.table.write(stage, &scores);
    }

    fn steps(&self, owner: &Nation, stage: Stage) -> Cells<Step> {
        let (figures, populations) = (self.figures, Population::all(self.figures));
        let prospect =
            self.prospects.of(self.sets.without_roads(stage.set), YEARS_IN_TERM - stage.year);
        array::from_fn(|cell| {
            let (population, index) = (populations[cell / WEALTHS.len()], cell % WEALTHS.len());
            let wealth = prospect.average[index] * population.people;
            let spare = f64::from(WEALTHS[index]) - f64::from(owner.food_per_person());
            let newcomers = usual_newcomers(owner, spare, 1.0) as f32;
            let outcome = |survivors: Population| {
                let people = survivors.people + newcomers;
                Outcome {
                    spot: Spot::of(
                        wealth / people,
                        &WEALTHS,
                        Population { people, ..survivors },
                        figures,
                    ),
                    points: wealth / figures.points.bushels as f32
                        + people * figures.points.person as f32,
                }
            };
            let survivors = population.after_drought(figures);
            let lost = (population.people - survivors.people) as u32;
            let is_ousted = imagined(owner, population, stage.year).is_ousted_by_loss_of(lost);
            Step { spared: outcome(population), struck: (!is_ousted).then(|| outcome(survivors)) }
        })
    }

    fn spots_after_a_clearing(&self) -> Cells<Spot> {
        let (figures, populations) = (self.figures, Population::all(self.figures));
        let gain = figures.works.clearing_acres as f32 * figures.weather.prices.middle() as f32;
        array::from_fn(|cell| {
            let population = populations[cell / WEALTHS.len()];
            let wealth = WEALTHS[cell % WEALTHS.len()] + gain / population.people;
            Spot::of(wealth, &WEALTHS, population, figures)
        })
    }

    /// The scores to expect at the start of a year, by taking the best work of an offer that has not
    /// been seen yet.
    fn before_the_offer(&self, stage: Stage, owner: &Nation, cleared: &Cells<Spot>) -> Cells<f32> {
        let has_storey = self.figures.works.most(Work::Storey) != Some(stage.storeys);
        let storey =
            has_storey.then(|| self.table.scores(Stage { storeys: stage.storeys + 1, ..stage }));
        let as_it_is = self.table.scores(stage);
        let mut candidates = Vec::with_capacity(LASTING.len() + 1);
        candidates.push(array::from_fn(|cell| cleared[cell].read(&as_it_is)));
        for &work in LASTING.iter().filter(|&&work| owner.has_room_for(work)) {
            let set = self.sets.owned_by(&owner.with(work));
            candidates.push(array::from_fn(self.table.scores(Stage { set, ..stage })));
        }
        let floor = storey.map_or(Cells::default(), array::from_fn);
        expected_best(&mut candidates, &floor)
    }
}

fn imagined(owner: &Nation, population: Population, years_played: usize) -> Nation {
    owner.imagined_in(Circumstances {
        years_played,
        people: population.people as u32,
        has_had_drought: population.has_had_drought,
        ..owner.circumstances()
    })
}

/// For each cell, the average score of the best work on offer. The `candidates` are the scores of the
/// works that may be drawn, and the `floor` is that of the storey, which is always offered.
pub(super) fn expected_best(candidates: &mut [Cells<f32>], floor: &Cells<f32>) -> Cells<f32> {
    // This is an insertion sort of every cell at once, with the highest score first.
    for next in 1..candidates.len() {
        let (sorted, rest) = candidates.split_at_mut(next);
        for higher in sorted {
            for (high, low) in higher.iter_mut().zip(&mut rest[0]) {
                (*high, *low) = (high.max(*low), high.min(*low));
            }
        }
    }
    let mut best = Cells::default();
    for (rank, scores) in candidates.iter().enumerate() {
        let chance = Offer::chance_of_best(rank, candidates.len());
        for (cell, best) in best.iter_mut().enumerate() {
            *best += chance * scores[cell].max(floor[cell]);
        }
    }
    best
}
