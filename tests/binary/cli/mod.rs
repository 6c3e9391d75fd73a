//! Through pipes, as scripts and teachers use it.

mod arguments;
mod dialogs;
mod history;
mod input;
mod review;
mod saving;
