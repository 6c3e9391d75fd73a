//! What the program opens first. The full screen and plain mode both start from this.

use crate::games::nearly::Given;
use crate::model::Game;
use crate::saves::Opening;

pub enum Launch {
    Menu,
    Nearly(Given),
    Play(Opening),
    Replay(Game),
}
