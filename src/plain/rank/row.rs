//! The rows of a file that may be a table, and the games in them.

use std::collections::HashSet;

use csv::StringRecord;

use super::MAX_CODES;
use super::cell::{games_in, has_code};
use crate::model::Game;
use crate::model::find::BadCode;

#[derive(Clone)]
pub struct Row {
    /// The number that a spreadsheet shows beside the row. A cell may hold several lines of the file.
    pub number: usize,
    pub cells: StringRecord,
    pub games: Vec<Result<Game, BadCode>>,
}

impl Row {
    /// Finds the row's games. The heading has `width` cells.
    pub fn searched(mut self, width: usize) -> Self {
        self.games = distinct(self.cells.iter().flat_map(games_in));
        // A code that was typed without quotes is cut at its commas, and so is refused in its cell.
        if self.width() > width && self.games.iter().any(Result::is_err) {
            self.games = distinct(games_in(&self.joined()));
            let commas = match self.games.first() {
                Some(Ok(game)) => game.to_string().matches(',').count(),
                _ => self.width() - width,
            };
            // Without the pieces of the code, the later cells are under their headings again.
            let kept = self.cells.iter().position(has_code).map_or(0, |column| column + 1);
            let cells = self.cells.iter();
            self.cells = cells.clone().take(kept).chain(cells.skip(kept + commas)).collect();
        }
        self
    }

    pub fn joined(&self) -> String {
        self.cells.iter().collect::<Vec<_>>().join(",")
    }

    pub fn filled_cells(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
    }

    /// A spreadsheet pads its rows with empty cells, which do not count.
    pub fn width(&self) -> usize {
        self.cells.len() - self.cells.iter().rev().take_while(|cell| cell.trim().is_empty()).count()
    }
}

/// The rows that are not blank, before they are searched for games.
pub fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut number = 0;
    let row = move |cells: StringRecord| {
        let position = cells.position()?;
        // The reader skips blank lines, and counts a row as beginning at them. A spreadsheet
        // numbers them.
        let from_there = text.as_bytes().get(position.byte() as usize..)?;
        let blank_lines = from_there.iter().take_while(|&&byte| byte == b'\n').count();
        number += blank_lines + 1;
        Some(Row { number, cells, games: Vec::new() })
    };
    reader.into_records().map_while(Result::ok).filter_map(row).filter(|row| row.filled_cells() > 0)
}

/// A link often shows its own address, which then holds the same code a second time.
fn distinct(games: impl Iterator<Item = Result<Game, BadCode>>) -> Vec<Result<Game, BadCode>> {
    let mut seen = HashSet::new();
    let spelled = |game: &Result<Game, BadCode>| {
        game.as_ref().map(Game::to_string).map_err(BadCode::to_string)
    };
    games.take(MAX_CODES + 1).filter(|game| seen.insert(spelled(game))).collect()
}
