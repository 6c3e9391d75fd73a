//! The parts of plain mode that any game may use: the dialog, printing, and errors.

pub mod dialog;
pub mod failure;
pub mod lines;
pub mod output;
