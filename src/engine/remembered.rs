//! Spares the tests from simulating the same position twice. They open the same few games thousands
//! of times, and a year's grade takes many times as long as a frame.

use super::reign::Reign;

/// The program itself remembers nothing.
#[cfg(not(test))]
pub fn remembered<T>(_: &Reign, simulate: impl FnOnce() -> T) -> T {
    simulate()
}

/// The result of `simulate`, which must depend only on the `reign`.
#[cfg(test)]
pub fn remembered<T, F>(reign: &Reign, simulate: F) -> T
where
    T: Clone + Send + 'static,
    F: FnOnce() -> T,
{
    use std::any::{Any, type_name};
    use std::collections::BTreeMap;
    use std::sync::Mutex;

    /// Each result is kept under the name of its closure and the reign's code.
    type Results = BTreeMap<(&'static str, String), Box<dyn Any + Send>>;
    static RESULTS: Mutex<Results> = Mutex::new(BTreeMap::new());

    let key = (type_name::<F>(), reign.to_string());
    let known = RESULTS.lock().unwrap().get(&key).and_then(|result| result.downcast_ref().cloned());
    known.unwrap_or_else(|| {
        let result = simulate();
        RESULTS.lock().unwrap().insert(key, Box::new(result.clone()));
        result
    })
}
