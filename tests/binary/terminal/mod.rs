//! In a pseudo-terminal, as players use it.

mod games;
mod keyboard;
mod navigation;
mod pictures;
mod pty;
mod random;
mod scenes;
mod screens;
mod ways_out;
