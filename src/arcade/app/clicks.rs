//! Clicks and taps, which only the web page reports.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "a terminal has no clicks"))]

use ratatui::layout::{Position, Size};

use super::App;
use crate::arcade::click_guard::{Click, ClickGuard, Effect};
use crate::arcade::help;
use crate::games::Transition;
use crate::ui::keys::Key;
use crate::ui::popup::PopupKind;
use crate::ui::target::{self, Target};

/// What is under the pointer.
#[derive(Clone, Copy)]
enum Hit {
    Key(Key),
    Help(help::Action),
    /// One of the top screen's own targets is at this position.
    Screen(Position),
}

impl App {
    /// A click on the cell at `position`.
    pub fn on_tap(&mut self, position: Position, click: Click, window: Size) {
        if let Some(target) = self.target_at(position, window) {
            self.click(target.action, target.repeats, click, window);
        }
    }

    /// Pressing a button presses its command's key.
    pub fn on_button(&mut self, id: &str, click: Click, window: Size) {
        if let Some(button) = self.buttons(window).find(id) {
            self.click(Hit::Key(button.key), button.repeats, click, window);
        }
    }

    /// Passes a click through the guard, for a button of the share box, which the page handles.
    pub fn admits_click_in_share_box(&mut self, click: Click) -> bool {
        let is_admitted = self.click_guard.admits(click);
        if is_admitted {
            self.click_guard = ClickGuard::after(click, Effect::UsedTheShareBox);
        }
        is_admitted
    }

    pub fn can_tap(&self, position: Position, window: Size) -> bool {
        self.target_at(position, window).is_some()
    }

    fn click(&mut self, hit: Hit, repeats: bool, click: Click, window: Size) {
        if !self.click_guard.admits(click) {
            return;
        }
        let was_finished = self.navigator.stack.is_game_finished();
        self.animation = None;
        match hit {
            Hit::Key(key) => self.on_key(key, window, click.now),
            Hit::Help(action) => self.use_help(action, window, click.now),
            Hit::Screen(position) => {
                self.navigator.notice = None;
                if self.navigator.allows_a_command() {
                    let transition = self.navigator.stack.top_mut().on_tap(position);
                    self.follow(transition.unwrap_or(Transition::Stay), click.now);
                }
            }
        }
        let effect = match (was_finished, self.navigator.stack.is_game_finished()) {
            (Some(false), Some(true)) => Effect::EndedAGame,
            _ if repeats => Effect::Repeatable,
            _ if self.popup_in_front() == Some(PopupKind::Question) => Effect::OpenedAQuestion,
            _ => Effect::Single,
        };
        self.click_guard = ClickGuard::after(click, effect);
    }

    fn target_at(&self, position: Position, window: Size) -> Option<Target<Hit>> {
        let in_overlay = || target::find(&self.overlay.as_ref()?.targets, position);
        if !self.fits(window) {
            None
        } else if let Some(target) = target::find(&self.key_bar, position).or_else(in_overlay) {
            Some(target.map(Hit::Key))
        } else if let Some(help) = &self.help {
            Some(target::find(&help.targets, position)?.map(Hit::Help))
        } else if self.is_covered() {
            None
        } else {
            Some(target::find(&self.screen.targets, position)?.map(|()| Hit::Screen(position)))
        }
    }
}
