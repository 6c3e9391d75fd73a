//! The format of one saved game: a line of JSON around its code.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use canyon_arcade::engine::code::CodeError;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::game::Game;

const VERSION: u64 = 1;
const MAX_BYTES: usize = 64 * 1024;

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub game: Game,
    /// The time of the first move. Resuming keeps it, so it also tells copies of one game.
    pub started_at: Timestamp,
    /// The time of the last move.
    pub played_at: Timestamp,
    /// Whether it began where the luck had been seen, which no other file may show.
    pub luck_known: bool,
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
    luck_known: bool,
}

impl Save {
    pub fn read(path: &Path) -> Result<Self, Flaw> {
        // Opening a named pipe would wait for ever.
        if !fs::metadata(path)?.is_file() {
            return Err(Flaw::Damaged);
        }
        let mut bytes = Vec::with_capacity(512);
        File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Self::from_bytes(&bytes)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, Flaw> {
        if bytes.len() > MAX_BYTES {
            return Err(Flaw::TooLarge);
        }
        let Ok(file @ Version1 { version: VERSION, .. }) = serde_json::from_slice(bytes) else {
            return Err(match serde_json::from_slice(bytes) {
                Ok(Versioned { version }) if version > VERSION => Flaw::NewerRelease,
                _ => Flaw::Damaged,
            });
        };
        let game = file.code.parse().map_err(|error| match error {
            CodeError::NewerVersion => Flaw::NewerRelease,
            _ => Flaw::Damaged,
        })?;
        let Version1 { started_at, played_at, luck_known, .. } = file;
        Ok(Self { game, started_at, played_at, luck_known })
    }

    pub fn write(&self, to: &mut impl Write) -> io::Result<()> {
        let Self { started_at, played_at, luck_known, .. } = *self;
        let code = self.game.to_string();
        let file = Version1 { version: VERSION, code, started_at, played_at, luck_known };
        to.write_all((serde_json::to_string(&file)? + "\n").as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const REIGN: &[u8] = br#"{"version":1,"code":"chaco1:standard:8:-46,2000,954","started_at":"2026-12-25T10:00:00Z","played_at":"2026-12-25T10:01:00Z","luck_known":false}"#;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(1000),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn arbitrary_bytes_are_a_damaged_file(bytes: Vec<u8>) {
            prop_assert!(matches!(Save::from_bytes(&bytes), Err(Flaw::Damaged)));
        }

        #[test]
        fn a_file_with_one_byte_changed_is_skipped_or_whole(at in 0..REIGN.len(), byte in 0..128u8) {
            let mut bytes = REIGN.to_vec();
            bytes[at] = byte;
            if let Ok(save) = Save::from_bytes(&bytes) {
                let mut written = Vec::new();
                save.write(&mut written).unwrap();
                prop_assert_eq!(Save::from_bytes(&written).unwrap(), save);
            }
        }
    }
}
