//! What a screen is.
//!
//! A key goes one way: [`Screen::commands`] turns it into an action, [`Screen::update`] carries
//! that out and returns a [`Transition`], the app follows it, and [`Screen::draw`] shows the result.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::animation::Progress;
use super::command::Command;
use super::popup::Popup;
use super::target::Target;
use super::widgets::{Field, Header};

pub trait Screen {
    /// Everything that the player can do here.
    type Action: Copy;
    /// The other screens that it can lead to.
    type Route;

    /// The commands that work now. The first with a key gets it.
    fn commands(&self) -> Vec<Command<Self::Action>>;

    fn update(&mut self, action: Self::Action) -> Transition<Self::Route>;

    /// It takes `&mut self` only for the state of lists, tables and logs.
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext);

    fn header(&self) -> Option<Header>;

    /// For the help: a first paragraph on the goal, and then the rules under `# ` headings.
    fn guide(&self) -> String;

    /// The places in the last frame that respond to a tap.
    fn targets(&self) -> &[Target<Self::Action>] {
        &[]
    }

    /// Its popup, which gets the keys while it is open.
    fn popup(&self) -> Option<&Popup<Self::Action>> {
        None
    }

    fn popup_mut(&mut self) -> Option<&mut Popup<Self::Action>> {
        None
    }

    /// The part of the last frame in which a popup would hide nothing that the player needs.
    /// A popup that does not fit there is drawn in the middle of the screen.
    fn popup_area(&self) -> Option<Rect> {
        None
    }

    /// The field with the focus, which gets pastes and the keys that are no command.
    fn field(&self) -> Option<&Field> {
        None
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        None
    }

    /// Does one short piece of a long job, between keys. `None` if there was none to do.
    fn tick(&mut self) -> Option<Transition<Self::Route>> {
        None
    }
}

/// What should happen after an action.
pub enum Transition<Route> {
    Stay,
    /// Something has changed, and is shown moving for this long.
    Animate(Duration),
    Open(Route),
    Back,
    /// A line to show until the next key.
    Notice(String),
    /// Put a text on the clipboard.
    Copy(String),
    /// Hand the player a file of games, or ask for one. Only a page offers these.
    Download(String),
    ChooseFile,
    Quit,
}

/// What a screen is told of the frame that it draws.
#[derive(Clone, Copy)]
pub struct DrawContext {
    pub progress: Progress,
    /// Half blocks will become ASCII, which is too coarse to draw letters with.
    pub is_ascii: bool,
    /// A touch screen has buttons instead of keys, so no text on it may name a key.
    pub is_touch: bool,
}
