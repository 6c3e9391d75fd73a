//! Printing lines. Unlike `println!`, nothing here panics on a closed pipe.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::OnceLock;

use crate::ui::display_mode::DisplayMode;
use crate::ui::text;

/// The width at which the assignment's dialog wraps its paragraphs.
const WIDTH: usize = 79;

/// This is set once, from the command line.
pub static DISPLAY_MODE: OnceLock<DisplayMode> = OnceLock::new();

pub fn spelled(text: &str) -> String {
    DISPLAY_MODE.get().copied().unwrap_or_default().spell(text)
}

pub fn wrapped(paragraphs: &str) -> String {
    text::wrap(paragraphs, WIDTH).collect::<Vec<_>>().join("\n")
}

/// A line for each row, with two spaces between columns.
pub fn in_columns<const N: usize>(rows: &[[String; N]]) -> String {
    let widths = text::column_widths(rows);
    let line = |cells: &[String; N]| {
        let pad = |(cell, room): (&String, usize)| {
            format!("{cell}{}", " ".repeat(room - text::width(cell) + 2))
        };
        cells.iter().zip(widths).map(pad).collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

pub fn say(lines: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", spelled(lines))
}

pub fn say_wrapped(paragraphs: &str) -> io::Result<()> {
    say(&wrapped(paragraphs))
}

pub fn say_json(value: &impl serde::Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string_pretty(value)?)
}

/// Prints a message on standard error.
pub fn notify(message: impl Display) {
    let _ = writeln!(io::stderr(), "canyon: {message}");
}
