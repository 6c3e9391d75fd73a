//! What only the web page asks of the app.
#![cfg_attr(
    not(target_family = "wasm"),
    allow(dead_code, reason = "a terminal calls none of this")
)]

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::App;
use crate::arcade::buttons::Buttons;
use crate::arcade::click_guard::ClickGuard;
use crate::arcade::narration::Narration;
use crate::arcade::navigator::{Navigator, News};
use crate::arcade::places::Places;
use crate::model::Game;
use crate::ui::keys::Key;
use crate::ui::widgets::Field;

impl App {
    /// The buttons for whatever is in front.
    pub fn buttons(&self, window: Size) -> Buttons {
        if !self.fits(window) {
            return Buttons::new(&Places::new(Vec::new(), &[]), None, None);
        }
        let keypad = self.navigator.stack.top().keypad().filter(|_| self.help.is_none());
        Buttons::new(&self.places(), keypad, self.focused_field().or(self.refused_field()))
    }

    pub fn focused_field(&self) -> Option<&Field> {
        self.navigator.stack.top().field().filter(|_| !self.is_covered())
    }

    /// Makes the focused field hold the `text` of the page's own text box.
    pub fn on_text_changed(&mut self, text: &str) {
        self.edit_field(|field| {
            let mut replacement = Field::for_text();
            replacement.paste(text)?;
            *field = replacement;
            Ok(())
        });
    }

    /// How many presses of Esc lead back to the menu.
    pub fn steps_from_menu(&self) -> usize {
        let stack = &self.navigator.stack;
        stack.depth() + usize::from(stack.top().takes(Key::Esc) || self.is_covered())
    }

    /// The words of the last `frame`. While the help or a popup is open, only that is read.
    pub fn narration(&self, frame: &Buffer) -> Narration {
        match &self.overlay {
            Some(overlay) => Narration::of_only(overlay, frame),
            None => Narration::of(frame, &self.screen.outline),
        }
    }

    /// Shows the saves as they are now. The page calls this when the player comes or goes.
    pub fn look_again(&mut self, now: Duration) {
        if self.navigator.look_again() != News::Nothing {
            // A click may be what has given the window the focus.
            self.click_guard = ClickGuard::AfterChange(now);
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
