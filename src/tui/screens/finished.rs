//! What a finished game of either kind offers: its keys, and its code to select.

use canyon_arcade::engine::nearly;

use super::{Next, Screen};
use crate::deal;
use crate::game::Game;
use crate::store::Session;
use crate::tui::keys::{Binding, Command, Key, bind};
use crate::tui::theme;
use crate::tui::widgets::{Passage, Prose};

pub const SAME_SEED: Binding =
    bind(&[Key::Char('r')], "r", "same seed", "Play the same seed again");
pub const NEW_SEED: Binding =
    bind(&[Key::Char('n')], "n", "new seed", "Play again on a fresh seed");
pub const REVIEW: Binding =
    bind(&[Key::Char('v')], "v", "review", "Review the game: luck or skill?");
pub const COPY: Binding = bind(&[Key::Char('c')], "c", "copy", "Copy the game's code");

pub enum Sequel {
    SameSeed,
    NewSeed,
    Review,
    Copy,
}

impl Sequel {
    /// The four commands, as a screen's own actions.
    pub fn commands<Action>(action: fn(Self) -> Action) -> Vec<Command<Action>> {
        vec![
            SAME_SEED.to(action(Self::SameSeed)),
            NEW_SEED.to(action(Self::NewSeed)),
            REVIEW.to(action(Self::Review)),
            COPY.to(action(Self::Copy)),
        ]
    }

    pub fn of(self, game: Game) -> Next {
        match self {
            Self::SameSeed => Next::Play(Session::retry(game.rewound(0))),
            Self::NewSeed => Next::Play(Session::fresh(match game {
                Game::Nearly(game) => {
                    Game::Nearly(nearly::Game::new(deal::fresh_seed(), game.start()))
                }
                Game::Chaco(game) => Game::Chaco(deal::fresh_reign(game.rules())),
            })),
            Self::Review => Next::open(Screen::reviewing(game)),
            Self::Copy => Next::Copy(game.to_string()),
        }
    }
}

/// Nothing else shares its lines, so that selecting them gives the code alone.
pub fn code(game: &impl ToString, width: u16) -> Prose {
    Prose::new([&Passage::new(game.to_string(), theme::ACCENT)], width)
}
