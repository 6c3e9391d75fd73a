//! What needs a real pseudo-terminal: bytes, signals, job control, and plain mode for a person.

mod keyboard;
mod plain_mode;
mod pty;
mod surroundings;
mod ways_out;
