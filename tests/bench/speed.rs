//! How fast the release binary is, beside another terminal program: `cargo bench -- PROGRAM`.
//!
//! That program's first screen must echo a digit and take a backspace. Linux only, since memory
//! and wake-ups are read from `/proc`. `docs/performance.md` has the method and the figures.
#![allow(clippy::unwrap_used, reason = "a benchmark that cannot measure should stop")]

#[cfg(unix)]
mod batches;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod running;
#[cfg(unix)]
mod table;

#[cfg(unix)]
fn main() {
    let home = tempfile::TempDir::new().unwrap();
    let words: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if words.is_empty() {
        println!("No peer is named, so there are no ratios. Name one: cargo bench -- PROGRAM\n");
    }
    let peer = playing::Peer { words, home: home.path() };
    println!("{:<46}{:>12}{:>12}{:>8}", "", "canyon", "peer", "ratio");
    playing::starting(&peer);
    playing::typing(&peer);
    playing::bytes_for_a_digit(home.path());
    playing::playing_a_year(home.path());
    playing::asking_for_advice(home.path());
    playing::moving(home.path());
    batches::with_many_saves();
    batches::reviewing();
    batches::ranking(home.path());
    batches::ranking_beside_reviewing(home.path());
    table::row(
        "release binary",
        std::fs::metadata(playing::CANYON).unwrap().len() as f64 / 1e6,
        None,
        "MB",
    );
}

#[cfg(not(unix))]
fn main() {
    println!("The benchmark needs Linux.");
}
