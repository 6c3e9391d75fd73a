//! The game that the menu's Continue leads to.

use super::Navigator;
use super::other_windows::CAUGHT_UP;
use crate::arcade::listing;
use crate::arcade::menu::NOTHING_TO_CONTINUE;
use crate::arcade::stack::Parked;
use crate::model::Game;
use crate::saves::{Loaded, Opening, Stored};

enum Resumable {
    /// The game at this index of [`Stack::parked`](crate::arcade::stack::Stack::parked).
    Parked(usize),
    Saved(Box<Stored>),
}

impl Navigator {
    pub(super) fn refresh_menu(&mut self) {
        let Loaded { found, skipped } = self.game_to_continue();
        self.stack.menu().come_back(found);
        self.notice = listing::skipped(&skipped, &self.host);
    }

    pub(super) fn carry_on(&mut self) {
        match self.resumable().found {
            Some(Resumable::Parked(index)) => {
                self.stack.unpark(index);
                self.catch_up_in_game(CAUGHT_UP);
            }
            Some(Resumable::Saved(stored)) => self.play(Opening::Saved(stored)),
            None => {
                self.refresh_menu();
                self.notice = Some(NOTHING_TO_CONTINUE.to_owned());
            }
        }
    }

    pub(super) fn game_to_continue(&self) -> Loaded<Option<Game>> {
        let Loaded { found, skipped } = self.resumable();
        let found = found.map(|resumable| match resumable {
            Resumable::Parked(index) => self.stack.parked()[index].screen.game(),
            Resumable::Saved(stored) => stored.save.game,
        });
        Loaded { found, skipped }
    }

    /// The latest unfinished game, unless the player has left another one since its last move.
    fn resumable(&self) -> Loaded<Option<Resumable>> {
        let Loaded { found: latest, skipped } = self.store.latest_unfinished(|_| true);
        let parked = self.stack.parked();
        let just_left = parked.iter().rposition(|Parked { screen, left_at }| {
            let (game, session) = (screen.game(), screen.session());
            let is_recent = latest.as_ref().is_none_or(|latest| latest.filed_at < *left_at);
            !game.is_finished()
                && (session.is_off_the_record() || is_recent && session.is_up_to_date(&game))
        });
        let found =
            just_left.map(Resumable::Parked).or_else(|| Some(Resumable::Saved(Box::new(latest?))));
        Loaded { found, skipped }
    }
}
