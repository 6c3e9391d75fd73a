//! Which game is the latest. It is the one in which the player last moved.
//!
//! A clock can be wrong, so the order of the saves does not rest on their dates alone. Each file's
//! name begins with the time under which it is *filed*. That is the time of its last move, unless
//! another save is filed as late or later. The move is then filed just after that save.

use jiff::{SignedDuration, Timestamp};

use super::{FileId, Save, Store, Stored};

/// How a file's name begins. This is a form of ISO 8601, so `Timestamp` can parse it.
const STAMP: &str = "%Y%m%dT%H%M%S%.9fZ";
const STAMP_LENGTH: usize = "20261225T115022.845096571Z".len();
/// Working clocks differ by less than this, even if one of them is set to the wrong time zone.
const MOST_DISAGREEMENT: SignedDuration = SignedDuration::from_hours(26);

/// A key by which the latest game is the greatest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Recency {
    has_believable_date: bool,
    filed_at: Timestamp,
}

impl Store {
    /// The time under which to file a move that is made at `now`. It is later than that of every
    /// save that has been read or written, so read the saves first.
    pub fn next_filing(&self, now: Timestamp) -> Timestamp {
        let after = |last: Timestamp| last.checked_add(SignedDuration::from_nanos(1)).ok();
        self.last_filing.get().and_then(after).map_or(now, |next| next.max(now))
    }

    /// The latest of these `saves`, which must begin with the last that was filed. It usually reads
    /// only the first.
    pub(super) fn latest_of(&self, mut saves: impl Iterator<Item = Stored>) -> Option<Stored> {
        let now = self.clock.now();
        let first = saves.next()?;
        if first.save.has_believable_date(now) {
            return Some(first);
        }
        saves.find(|stored| stored.save.has_believable_date(now)).or(Some(first))
    }

    pub(super) fn note_filing(&self, filed_at: Timestamp) {
        self.last_filing.update(|last| last.max(Some(filed_at)));
    }
}

impl Stored {
    pub fn recency(&self, now: Timestamp) -> Recency {
        Recency { has_believable_date: self.save.has_believable_date(now), filed_at: self.filed_at }
    }
}

impl Save {
    /// A date that is far in the future says nothing about when the game was played. Such a save
    /// may have come from another computer at any time, so it counts as older than all the others.
    pub fn has_believable_date(&self, now: Timestamp) -> bool {
        self.played_at.duration_since(now) <= MOST_DISAGREEMENT
    }
}

/// The time in a file's name. Returns `None` if somebody has renamed the file, as in `Copy of
/// NAME.json`. Such a file is filed by its last move.
pub fn filing_in_name(file: &FileId) -> Option<Timestamp> {
    file.name.to_str()?.get(..STAMP_LENGTH)?.parse().ok()
}

/// The beginning of the name of a file that is filed under this time.
pub fn name_for(filed_at: Timestamp) -> String {
    filed_at.strftime(STAMP).to_string()
}
