//! The rules of the games, and their codes. Nothing here does input or output, reads a clock, or
//! uses any randomness other than a game's seed.
#![cfg_attr(not(feature = "arcade"), allow(unused, reason = "some of it only the program uses"))]

pub(crate) mod canyon;
pub mod chaco;
pub(crate) mod coach;
pub mod code;
pub(crate) mod kind;
pub mod nearly;
mod outliers;
pub(crate) mod planner;
pub(crate) mod reign;
mod remembered;
mod scenarios;
pub mod skill;
pub mod works;
