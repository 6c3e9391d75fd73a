//! Work shared among the processor's cores.

use std::num::NonZero;
use std::sync::Mutex;
use std::thread;

/// Does `items.iter().map(work)` on every core. The calling thread works too, so the job still gets
/// done where no thread can be started.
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
        let start = |_| thread::Builder::new().spawn_scoped(scope, take_turns).ok();
        let helpers: Vec<_> = (1..cores.min(items.len())).filter_map(start).collect();
        take_turns();
        // The scope waits only for the work. Joining also waits until each thread has exited, so
        // that none is still shutting down when the process ends.
        for helper in helpers {
            helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
    });
    results.into_iter().flatten()
}
