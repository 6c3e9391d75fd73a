//! Questions and answers, one a line.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::say;
use crate::failure::Failure;
use crate::text::number::trimmed;
use crate::text::{MAX_INPUT_BYTES, printable};

pub struct Question {
    pub text: &'static str,
    /// The refusal of an over-long line, in this dialog's voice.
    pub too_long: String,
}

/// What shows an answer after its question.
#[derive(Clone, Copy, PartialEq)]
enum Echo {
    Terminal,
    Program,
    Nothing,
}

enum Line {
    Text(String),
    TooLong,
    End,
}

pub struct Dialog {
    echo: Echo,
    /// An over-long line is refused at once, so its rest is still waiting at the next question.
    is_in_mid_line: bool,
}

impl Dialog {
    pub fn new(no_echo: bool) -> Self {
        let echo = match (io::stdin().is_terminal(), no_echo) {
            (true, _) => Echo::Terminal,
            (false, false) => Echo::Program,
            (false, true) => Echo::Nothing,
        };
        Self { echo, is_in_mid_line: false }
    }

    /// Asks until `read` accepts an answer. Its error is the line that refuses one.
    pub fn ask<T>(
        &mut self,
        question: &Question,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, Failure> {
        loop {
            prompt(question.text)?;
            let refusal = match self.next_answer()? {
                Line::Text(answer) if answer.is_empty() => continue,
                Line::Text(answer) => {
                    self.echo(&answer)?;
                    match read(&answer) {
                        Ok(value) => return Ok(value),
                        Err(refusal) => refusal,
                    }
                }
                Line::TooLong => {
                    self.echo("")?;
                    question.too_long.clone()
                }
                Line::End => {
                    say("")?;
                    return Err(Failure::InputEnded);
                }
            };
            say(&refusal)?;
        }
    }

    /// Prints a question whose answer is already known, as if that had just been typed.
    pub fn recall(&self, question: &str, answer: impl Display) -> io::Result<()> {
        match self.echo {
            Echo::Nothing => prompt(question),
            Echo::Terminal | Echo::Program => say(&format!("{question}{answer}")),
        }
    }

    fn echo(&self, answer: &str) -> io::Result<()> {
        if self.echo == Echo::Program { say(&printable(answer)) } else { Ok(()) }
    }

    /// Passes over blank lines, except on a terminal, where the cursor has left the question.
    fn next_answer(&mut self) -> io::Result<Line> {
        loop {
            match self.next_line()? {
                Line::Text(text) if text.is_empty() && self.echo != Echo::Terminal => {}
                line => return Ok(line),
            }
        }
    }

    fn next_line(&mut self) -> io::Result<Line> {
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
}

fn prompt(question: &str) -> io::Result<()> {
    write!(io::stdout(), "{question}")?;
    io::stdout().flush()
}
