//! What only the web page asks of the app.
#![cfg_attr(
    not(target_family = "wasm"),
    allow(dead_code, reason = "a terminal calls none of this")
)]

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::App;
use crate::arcade::buttons::Buttons;
use crate::arcade::help;
use crate::arcade::narration::Narration;
use crate::arcade::navigator::{Navigator, News};
use crate::arcade::places::Places;
use crate::games::Transition;
use crate::model::Game;
use crate::ui::keys::Key;
use crate::ui::target;
use crate::ui::widgets::Field;

/// The longest that a click takes, from pressing the button to letting it go.
const A_CLICK: Duration = Duration::from_millis(400);

/// What is under the pointer.
enum Hit {
    Key(Key),
    Help(help::Action),
    Screen,
}

impl App {
    /// The buttons for whatever is in front.
    pub fn buttons(&self, window: Size) -> Buttons {
        if !self.fits(window) {
            return Buttons::new(&Places::new(Vec::new(), &[]), None, None);
        }
        let keypad = self.navigator.stack.top().keypad().filter(|_| self.help.is_none());
        Buttons::new(&self.places(), keypad, self.focused_field())
    }

    /// Pressing a button presses its command's key.
    pub fn on_button(&mut self, id: &str, window: Size, now: Duration) {
        if now >= self.clicks_wait_until
            && let Some(button) = self.buttons(window).find(id)
        {
            self.on_key(button.key, window, now);
        }
    }

    pub fn focused_field(&self) -> Option<&Field> {
        self.navigator.stack.top().field().filter(|_| !self.is_covered())
    }

    /// Makes the focused field hold the `text` of the page's own text box.
    pub fn on_text_changed(&mut self, text: &str) {
        self.enter(|field| {
            let mut replacement = Field::for_text();
            replacement.paste(text)?;
            *field = replacement;
            Ok(())
        });
    }

    /// How many presses of Esc lead back to the menu.
    pub fn steps_from_menu(&self) -> usize {
        let stack = &self.navigator.stack;
        let takes_esc =
            stack.top().bindings().iter().any(|binding| binding.keys.contains(&Key::Esc));
        stack.depth() + usize::from(takes_esc || self.is_covered())
    }

    /// A tap or a click on the cell at `position`.
    pub fn on_tap(&mut self, position: Position, window: Size, now: Duration) {
        if now < self.clicks_wait_until {
            return;
        }
        self.animation = None;
        match self.hit(position, window) {
            Some(Hit::Key(key)) => self.on_key(key, window, now),
            Some(Hit::Help(action)) => self.use_help(action, window, now),
            Some(Hit::Screen) => {
                self.navigator.notice = None;
                if self.navigator.allows_a_command() {
                    let transition = self.navigator.stack.top_mut().on_tap(position);
                    self.follow(transition.unwrap_or(Transition::Stay), now);
                }
            }
            None => {}
        }
    }

    pub fn can_tap(&self, position: Position, window: Size) -> bool {
        self.hit(position, window).is_some()
    }

    fn hit(&self, position: Position, window: Size) -> Option<Hit> {
        let mut keys =
            self.key_bar.iter().chain(self.overlay.iter().flat_map(|over| &over.targets));
        if !self.fits(window) {
            None
        } else if let Some(target) = keys.find(|target| target.area.contains(position)) {
            Some(Hit::Key(target.action))
        } else if let Some(help) = &self.help {
            target::find(&help.targets, position).map(|target| Hit::Help(target.action))
        } else {
            let screen = self.navigator.stack.top();
            (!self.is_covered() && screen.has_target_at(position)).then_some(Hit::Screen)
        }
    }

    /// The words of the last `frame`. While the help or a popup is open, only that is read.
    pub fn narration(&self, frame: &Buffer) -> Narration {
        match &self.overlay {
            Some(overlay) => Narration::of_only(overlay.area, frame),
            None => Narration::of(frame, &self.navigator.stack.top().reading_areas()),
        }
    }

    /// Shows the saves as they are now. The page calls this when the player comes or goes.
    pub fn look_again(&mut self, now: Duration) {
        if self.navigator.look_again() != News::Nothing {
            // The click that gives a window the focus was aimed at what it showed before.
            self.clicks_wait_until = now + A_CLICK;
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
