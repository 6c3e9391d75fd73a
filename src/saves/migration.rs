//! Brings the saves of earlier releases up to date.

use super::store::{Store, Stored};
use crate::model::review::Review;

/// Adds the rating to a save that lacks one. Releases before 0.4 wrote
/// the rating after the last move, or not all of it.
pub fn add_rating(store: &Store, Stored { mut save, filed_at, file }: Stored) {
    // A save that has been deleted since it was read must not come back.
    let file = file.filter(|file| store.storage.load(file).is_ok());
    let (Some(reign), Some(file)) = (save.game.reign(), file) else { return };
    save.notes.rate(Review::of(reign).rating());
    // A failure is ignored, because the game itself is still saved.
    let _ = store.write(&save, filed_at, &[file]);
}
