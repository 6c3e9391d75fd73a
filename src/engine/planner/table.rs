//! The table of expected final scores.
//!
//! It has a row for each year, set of works and number of storeys. A row holds the score to expect
//! once that year's work is built, for each nation of the [grid](super::grid).

use std::ops::Range;

use super::grid::Cells;
use super::sets::Sets;
use crate::engine::reign::{Figures, Work, YEARS_IN_TERM};

pub const LAST_YEAR: usize = YEARS_IN_TERM - 1;

pub struct Table {
    figures: &'static Figures,
    /// For each set and year, the index of the row with no storeys. The other rows follow it.
    first_rows: Vec<[u32; YEARS_IN_TERM]>,
    /// A row leaves out the points for the storeys that already stand. So in the last year, when no
    /// storey can follow, one row serves for any number of them.
    rows: Vec<Cells<u16>>,
}

/// Names a row.
#[derive(Clone, Copy)]
pub struct Stage {
    pub set: usize,
    /// The first year is 0.
    pub year: usize,
    pub storeys: u32,
}

impl Table {
    pub fn empty(figures: &'static Figures, sets: &Sets) -> Self {
        let mut table = Self { figures, first_rows: Vec::new(), rows: Vec::new() };
        let mut count = 0;
        for set in 0..sets.count() {
            let works = sets.works_in(set).count();
            table.first_rows.push(std::array::from_fn(|year| {
                let first = count;
                count += table.storeys_beside(works, year).end;
                first
            }));
        }
        table.rows = vec![Cells::default(); count as usize];
        table
    }

    /// The numbers of storeys that have a row in this `year`, beside so many other `works`. It is empty
    /// if the year is too early for those works.
    pub fn storeys_beside(&self, works: usize, year: usize) -> Range<u32> {
        let Some(other_years) = (year + 1).checked_sub(works) else { return 0..0 };
        let most = if year == LAST_YEAR { Some(0) } else { self.figures.works.most(Work::Storey) };
        0..most.unwrap_or(u32::MAX).min(other_years as u32) + 1
    }

    /// The scores of a stage, with the points for its storeys.
    #[inline(always)]
    pub fn scores(&self, stage: Stage) -> impl Fn(usize) -> f32 {
        let (row, house) = (&self.rows[self.index(stage)], self.house(stage));
        move |cell| f32::from(row[cell]) + house
    }

    /// A score that is too high for the table belongs to a nation that no game comes near, and is cut
    /// down to fit.
    pub fn write(&mut self, stage: Stage, scores: &Cells<f32>) {
        let (index, house) = (self.index(stage), self.house(stage));
        for (cell, score) in self.rows[index].iter_mut().zip(scores) {
            *cell = (score - house + 0.5) as u16;
        }
    }

    #[inline(always)]
    fn house(&self, stage: Stage) -> f32 {
        self.figures.points.for_house(stage.storeys) as f32
    }

    #[inline(always)]
    fn index(&self, Stage { set, year, storeys }: Stage) -> usize {
        (self.first_rows[set][year] + if year == LAST_YEAR { 0 } else { storeys }) as usize
    }
}
