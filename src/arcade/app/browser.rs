//! What only the web page asks of the app.
#![cfg_attr(
    not(target_family = "wasm"),
    allow(dead_code, reason = "a terminal calls none of this")
)]

use std::time::Duration;

use ratatui::layout::{Position, Size};

use super::App;
use crate::arcade::navigator::Navigator;
use crate::model::Game;

impl App {
    /// A tap or a click on the cell at `position`.
    pub fn on_tap(&mut self, position: Position, window: Size, now: Duration) {
        self.animation = None;
        // The app's own popup has nothing to tap: its only question is about quitting a terminal.
        if !self.fits(window) || self.popup.is_open() || self.help.is_some() {
            return;
        }
        let notice = self.navigator.notice.take();
        match self.navigator.stack.top_mut().on_tap(position) {
            Some(transition) => self.follow(transition, now),
            None => self.navigator.notice = notice,
        }
    }

    /// Closes the help and any popup, because a link or a file can arrive while they are open.
    pub fn interrupt(&mut self) -> &mut Navigator {
        self.animation = None;
        self.uncover();
        &mut self.navigator
    }

    /// The game that is being played, or else the one that was left last.
    pub fn game(&self) -> Option<Game> {
        self.navigator.stack.last_game()
    }

    pub fn navigator(&self) -> &Navigator {
        &self.navigator
    }
}
