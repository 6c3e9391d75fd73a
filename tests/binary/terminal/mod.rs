//! What needs a real pseudo-terminal: bytes, signals, job control, and plain mode for a person.

mod by_ear;
mod keyboard;
mod pty;
mod surroundings;
mod ways_out;
