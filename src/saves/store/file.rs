//! The format of one saved game: a line of JSON around its code.

use std::io;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::code::CodeError;
use crate::engine::kind::Kind;
use crate::engine::reign::Reign;
use crate::model::Game;
use crate::model::review::Rating;

const VERSION: u64 = 1;
pub const MAX_BYTES: usize = 64 * 1024;

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub game: Game,
    /// The time of the first move. Resuming keeps it, so it also identifies the copies of one game.
    pub started_at: Timestamp,
    /// The time of the last move.
    pub played_at: Timestamp,
    pub notes: Notes,
}

/// The facts about a game that its code does not hold. Saves from version 0.1 have only
/// `luck_known`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    /// Whether the player had seen the luck before this game began, as in a replay. No other save
    /// would show that.
    pub luck_known: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_try: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advised: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sound: Option<u32>,
    /// The code of the reign that this one was played against.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<String>,
}

/// Why a file is skipped.
#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error("it is damaged")]
    Damaged,
    #[error("it is over 64 KiB")]
    TooLarge,
    #[error("it needs a newer release")]
    NewerRelease,
    #[error("{0}")]
    Unreadable(#[from] io::Error),
}

/// The one field that every version has.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Version1 {
    version: u64,
    code: String,
    started_at: Timestamp,
    played_at: Timestamp,
    #[serde(flatten)]
    notes: Notes,
}

impl Notes {
    pub fn rate(&mut self, rating: Rating) {
        self.skill = Some(rating.skill);
        self.sound = Some(rating.sound);
    }

    pub fn is_advised(&self) -> bool {
        self.advised == Some(true)
    }

    /// `None` unless the rival's code is a finished game of the same kind and seed as `reign`.
    pub fn rival_of(&self, reign: &Reign) -> Option<Reign> {
        let rival = Reign::from_code(reign.kind(), self.rival.as_ref()?).ok()?;
        (rival.outcome().is_some() && rival.seed() == reign.seed()).then_some(rival)
    }
}

impl Save {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Flaw> {
        if bytes.len() > MAX_BYTES {
            return Err(Flaw::TooLarge);
        }
        let (json, ..) = encoding_rs::UTF_8.decode(bytes);
        let Ok(file @ Version1 { version: VERSION, .. }) = serde_json::from_str(&json) else {
            return Err(match serde_json::from_str(&json) {
                Ok(Versioned { version }) if version > VERSION => Flaw::NewerRelease,
                _ => Flaw::Damaged,
            });
        };
        let Version1 { code, started_at, played_at, mut notes, .. } = file;
        // The rival's code is printed again in an export, and JSON lets some control characters
        // through.
        notes.rival.take_if(|rival| rival.contains(char::is_control));
        let game = code.parse().map_err(|error| flaw_of(&code, &error))?;
        Ok(Self { game, started_at, played_at, notes })
    }

    pub fn to_line(&self) -> serde_json::Result<String> {
        let file = Version1 {
            version: VERSION,
            code: self.game.to_string(),
            started_at: self.started_at,
            played_at: self.played_at,
            notes: self.notes.clone(),
        };
        Ok(serde_json::to_string(&file)? + "\n")
    }

    /// Whether this is a finished reign that should have a rating and does not. Saves from version
    /// 0.1 never get one, because they do not say whether the player saw advice.
    pub fn lacks_rating(&self) -> bool {
        let Notes { advised, skill, sound, .. } = self.notes;
        self.game.is_finished() && advised.is_some() && (skill.is_none() || sound.is_none())
    }

    /// Orders the copies of one game. The fuller copy has more moves or, if the moves are equal,
    /// more notes.
    pub fn fullness(&self) -> impl Ord + use<> {
        (
            self.game.moves(),
            self.notes.advised,
            self.notes.skill.is_some(),
            self.notes.sound.is_some(),
            self.notes.rival.is_some(),
        )
    }

    /// This save, with any notes that it lacks and that `copy` has. The `copy` is of the same game, and
    /// has no more moves.
    pub fn with_notes_of(mut self, copy: &Self) -> Self {
        let (own, other) = (&mut self.notes, &copy.notes);
        // A finished game keeps what it has earned, whatever happened to a copy elsewhere.
        if !self.game.is_finished() {
            own.advised = own.advised.max(other.advised);
        }
        own.skill = own.skill.or(other.skill);
        own.sound = own.sound.or(other.sound);
        own.rival = own.rival.take().or_else(|| other.rival.clone());
        self
    }

    /// Whether this is the same game as `earlier`, with zero or more further moves.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.started_at == earlier.started_at && self.game.continues(&earlier.game)
    }

    /// Whether this is the same game as `other`, with more moves.
    pub fn supersedes(&self, other: &Self) -> bool {
        self.game.moves() > other.game.moves() && self.continues(other)
    }
}

/// Explains why a saved code was refused. A well-formed name that this release does not know is
/// taken to come from a newer release.
fn flaw_of(code: &str, error: &CodeError) -> Flaw {
    let is_name =
        |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_lowercase());
    let mut fields = code.split(':');
    let (game, rules) = (fields.next().unwrap_or_default(), fields.next().unwrap_or_default());
    let name = game.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_new_game =
        is_name(name) && name != game && Kind::ALL.iter().all(|kind| kind.name() != name);
    match error {
        CodeError::NewerVersion => Flaw::NewerRelease,
        CodeError::UnknownGame if is_new_game => Flaw::NewerRelease,
        CodeError::Rules | CodeError::Canyon if rules.split('-').all(is_name) => Flaw::NewerRelease,
        _ => Flaw::Damaged,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REIGN: &str = r#"{"version":1,"code":"chaco1:standard:8:-46,2000,954","started_at":"2026-12-25T10:00:00Z","played_at":"2026-12-25T10:01:00Z","luck_known":false,"advised":true}"#;

    #[test]
    fn a_file_with_any_one_byte_changed_is_skipped_or_whole() {
        let (mut whole, mut bad_codes) = (0, 0);
        for (at, byte) in (0..REIGN.len()).flat_map(|at| (0..=u8::MAX).map(move |byte| (at, byte)))
        {
            let mut bytes = REIGN.as_bytes().to_vec();
            bytes[at] = byte;
            if let Ok(save) = Save::from_bytes(&bytes) {
                assert_eq!(Save::from_bytes(save.to_line().unwrap().as_bytes()).unwrap(), save);
                whole += 1;
            } else if serde_json::from_slice::<Version1>(&bytes).is_ok() {
                bad_codes += 1;
            }
        }
        assert!(whole > REIGN.len() && bad_codes > 1000, "{whole} and {bad_codes}");
    }

    #[test]
    fn what_a_later_release_wrote_is_not_called_damaged() {
        let flaw = |from, to| Save::from_bytes(REIGN.replace(from, to).as_bytes()).unwrap_err();
        for (from, to) in [("chaco1", "chaco2"), ("chaco1", "kiva1"), ("standard", "gentle")] {
            assert!(matches!(flaw(from, to), Flaw::NewerRelease), "{to}");
        }
        for (from, to) in [("chaco1", "chaco0"), ("chaco1", "kiva"), ("standard:", "")] {
            assert!(matches!(flaw(from, to), Flaw::Damaged), "{to}");
        }
    }

    #[test]
    fn a_byte_order_mark_is_no_damage() {
        let marked = Save::from_bytes(format!("\u{feff}{REIGN}").as_bytes());
        assert_eq!(marked.unwrap(), Save::from_bytes(REIGN.as_bytes()).unwrap());
    }
}
