//! What can be done with a finished game, on whichever screen shows it.

use super::reign::Review;
use super::reign::share::Tags;
use super::{Route, Transition};
use crate::model::Game;
use crate::saves::{Entry, Opening};
use crate::ui::command::{Binding, Command, bind};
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
    /// Those of `offered` that suit the game, as actions of a screen.
    pub fn commands<A>(offered: &[Self], game: &Game, action: fn(Self) -> A) -> Vec<Command<A>> {
        let suits = |&&offer: &&Self| offer != Self::Share || game.reign().is_some();
        offered.iter().filter(suits).map(|&offer| offer.binding().to(action(offer))).collect()
    }

    /// `entry` is the game's place in History, if it has one.
    pub fn transition(self, game: &Game, entry: Option<&Entry>) -> Transition {
        Transition::Open(match (self, game) {
            (Self::Review, _) => Route::review(game.clone(), entry.and_then(Entry::rival)),
            (Self::Share, Game::Reign(reign)) => Route::ShareCard {
                review: Box::new(Review::begin(reign.clone())),
                tags: Tags::of(entry),
            },
            (Self::Share | Self::Code, _) => Route::Code(game.clone()),
            (Self::NewSeed, _) => Route::Redeal(game.clone()),
            (Self::SameSeed, _) => Route::Play(Opening::Retry(game.rewound(0))),
        })
    }

    fn binding(self) -> Binding {
        match self {
            Self::Review => {
                bind(&[Key::Char('v')], "v", "review", "Review the game: luck or skill?")
            }
            Self::Share => bind(
                &[Key::Char('s')],
                "s",
                "share",
                "Show and copy a card to share, with no spoilers",
            ),
            Self::NewSeed => bind(&[Key::Char('n')], "n", "new", "Play again on a fresh seed"),
            Self::SameSeed => bind(&[Key::Char('r')], "r", "retry", "Play the same seed again"),
            Self::Code => bind(&[Key::Char('c')], "c", "code", "Show and copy the game's code"),
        }
    }
}
