//! What the player is told about a seed with more than one drought.

use crate::engine::reign::is_fair;

/// The full screen's warning for a seed with more than one drought.
pub fn unfair_seed_warning(seed: i64) -> String {
    format!(
        "Seed {seed} is not fair: it has two or more droughts, which few leaders survive. {}",
        next_fair_seed(seed)
    )
}

/// It is empty for the last few seeds, which have no fair one after them.
pub fn next_fair_seed(seed: i64) -> String {
    let next = (seed..=i64::MAX).find(|&seed| is_fair(seed));
    next.map_or(String::new(), |next| format!("The next fair seed is {next}."))
}

/// The dialog's notice, which scripts see on standard error.
pub fn unfair_seed(seed: i64) -> String {
    format!(
        "Seed {seed} is not fair: it holds more than one drought, which almost surely ends a term."
    )
}
