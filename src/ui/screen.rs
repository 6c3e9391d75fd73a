//! What a screen is, and what it can ask for.
//!
//! A screen lists its commands as a table. That one table feeds key handling, the key bar and the
//! help's menu, so the three cannot disagree.

use std::any::Any;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::keys::Key;
use super::widgets::{Field, Header};
use crate::model::Game;
use crate::saves::{Opening, Session};

/// A popup is a screen too, drawn over another.
pub trait Screen: Any {
    /// It takes `&mut self` only for what a scrolling widget measures. What is drawn depends on
    /// nothing that was drawn before.
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext);

    /// The commands that work now. The first with a key gets it.
    fn commands(&self) -> Vec<Command>;

    fn header(&self) -> Option<Header> {
        None
    }

    /// For the help: a first paragraph on the goal, and then the rules under `# ` headings.
    fn guide(&self) -> String {
        String::new()
    }

    /// The field with the focus, which gets pastes and the keys that are no command.
    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    /// The game that this screen plays.
    fn session(&mut self) -> Option<&mut Session> {
        None
    }

    /// How long it takes to show its last move.
    fn animation(&self) -> Duration {
        Duration::ZERO
    }

    /// Does one short piece of a long job, between keys. `false` if there was none to do.
    fn tick(&mut self) -> bool {
        false
    }

    fn finish_ticking(&mut self) {
        while self.tick() {}
    }
}

/// What a screen is told of the frame that it draws.
#[derive(Clone, Copy)]
pub struct DrawContext {
    pub progress: Progress,
    /// Half blocks will become ASCII, which is too coarse to draw letters with.
    pub is_ascii: bool,
}

/// How far a motion has got, from 0 to 1. Screens are given it, and read no clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress(pub f32);

impl Progress {
    pub const STILL: Self = Self(1.0);

    pub fn is_still(self) -> bool {
        self.0 >= 1.0
    }

    /// How far the part of the motion between `start` and `end` has got.
    pub fn part(self, start: f32, end: f32) -> Self {
        Self(((self.0 - start) / (end - start)).clamp(0.0, 1.0))
    }

    /// A figure on its way from one value to another.
    pub fn between(self, from: u32, to: u32) -> u32 {
        (f64::from(from) + (f64::from(to) - f64::from(from)) * f64::from(self.0)).round() as u32
    }
}

/// What should happen after a command.
pub enum Next {
    Stay,
    /// Something has changed, and is shown moving for this long.
    Animate(Duration),
    Open(Box<dyn Screen>),
    Popup(Box<dyn Screen>),
    /// Close the popup or, if there is none, the screen.
    Close,
    /// Close the popup, and do this to the screen beneath.
    Confirm(Deed),
    Notice(String),
    Play(Opening),
    /// Play a game like this one on a fresh seed.
    Redeal(Game),
    /// Return to the game that the menu offers.
    Continue,
    Watch {
        game: Game,
        whose: &'static str,
    },
    /// Put a text on the clipboard, and show it for selecting.
    Copy {
        title: &'static str,
        text: String,
    },
    Help,
    /// After a question, if a game would be left unsaved.
    Quit,
    Ask(Request),
}

/// What only the event loop can do.
#[derive(Debug, PartialEq)]
pub enum Request {
    Copy(String),
    Redraw,
    Suspend,
    Exit,
}

/// Something to do to a screen.
pub type Deed = Box<dyn FnOnce(&mut dyn Screen) -> Next>;

pub struct Command {
    pub binding: Binding,
    pub deed: Deed,
}

/// Some keys, and the words for what they do.
#[derive(Clone, Copy)]
pub struct Binding {
    pub keys: &'static [Key],
    pub label: &'static str,
    /// A word or two for the key bar, which leaves the binding out if this is empty.
    pub brief: &'static str,
    /// A line for the help, which leaves the binding out if this is empty.
    pub help: &'static str,
}

impl Next {
    pub fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn popup(popup: impl Screen) -> Self {
        Self::Popup(Box::new(popup))
    }
}

/// So that a command which only changes its screen need return nothing.
impl From<()> for Next {
    fn from((): ()) -> Self {
        Self::Stay
    }
}
