//! Work shared among the processor's cores.

use std::num::NonZero;
use std::sync::Mutex;
use std::thread;

/// `items.iter().map(work)`, on every core. The calling thread works too, so that where no other
/// can be started it does everything.
pub fn map<'a, T: Sync, U: Send>(
    items: &'a [T],
    work: impl Fn(&'a T) -> U + Sync,
) -> impl Iterator<Item = U> {
    let mut results: Vec<Option<U>> = items.iter().map(|_| None).collect();
    let jobs = Mutex::new(items.iter().zip(&mut results));
    let next_job = || jobs.lock().ok()?.next();
    let take_turns = || {
        while let Some((item, result)) = next_job() {
            *result = Some(work(item));
        }
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        for _ in 1..cores.min(items.len()) {
            let _ = thread::Builder::new().spawn_scoped(scope, take_turns);
        }
        take_turns();
    });
    results.into_iter().flatten()
}
