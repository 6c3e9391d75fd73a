//! The printed table.

use std::time::Duration;

pub fn time_row(name: &str, ours: Vec<Duration>, theirs: Vec<Duration>) {
    let median = |mut times: Vec<Duration>| {
        times.sort();
        times.get(times.len() / 2).map(|time| time.as_secs_f64() * 1e3)
    };
    row(name, median(ours).unwrap(), median(theirs), "ms");
}

pub fn count_row(name: &str, count: usize) {
    println!("{name:<46}{count:>8}");
}

pub fn row(name: &str, ours: f64, theirs: Option<f64>, unit: &str) {
    let beside = theirs.map(|theirs| format!("{theirs:>8.3} {unit:<3}{:>7.2}×", ours / theirs));
    println!("{name:<46}{ours:>8.3} {unit:<3}{}", beside.unwrap_or_default());
}
