//! A dialog asks questions and reads one answer on each line.
//!
//! A script gets the assignment's dialog and nothing else. If standard input is a terminal, a
//! person is typing. A person also gets extra remarks, called asides, and may answer any question
//! with a keyword such as `help`.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process;
use std::sync::{Arc, Mutex};

use super::failure::Failure;
use super::lines::{Line, Lines};
use super::output::{notify, say, spelled, wrapped};
use crate::model::spelling::printable;
use crate::ui::number::folded_to_ascii;

pub const KEYWORDS: &str = "At any question you can type help, hint, advice, status, back or quit.";

pub struct Prompt<'a> {
    pub text: &'a str,
    /// What this dialog says when a line is too long.
    pub too_long: String,
}

pub enum Reply<T> {
    Answer(T),
    Keyword(Keyword),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Keyword {
    Help,
    Hint,
    Advice,
    Status,
    Back,
}

/// Who prints an answer after its question.
#[derive(Clone, Copy, PartialEq)]
enum Echo {
    Terminal,
    Program,
    Nothing,
}

pub struct Dialog {
    echo: Echo,
    lines: Lines,
    /// It is shared with the thread that handles signals, which prints it on the way out.
    keepsake: Arc<Mutex<Keepsake>>,
}

/// What a player who leaves needs in order to come back.
#[derive(Clone, Default)]
struct Keepsake {
    /// The code of the game under way.
    code: Option<String>,
    /// The lines that bring back the games that could not be saved.
    rescue: Option<String>,
}

impl Dialog {
    pub fn new(no_echo: bool) -> Self {
        let echo = match (io::stdin().is_terminal(), no_echo) {
            (true, _) => Echo::Terminal,
            (false, false) => Echo::Program,
            (false, true) => Echo::Nothing,
        };
        let keepsake = Arc::<Mutex<Keepsake>>::default();
        #[cfg(not(target_family = "wasm"))]
        if echo == Echo::Terminal {
            let keepsake = Arc::clone(&keepsake);
            // If no thread can be started, a signal ends the program as it would any other.
            let _ = ctrlc::set_handler(move || {
                let keepsake = copy_of(&keepsake);
                let _ = aside(&format!("\n{}", keepsake.farewell()));
                keepsake.rescue.into_iter().for_each(notify);
                process::exit(0);
            });
        }
        Self { echo, lines: Lines::default(), keepsake }
    }

    pub fn is_with_person(&self) -> bool {
        self.echo == Echo::Terminal
    }

    /// Whether the output goes to the person's terminal too, and not to a file or a program.
    pub fn is_on_terminal_alone(&self) -> bool {
        self.is_with_person() && io::stdout().is_terminal()
    }

    /// Prints an aside: a remark that a person sees and a script does not.
    pub fn aside(&self, paragraphs: &str) -> io::Result<()> {
        if self.is_with_person() { aside(&wrapped(paragraphs)) } else { Ok(()) }
    }

    /// Remembers the game's code, to print if the player leaves. It also reports a failure to save,
    /// but only once until saving works again.
    pub fn track(&mut self, game: impl Display, failure: Option<String>, rescue: Option<String>) {
        let Ok(mut keepsake) = self.keepsake.lock() else { return };
        failure.filter(|_| keepsake.rescue.is_none()).into_iter().for_each(notify);
        *keepsake = Keepsake { code: Some(game.to_string()), rescue };
    }

    /// Returns the code that was remembered last, and forgets it.
    pub fn take_code(&mut self) -> Option<String> {
        self.keepsake.lock().ok()?.code.take()
    }

    /// Asks until `read` accepts an answer. If `read` returns an error, that is printed as the
    /// refusal.
    pub fn ask<T>(
        &mut self,
        question: &Prompt,
        mut read: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<Reply<T>, Failure> {
        loop {
            prompt(question.text)?;
            // On a terminal a blank line has moved the cursor, so the question is asked again.
            let line = if self.is_with_person() {
                self.lines.read()
            } else {
                self.lines.read_past_blanks()
            };
            let answer = match line? {
                Line::Text(answer) if answer.is_empty() => continue,
                Line::Text(answer) => answer,
                Line::TooLong => {
                    self.echo("")?;
                    say(&question.too_long)?;
                    continue;
                }
                Line::End => return Err(self.on_end_of_input()?),
            };
            self.echo(&answer)?;
            let answer = if self.is_with_person() { folded_to_ascii(&answer) } else { answer };
            if let Some(keyword) = self.keyword(&answer)? {
                return Ok(Reply::Keyword(keyword));
            }
            match read(&answer) {
                Ok(value) => return Ok(Reply::Answer(value)),
                Err(refusal) => say(&refusal)?,
            }
        }
    }

    /// Asks a question outside any game. `back` returns `None`, and the other keywords print
    /// `help`.
    pub fn ask_simply<T>(
        &mut self,
        question: &Prompt,
        help: &str,
        mut read: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<Option<T>, Failure> {
        loop {
            match self.ask(question, &mut read)? {
                Reply::Answer(value) => return Ok(Some(value)),
                Reply::Keyword(Keyword::Back) => return Ok(None),
                Reply::Keyword(_) => self.aside(help)?,
            }
        }
    }

    /// Prints a question whose answer is already known, as if that had just been typed.
    pub fn recall(&self, question: &str, answer: impl Display) -> io::Result<()> {
        match self.echo {
            Echo::Nothing => prompt(question),
            Echo::Terminal | Echo::Program => say(&format!("{question}{answer}")),
        }
    }

    fn keyword(&self, answer: &str) -> Result<Option<Keyword>, Failure> {
        if !self.is_with_person() {
            return Ok(None);
        }
        Ok(match answer.to_lowercase().as_str() {
            "help" | "?" => Some(Keyword::Help),
            "hint" => Some(Keyword::Hint),
            "advice" => Some(Keyword::Advice),
            "status" => Some(Keyword::Status),
            "back" => Some(Keyword::Back),
            "quit" => {
                aside(&copy_of(&self.keepsake).farewell())?;
                return Err(Failure::Told { status: 0 });
            }
            _ => None,
        })
    }

    fn on_end_of_input(&self) -> io::Result<Failure> {
        say("")?;
        if self.is_with_person() {
            aside(&copy_of(&self.keepsake).farewell())?;
            return Ok(Failure::Told { status: 1 });
        }
        Ok(copy_of(&self.keepsake).code.map_or(Failure::InputEnded, Failure::InputEndedIn))
    }

    fn echo(&self, answer: &str) -> io::Result<()> {
        if self.echo == Echo::Program { say(&printable(answer)) } else { Ok(()) }
    }
}

impl Keepsake {
    fn farewell(&self) -> String {
        match &self.code {
            Some(code) if self.rescue.is_some() => format!("Goodbye.\nGame code: {code}"),
            Some(code) => format!("Goodbye. `canyon resume CODE` carries on.\nGame code: {code}"),
            None => "Goodbye.".to_owned(),
        }
    }
}

fn copy_of(keepsake: &Mutex<Keepsake>) -> Keepsake {
    keepsake.lock().map(|keepsake| keepsake.clone()).unwrap_or_default()
}

/// If the dialog is being written to a file, asides go to standard error instead.
fn aside(lines: &str) -> io::Result<()> {
    if io::stdout().is_terminal() {
        say(lines)
    } else {
        writeln!(io::stderr(), "{}", spelled(lines))
    }
}

fn prompt(question: &str) -> io::Result<()> {
    write!(io::stdout(), "{question}")?;
    io::stdout().flush()
}
