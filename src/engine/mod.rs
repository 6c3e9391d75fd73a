//! The games and their codes. Nothing here does input or output, or reads a clock or entropy.

pub mod chaco;
pub mod code;
pub mod nearly;
mod reign;
pub mod skill;
pub mod works;
