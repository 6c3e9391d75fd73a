//! What any game may use line by line: the dialog, printing, and the ways to fail.

pub mod dialog;
pub mod failure;
pub mod lines;
pub mod output;
