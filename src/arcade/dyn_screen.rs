//! [`Screen`] with its type of action hidden, so that screens of all kinds fit on one stack.

use ratatui::prelude::*;

use crate::games::{Route, Transition};
use crate::ui::command::{self, Binding};
use crate::ui::keys::Key;
use crate::ui::outline::Outline;
use crate::ui::overlay::Overlay;
use crate::ui::popup::Popup;
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::target::{self, Target};
use crate::ui::widgets::{Field, FieldKind, Header};

pub trait DynScreen {
    /// The popup's bindings while it is open, and otherwise the screen's.
    fn bindings(&self) -> Vec<Binding>;
    fn places(&self) -> Vec<Binding>;
    fn keypad(&self) -> Option<FieldKind>;
    fn takes(&self, key: Key) -> bool;
    /// Returns `None` if no binding has the key.
    fn on_key(&mut self, key: Key) -> Option<Transition>;
    /// Returns `None` if there is nothing to tap at `position`.
    fn on_tap(&mut self, position: Position) -> Option<Transition>;
    fn target_at(&self, position: Position) -> Option<Target<()>>;
    fn outline(&self) -> Outline;

    fn has_popup(&self) -> bool;
    fn close_popup(&mut self);
    /// Draws the screen, and then its popup over it.
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) -> Option<Overlay>;
    fn popup_area(&self) -> Option<Rect>;
    fn header(&self) -> Option<Header>;
    fn guide(&self) -> String;
    fn field(&self) -> Option<&Field>;
    fn field_mut(&mut self) -> Option<&mut Field>;
    fn refresh(&mut self) -> Option<&'static str>;
    fn tick(&mut self) -> Option<Transition>;
}

impl<S: Screen<Route = Route>> DynScreen for S {
    fn bindings(&self) -> Vec<Binding> {
        match self.popup().filter(|popup| popup.is_open()) {
            Some(popup) => command::bindings(&popup.commands()),
            None => command::bindings(&self.commands()),
        }
    }

    fn places(&self) -> Vec<Binding> {
        Screen::places(self)
    }

    fn keypad(&self) -> Option<FieldKind> {
        Screen::keypad(self)
    }

    fn takes(&self, key: Key) -> bool {
        match self.popup().filter(|popup| popup.is_open()) {
            Some(popup) => command::find(popup.commands(), key).is_some(),
            None => command::find(self.commands(), key).is_some(),
        }
    }

    fn on_key(&mut self, key: Key) -> Option<Transition> {
        let action = match self.popup_mut().filter(|popup| popup.is_open()) {
            Some(popup) => popup.update(command::find(popup.commands(), key)?),
            None => Some(command::find(self.commands(), key)?),
        };
        Some(action.map_or(Transition::Stay, |action| self.update(action)))
    }

    fn on_tap(&mut self, position: Position) -> Option<Transition> {
        Some(self.update(target::find(&self.targets(), position)?.action))
    }

    fn target_at(&self, position: Position) -> Option<Target<()>> {
        Some(target::find(&self.targets(), position)?.map(|_| ()))
    }

    fn outline(&self) -> Outline {
        Screen::outline(self)
    }

    fn has_popup(&self) -> bool {
        self.popup().is_some_and(Popup::is_open)
    }

    fn close_popup(&mut self) {
        if let Some(popup) = self.popup_mut() {
            *popup = Popup::Closed;
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) -> Option<Overlay> {
        Screen::draw(self, frame, area, context);
        let preferred = Screen::popup_area(self);
        self.popup_mut()?.draw(frame, area, preferred, context.is_touch)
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

    fn field(&self) -> Option<&Field> {
        Screen::field(self)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        Screen::field_mut(self)
    }

    fn refresh(&mut self) -> Option<&'static str> {
        Screen::refresh(self)
    }

    fn tick(&mut self) -> Option<Transition> {
        Screen::tick(self)
    }
}
