//! The review of a finished game of either kind.

mod countdown;
mod reign;
mod reign_charts;

pub use countdown::CountdownReview;
pub use reign::ReignReview;
