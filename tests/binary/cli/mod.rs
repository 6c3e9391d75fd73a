//! The program run through pipes, as scripts and teachers use it.

mod arguments;
mod bots;
mod classes;
mod dialogs;
mod forms;
mod history;
mod input;
mod outliers;
mod rank;
mod review;
mod saving;
mod sharing;
mod transfer;
mod works;
