//! The coach's sentences. The engine measures each reason, and this folder only puts it into words.

pub mod advice;
pub mod decision;
pub mod luck;
pub mod works;
