//! What can be done with a finished game, on whichever screen shows it.

use super::{Route, Transition};
use crate::model::Game;
use crate::model::review::Review;
use crate::saves::{Entry, Opening, Tags};
use crate::ui::command::{Binding, Command};
use crate::ui::keys::Key;

#[derive(Clone, Copy, PartialEq)]
pub enum GameOver {
    Review,
    Share,
    NewSeed,
    SameSeed,
    Code,
}

impl GameOver {
    /// Its row in a screen's table. `action` wraps it in the screen's own type of action.
    pub fn command<A>(self, action: fn(Self) -> A) -> Command<A> {
        self.binding().to(action(self))
    }

    /// `entry` is the game's place in History, if it has one.
    pub fn transition(self, game: &Game, entry: Option<&Entry>) -> Transition {
        Transition::Open(match (self, game) {
            (Self::Review, _) => {
                Route::review(game.clone(), entry.and_then(Entry::rival), Tags::of(entry))
            }
            (Self::Share, Game::Reign(reign)) => Route::ShareCard {
                review: Box::new(Review::begin(reign.clone())),
                tags: Tags::of(entry),
            },
            (Self::Share | Self::Code, _) => Route::Code(game.clone()),
            (Self::NewSeed, _) => Route::Redeal(game.clone()),
            (Self::SameSeed, _) => Route::Play(Opening::Retry(game.rewound(0))),
        })
    }

    /// `c` works in a game under way too, where the key bar has no room to list it.
    pub const CODE_IN_PLAY: Binding = Binding::new(&[Key::Char('c')])
        .on_button("code")
        .in_help("Copy the game code, which holds all your moves");

    /// The review is the main command of an end screen.
    pub const MAIN_REVIEW: Binding = Self::Review.binding().in_main_place();

    const fn binding(self) -> Binding {
        match self {
            Self::Review => Binding::new(&[Key::Char('v')])
                .in_key_bar("review")
                .in_help("Review the game, and see how lucky you were"),
            Self::Share => Binding::new(&[Key::Char('s')])
                .in_key_bar("share")
                .in_help("Copy a share card: your result, with no spoilers"),
            Self::NewSeed => Binding::new(&[Key::Char('n')])
                .in_key_bar("new")
                .on_button("new game")
                .in_help("Play again with different luck, on a new seed"),
            Self::SameSeed => Binding::new(&[Key::Char('r')])
                .in_key_bar("retry")
                .in_help("Play again with the same luck. A retry sets no record"),
            Self::Code => Self::CODE_IN_PLAY.in_key_bar("code"),
        }
    }
}
