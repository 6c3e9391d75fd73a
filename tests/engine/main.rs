//! The engines, through the library's public interface.
#![cfg(test)]

mod chaco;
mod codes;
mod hindsight;
mod nearly;
mod outliers;
mod random;
mod skill;
mod works;

use canyon_arcade::engine::chaco::{Decision, Report, Verdict};

/// The rows of a vector file, split into cells, without the heading.
fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect()).collect()
}

fn numbers(cells: &[&str]) -> Vec<u32> {
    cells.iter().map(|cell| cell.parse().unwrap()).collect()
}

fn decision_in(cells: &[u32]) -> Decision {
    Decision { buy: cells[0], sell: cells[1], feed: cells[2], plant: cells[3] }
}

/// In the vectors' order, in which any `other_income` follows the harvest.
fn figures_of(report: &Report, other_income: &[u32]) -> Vec<u32> {
    let nation = report.nation;
    let until_harvest = [
        nation.year(),
        report.drought.map_or(0, |drought| drought.died),
        report.drought.map_or(0, |drought| drought.left),
        report.starved,
        report.immigrants,
        nation.people(),
        nation.acres(),
        report.crop_yield,
        report.harvest,
    ];
    [&until_harvest, other_income, &[report.eaten_by_rats, nation.maize(), nation.price()]].concat()
}

fn result_cell(verdict: Option<Verdict>, score: Option<u32>) -> String {
    verdict.zip(score).map_or("-".into(), |(verdict, score)| format!("{verdict} {score}"))
}
