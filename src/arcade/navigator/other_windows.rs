//! Bringing the screens up to date with what other windows have saved.

use super::Navigator;

pub const CAUGHT_UP: &str = "You played on in another window, so this one has caught up.";
pub const MOVE_DROPPED: &str =
    "Caught up with your other window. The move that you chose here was not made.";

/// What a look at the saves has found.
#[derive(PartialEq)]
pub enum News {
    Nothing,
    SavesChanged,
    /// The selected item is no longer what it was, so a command that was meant for it must not run.
    SelectionChanged,
}

impl Navigator {
    /// Makes every open screen show the saves as they are now.
    pub fn look_again(&mut self) -> News {
        let listing = Some(self.store.listing());
        if listing == self.listing {
            return News::Nothing;
        }
        self.listing = listing;
        self.catch_up_in_game(CAUGHT_UP);
        let notice = if self.stack.depth() == 0 {
            let resumable = self.game_to_continue().found;
            self.stack.menu().catch_up(resumable)
        } else {
            self.stack.refresh_screens()
        };
        let Some(notice) = notice else { return News::SavesChanged };
        self.notice = Some(notice.to_owned());
        News::SelectionChanged
    }

    /// Looks at the saves before the top screen runs a command, and returns whether it may run.
    ///
    /// A game looks for itself, and only when it makes a move. If it caught up at an earlier key,
    /// the keys that were typed ahead would make a move in a position that the player had not seen.
    pub fn allows_a_command(&mut self) -> bool {
        self.stack.is_game_on_top() || self.look_again() != News::SelectionChanged
    }

    /// Whether the last key has made the game catch up.
    pub fn has_just_caught_up(&self) -> bool {
        matches!(self.notice.as_deref(), Some(CAUGHT_UP | MOVE_DROPPED))
    }

    /// Shows the `notice` if another window had played on.
    pub(super) fn catch_up_in_game(&mut self, notice: &'static str) {
        if self.stack.catch_up_in_game() {
            self.notice = Some(notice.to_owned());
        }
    }
}
