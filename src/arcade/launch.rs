//! Where a front end begins.

use crate::games::nearly::Given;
use crate::saves::{Game, Opening};

pub enum Launch {
    Menu,
    Nearly(Given),
    Play(Opening),
    Replay(Game),
}
