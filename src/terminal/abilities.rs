//! What the terminal can do.

use std::env;
use std::io::{self, IsTerminal};

use crate::ui::plain::output::notify;

/// Whether `TERM` names a terminal that cannot show 256 colours.
pub fn lacks_colours() -> bool {
    let term = env::var("TERM").unwrap_or_default();
    let family = term.split(['-', '.']).next().unwrap_or_default();
    let is_dec = family.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
    ["linux", "ansi"].contains(&family) || is_dec || term.ends_with("-mono") || term.ends_with("-m")
}

pub fn has_full_screen() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    if is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return false;
    }
    // A serial line reports no size, and so does a container that was given none.
    let has_size = !matches!(crossterm::terminal::size(), Ok((0, _) | (_, 0)) | Err(_));
    if !has_size {
        notify(
            "This terminal reports no size, so here is plain mode. `stty rows 24 cols 80` sets one.",
        );
    }
    has_size
}
