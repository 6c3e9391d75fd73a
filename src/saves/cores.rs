//! Work shared among the processor's cores.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// `items.iter().map(work)`, on every core. The calling thread works too, so that where no other
/// can be started it does everything.
pub fn map<'a, T: Sync, U: Send>(items: &'a [T], work: impl Fn(&'a T) -> U + Sync) -> Vec<U> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        turns.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let mut results = thread::scope(|scope| {
        let helpers: Vec<_> = (1..cores.min(items.len()))
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, take_turns).ok())
            .collect();
        let mut results = take_turns();
        for helper in helpers {
            results.extend(helper.join().expect("a panic ends the program"));
        }
        results
    });
    results.sort_by_cached_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
