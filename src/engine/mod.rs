//! The games and their codes. Nothing here does input or output, or reads a clock or entropy.
#![cfg_attr(not(feature = "arcade"), allow(unused, reason = "some of it only the program uses"))]

pub(crate) mod canyon;
pub mod chaco;
pub(crate) mod coach;
pub mod code;
pub(crate) mod kind;
pub mod nearly;
mod outliers;
pub(crate) mod reign;
mod scenarios;
pub mod skill;
pub mod works;
