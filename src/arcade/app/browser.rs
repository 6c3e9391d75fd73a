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
use crate::ui::command;
use crate::ui::keys::Key;
use crate::ui::text::capitalised;
use crate::ui::widgets::{Field, FieldKind};

/// One command, as a touch screen shows it.
#[derive(Debug, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Button {
    pub label: String,
    /// Every screen has one main button, which the page always puts in the same place.
    pub is_main: bool,
    #[serde(skip)]
    key: Key,
}

/// The field that has the focus, for which the page shows digits or a text box.
#[derive(serde::Serialize)]
pub struct FocusedField {
    pub kind: FieldKind,
    pub text: String,
}

impl App {
    /// The buttons for whatever is in front. The main one is Enter's, or else the first.
    pub fn buttons(&self, window: Size) -> Vec<Button> {
        let bindings = if self.fits(window) { self.bindings() } else { Vec::new() };
        let button = |binding: command::Binding| {
            let is_main = binding.keys.contains(&Key::Enter);
            Some(Button { label: capitalised(binding.button?), is_main, key: binding.keys[0] })
        };
        let mut buttons: Vec<_> = command::reachable(&bindings).filter_map(button).collect();
        if buttons.iter().all(|button| !button.is_main)
            && let Some(first) = buttons.first_mut()
        {
            first.is_main = true;
        }
        buttons
    }

    /// Pressing a button presses its command's key.
    pub fn on_button(&mut self, label: &str, window: Size, now: Duration) {
        if let Some(button) = self.buttons(window).iter().find(|button| button.label == label) {
            self.on_key(button.key, window, now);
        }
    }

    pub fn focused_field(&self) -> Option<FocusedField> {
        let field = self.navigator.stack.top().field().filter(|_| !self.is_covered())?;
        Some(FocusedField { kind: field.kind(), text: field.text() })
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

    /// How many presses of Esc lead back to the menu. The page keeps as many entries in the
    /// browser's history, so that Back leaves the page only from the menu.
    pub fn steps_from_menu(&self) -> usize {
        let stack = &self.navigator.stack;
        let takes_esc =
            stack.top().bindings().iter().any(|binding| binding.keys.contains(&Key::Esc));
        stack.depth() + usize::from(takes_esc || self.is_covered())
    }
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
