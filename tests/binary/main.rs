//! The product as its users meet it: the real binary, through pipes and in a pseudo-terminal.
#![cfg(test)]

mod arcade;
mod cli;
#[cfg(unix)]
mod terminal;
