//! The few nations whose scores the table holds, and how to read the score of any other.

use crate::engine::reign::{Figures, fraction};

/// Amounts of wealth, in bushels for each person. What a nation can farm depends on this ratio, and so
/// the score bends at the same amounts whatever the population is.
pub const WEALTHS: Wealths = [120.0, 200.0, 280.0, 360.0, 460.0, 580.0, 750.0, 1100.0];
pub type Wealths = [f32; 8];

/// There is a smaller and a larger population before any drought, and the same two after one.
pub const POPULATIONS: usize = 4;
/// How many times the smaller population the larger one is.
const LARGER: f32 = 1.5;

/// One value for each population, at each amount of wealth.
pub type Cells<T> = [T; POPULATIONS * WEALTHS.len()];

#[derive(Clone, Copy)]
pub struct Population {
    pub people: f32,
    pub has_had_drought: bool,
}

/// Where a nation lies among the cells.
#[derive(Clone, Copy)]
pub struct Spot {
    /// The first of the four cells around it.
    cell: usize,
    /// How far it lies towards the next amount of wealth, and towards the larger population. These
    /// are from 0 to 1, unless it lies outside the grid.
    richer: f32,
    larger: f32,
}

impl Population {
    /// The populations, in the order of the cells.
    pub fn all(figures: &Figures) -> [Self; POPULATIONS] {
        [(false, 1.0), (false, LARGER), (true, 1.0), (true, LARGER)].map(
            |(has_had_drought, times)| Self {
                people: times * smaller(figures, has_had_drought),
                has_had_drought,
            },
        )
    }

    pub fn after_drought(self, figures: &Figures) -> Self {
        Self { people: self.people * surviving(figures), has_had_drought: true }
    }
}

impl Spot {
    /// `wealths` are the rising amounts that the cells stand for, in the same units as `wealth`.
    #[inline(always)]
    pub fn of(wealth: f32, wealths: &Wealths, population: Population, figures: &Figures) -> Self {
        let Population { people, has_had_drought } = population;
        let below = wealths[1..wealths.len() - 1].iter().filter(|&&step| step < wealth).count();
        Self {
            cell: usize::from(has_had_drought) * 2 * wealths.len() + below,
            richer: (wealth - wealths[below]) / (wealths[below + 1] - wealths[below]),
            larger: (people / smaller(figures, has_had_drought) - 1.0) / (LARGER - 1.0),
        }
    }

    /// Interpolates between the four cells around it.
    #[inline(always)]
    pub fn read(self, value_in: impl Fn(usize) -> f32) -> f32 {
        let between = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let along = |cell| between(value_in(cell), value_in(cell + 1), self.richer);
        between(along(self.cell), along(self.cell + WEALTHS.len()), self.larger)
    }
}

#[inline(always)]
fn smaller(figures: &Figures, has_had_drought: bool) -> f32 {
    figures.start.people as f32 * if has_had_drought { surviving(figures) } else { 1.0 }
}

fn surviving(figures: &Figures) -> f32 {
    1.0 - fraction(figures.weather.percent_lost()) as f32
}
