//! The binary, with a data folder of its own that goes when the test ends.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use canyon_arcade::engine::chaco::{self, Part};
use serde_json::Value;
use tempfile::TempDir;

pub use crate::codes::{CHACO, OUTLIERS, TRADERS};

pub const CANYON: &str = env!("CARGO_BIN_EXE_canyon");

/// The code of [`CHACO`] after its first `years`.
pub fn reign_after(years: usize) -> String {
    CHACO.parse::<chaco::Game>().unwrap().rewound(years).to_string()
}

/// The four lines that a player types for each year of [`CHACO`].
pub fn yearly_answers() -> Vec<String> {
    let game: chaco::Game = CHACO.parse().unwrap();
    let lines = |decision: &chaco::Decision| Part::ALL.map(|part| format!("{}\n", decision[part]));
    game.decisions().iter().map(|decision| lines(decision).concat()).collect()
}

pub struct Arcade {
    home: TempDir,
}

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Arcade {
    pub fn new() -> Self {
        Self { home: TempDir::new().unwrap() }
    }

    /// An arcade that holds a copy of the frozen games in this folder of `tests/saves/`.
    pub fn with_saves(folder: &str) -> Self {
        let arcade = Self::new();
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves").join(folder);
        for file in files_under(&fixtures) {
            arcade.plant(file.strip_prefix(&fixtures).unwrap(), fs::read(&file).unwrap());
        }
        arcade
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn data(&self) -> PathBuf {
        self.home().join("data")
    }

    /// Writes a file into the data folder.
    pub fn plant(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.data().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    pub fn files(&self) -> Vec<PathBuf> {
        files_under(self.home()).into_iter().filter(|file| !file.ends_with(".lock")).collect()
    }

    /// `words` are split at spaces.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(CANYON);
        command.args(words.split_whitespace()).current_dir(self.home());
        command.env("CANYON_DATA_DIR", self.data()).env("TZ", "UTC0");
        command
    }

    pub fn run(&self, words: &str, input: impl Into<Vec<u8>>) -> Run {
        Run::of(self.command(words), input)
    }

    pub fn json(&self, words: &str) -> Value {
        let run = self.run(words, "");
        assert_eq!((run.status, run.err.as_str()), (0, ""));
        serde_json::from_str(&run.out).unwrap()
    }

    pub fn history(&self) -> Vec<Value> {
        serde_json::from_value(self.json("history --json")).unwrap()
    }

    /// The codes of the saved games, with the newest first.
    pub fn saved_codes(&self) -> Vec<String> {
        self.history().iter().map(|game| game["code"].as_str().unwrap().to_owned()).collect()
    }
}

impl Run {
    /// The code that a run cut short leaves on standard error.
    pub fn code(&self) -> &str {
        self.err.rsplit_once("Game code: ").unwrap().1.trim_end()
    }

    /// This also checks that no escape code is ever printed to a pipe.
    pub fn of(command: Command, input: impl Into<Vec<u8>>) -> Self {
        let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| {
            let text = String::from_utf8(bytes).unwrap();
            assert!(!text.contains(|c: char| c.is_control() && c != '\n' && c != '\t'), "{text:?}");
            text
        });
        Self { status: output.status.code().unwrap(), out, err }
    }
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}
