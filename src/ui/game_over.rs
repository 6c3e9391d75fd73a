//! The commands that a finished game of any kind offers.

use super::command::bind;
use super::keys::Key;
use super::screen::{Binding, Command, Next};
use crate::model::Game;
use crate::saves::Opening;

pub const REVIEW: Binding =
    bind(&[Key::Char('v')], "v", "review", "Review the game: luck or skill?");

pub fn same_seed(game: &Game) -> Command {
    bind(&[Key::Char('r')], "r", "retry", "Play the same seed again")
        .leads_to(Next::Play(Opening::Retry(game.rewound(0))))
}

pub fn new_seed(game: &Game) -> Command {
    bind(&[Key::Char('n')], "n", "new", "Play again on a fresh seed")
        .leads_to(Next::Redeal(game.clone()))
}

pub fn code(game: &Game) -> Command {
    bind(&[Key::Char('c')], "c", "code", "Show and copy the game's code")
        .leads_to(Next::Copy { title: "Game code", text: game.to_string() })
}
