//! Reads standard input one line at a time, with a limit on the length of a line.

use std::io::{self, BufRead, Read};

use crate::ui::number::trimmed;
use crate::ui::text::MAX_INPUT_BYTES;

pub enum Line {
    /// The line, without the white space around it.
    Text(String),
    TooLong,
    End,
}

#[derive(Default)]
pub struct Lines {
    /// Whether the rest of a line that was too long still has to be skipped.
    is_in_mid_line: bool,
}

impl Lines {
    pub fn read(&mut self) -> io::Result<Line> {
        let mut input = io::stdin().lock();
        if std::mem::take(&mut self.is_in_mid_line) {
            input.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        let limit = MAX_INPUT_BYTES + "\r\n".len();
        if input.take(limit as u64).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(Line::End);
        }
        let is_whole = bytes.pop_if(|last| *last == b'\n').is_some();
        bytes.pop_if(|last| *last == b'\r');
        if bytes.len() > MAX_INPUT_BYTES {
            self.is_in_mid_line = !is_whole;
            return Ok(Line::TooLong);
        }
        Ok(Line::Text(trimmed(&String::from_utf8_lossy(&bytes)).to_owned()))
    }

    pub fn read_past_blanks(&mut self) -> io::Result<Line> {
        loop {
            match self.read()? {
                Line::Text(text) if text.is_empty() => {}
                line => return Ok(line),
            }
        }
    }
}
