//! Where a front end begins.

use crate::games::nearly::Given;
use crate::model::Game;
use crate::saves::Opening;

pub enum Launch {
    Menu,
    Nearly(Given),
    Play(Opening),
    Replay(Game),
}
