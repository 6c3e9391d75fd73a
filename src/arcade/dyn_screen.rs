//! Any screen, with its type of action put out of sight, so that all kinds fit on one stack.

use ratatui::prelude::*;

use crate::games::{Route, Transition};
use crate::ui::command::{self, Binding};
use crate::ui::keys::Key;
use crate::ui::popup::Popup;
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::widgets::{Field, Header};

pub trait DynScreen {
    /// Its popup's while that is open, and else its own.
    fn bindings(&mut self) -> Vec<Binding>;
    /// `None` if the key is none of those.
    fn on_key(&mut self, key: Key) -> Option<Transition>;
    fn has_popup(&mut self) -> bool;
    fn close_popup(&mut self);
    /// With its popup over it.
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext);
    fn popup_area(&self) -> Option<Rect>;
    fn header(&self) -> Option<Header>;
    fn guide(&self) -> String;
    fn field(&mut self) -> Option<&mut Field>;
    fn tick(&mut self) -> Option<Transition>;
}

impl<S: Screen<Route = Route>> DynScreen for S {
    fn bindings(&mut self) -> Vec<Binding> {
        match open_popup(self) {
            Some(popup) => command::bindings(&popup.commands()),
            None => command::bindings(&self.commands()),
        }
    }

    fn on_key(&mut self, key: Key) -> Option<Transition> {
        let action = match open_popup(self) {
            Some(popup) => popup.update(command::find(popup.commands(), key)?),
            None => Some(command::find(self.commands(), key)?),
        };
        Some(action.map_or(Transition::Stay, |action| self.update(action)))
    }

    fn has_popup(&mut self) -> bool {
        open_popup(self).is_some()
    }

    fn close_popup(&mut self) {
        if let Some(popup) = self.popup() {
            *popup = Popup::Closed;
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) {
        Screen::draw(self, frame, area, context);
        let preferred = Screen::popup_area(self);
        if let Some(popup) = self.popup() {
            popup.draw(frame, area, preferred);
        }
    }

    fn popup_area(&self) -> Option<Rect> {
        Screen::popup_area(self)
    }

    fn header(&self) -> Option<Header> {
        Screen::header(self)
    }

    fn guide(&self) -> String {
        Screen::guide(self)
    }

    fn field(&mut self) -> Option<&mut Field> {
        Screen::field(self)
    }

    fn tick(&mut self) -> Option<Transition> {
        Screen::tick(self)
    }
}

fn open_popup<S: Screen>(screen: &mut S) -> Option<&mut Popup<S::Action>> {
    screen.popup().filter(|popup| popup.is_open())
}
