//! The shell completions and the man page, which are generated from the commands and flags.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::grammar::Cli;

pub fn print_completions(shell: Shell) -> io::Result<()> {
    // The script goes through a buffer, because the generator panics if it writes to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "canyon", &mut script);
    io::stdout().write_all(&script)
}

/// Prints one page for all the commands, because the package installs only one man page.
pub fn print_man_page() -> io::Result<()> {
    let out = &mut io::stdout().lock();
    let command = Cli::command().disable_help_subcommand(true);
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;

    writeln!(out, ".SH COMMANDS")?;
    for subcommand in command.get_subcommands() {
        let name = format!("canyon {}", subcommand.get_name());
        let help = subcommand.clone().bin_name(&name).disable_help_flag(true).render_help();
        writeln!(out, ".SS {name}\n.nf\n{}.fi", roff(&help.to_string()))?;
    }
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    writeln!(out, ".SH NOTES\n.nf\n{}.fi", roff(&examples))
}

fn roff(text: &str) -> String {
    text.replace('\\', r"\e").replace('-', r"\-").replace('\'', r"\(aq")
}
