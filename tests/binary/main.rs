//! The product as its users meet it: the real binary, through pipes and in a pseudo-terminal.
#![cfg(test)]

mod arcade;
mod cli;
#[path = "../codes/reigns.rs"]
mod codes;
#[cfg(unix)]
mod terminal;
