//! The [`Screen`] trait, which every screen implements.
//!
//! [`Screen::commands`] turns a key into an action. [`Screen::update`] carries the action out and
//! returns a [`Transition`], which the app follows. Then [`Screen::draw`] shows the result.
//!
//! Typing is the one exception. A key that is not a command goes straight to the field with the
//! focus, through [`Screen::field_mut`], and `update` is not called.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::animation::Progress;
use super::command::Command;
use super::drawn::Drawn;
use super::popup::Popup;
use super::widgets::{Field, FieldKind, Header};

pub trait Screen {
    /// Everything that the player can do here.
    type Action: Copy;
    /// The type that names the other screens that this one can lead to.
    type Route;

    /// All of the screen's commands, with the most important first. One that does not work just now is
    /// [disabled](Command::only_if). If two that work have the same key, the first one gets it.
    fn commands(&self) -> Vec<Command<Self::Action>>;

    fn update(&mut self, action: Self::Action) -> Transition<Self::Route>;

    /// Draws the screen, and returns where its parts are. This takes `&mut self` only to remember
    /// scroll positions. It must not change a game or read a file.
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) -> Drawn<Self::Action>;

    fn header(&self) -> Option<Header>;

    /// The text of the help. Its first paragraph is the goal, and the rules follow under `# `
    /// headings.
    fn guide(&self) -> String;

    /// The screen's popup. While it is open, its commands replace the screen's.
    fn popup(&self) -> Option<&Popup<Self::Action>> {
        None
    }

    fn popup_mut(&mut self) -> Option<&mut Popup<Self::Action>> {
        None
    }

    /// The field with the focus. It gets pastes, and any key that is not a command.
    fn field(&self) -> Option<&Field> {
        None
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        None
    }

    /// The kind of keypad that a touch screen shows. A screen that has a field only some of the time
    /// overrides this, so that the keypad does not come and go.
    fn keypad(&self) -> Option<FieldKind> {
        self.field().map(Field::kind)
    }

    /// Reads again whatever the screen shows of the saves, which another window may have changed. If
    /// that changes which item of a list is selected, this returns a notice for the player.
    fn refresh(&mut self) -> Option<&'static str> {
        None
    }

    /// Does one short piece of a long job, between keys. Returns `None` if there was nothing to do.
    fn tick(&mut self) -> Option<Transition<Self::Route>> {
        None
    }
}

/// What should happen after an action.
pub enum Transition<Route> {
    Stay,
    /// Something has changed, and the screen wants an animation of this length.
    Animate(Duration),
    Open(Route),
    Back,
    /// A line to show until the next key.
    Notice(String),
    /// Put a text on the clipboard.
    Copy(String),
    /// Gives the player a file of games to download. This and `ChooseFile` are used only on the web
    /// page.
    Download(String),
    ChooseFile,
    Quit,
}

/// What a screen needs to know about the frame that it is drawing.
#[derive(Clone, Copy)]
pub struct DrawContext {
    pub progress: Progress,
    /// With `--ascii`, half blocks become ASCII characters, which are too coarse for large letters.
    pub is_ascii: bool,
    /// A touch screen has buttons instead of keys, so no text on it may name a key.
    pub is_touch: bool,
}
