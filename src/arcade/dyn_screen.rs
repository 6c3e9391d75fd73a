//! [`Screen`] with its type of action hidden, so that screens of all kinds fit on one stack.

use ratatui::prelude::*;

use crate::games::{Route, Transition};
use crate::ui::command::{self, Binding};
use crate::ui::drawn::Drawn;
use crate::ui::keys::Key;
use crate::ui::overlay::Overlay;
use crate::ui::popup::{Popup, PopupKind};
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::target::{self, Target};
use crate::ui::widgets::{Field, FieldKind, Header};

pub trait DynScreen {
    /// The bindings that work now. While the popup is open, they are the popup's.
    fn bindings(&self) -> Vec<Binding>;
    /// All of the screen's own bindings, even the disabled ones.
    fn table(&self) -> Vec<Binding>;
    fn keypad(&self) -> Option<FieldKind>;
    /// Returns `None` if no binding has the key.
    fn on_key(&mut self, key: Key) -> Option<Transition>;
    /// Returns `None` if the last frame had nothing to tap at `position`.
    fn on_tap(&mut self, position: Position) -> Option<Transition>;

    /// It is `None` unless the popup is open.
    fn popup_kind(&self) -> Option<PopupKind>;
    fn close_popup(&mut self);
    /// Draws the screen, and then its popup over it.
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) -> Layers;
    fn header(&self) -> Option<Header>;
    fn guide(&self) -> String;
    fn field(&self) -> Option<&Field>;
    fn field_mut(&mut self) -> Option<&mut Field>;
    fn refresh(&mut self) -> Option<&'static str>;
    fn tick(&mut self) -> Option<Transition>;

    fn takes(&self, key: Key) -> bool {
        self.bindings().iter().any(|binding| binding.takes(key))
    }
}

/// What a screen and its popup drew. The actions of the screen's targets are left out.
pub struct Layers {
    pub screen: Drawn<()>,
    pub popup: Option<Overlay>,
}

/// A screen on the stack. Only here is the type of its actions known, so the targets of its last frame
/// are kept here.
pub struct Mounted<S: Screen> {
    pub screen: S,
    targets: Vec<Target<S::Action>>,
}

impl<S: Screen> Mounted<S> {
    pub fn new(screen: S) -> Self {
        Self { screen, targets: Vec::new() }
    }
}

impl<S: Screen<Route = Route>> DynScreen for Mounted<S> {
    fn bindings(&self) -> Vec<Binding> {
        match self.screen.popup().filter(|popup| popup.is_open()) {
            Some(popup) => command::bindings(&popup.commands()),
            None => command::bindings(&self.screen.commands()),
        }
    }

    fn table(&self) -> Vec<Binding> {
        self.screen.commands().iter().map(|command| command.binding).collect()
    }

    fn keypad(&self) -> Option<FieldKind> {
        self.screen.keypad()
    }

    fn on_key(&mut self, key: Key) -> Option<Transition> {
        let action = match self.screen.popup_mut().filter(|popup| popup.is_open()) {
            Some(popup) => popup.update(command::find(popup.commands(), key)?),
            None => Some(command::find(self.screen.commands(), key)?),
        };
        Some(action.map_or(Transition::Stay, |action| self.screen.update(action)))
    }

    fn on_tap(&mut self, position: Position) -> Option<Transition> {
        Some(self.screen.update(target::find(&self.targets, position)?.action))
    }

    fn popup_kind(&self) -> Option<PopupKind> {
        self.screen.popup()?.kind()
    }

    fn close_popup(&mut self) {
        if let Some(popup) = self.screen.popup_mut() {
            *popup = Popup::Closed;
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) -> Layers {
        let drawn = self.screen.draw(frame, area, context);
        self.targets.clone_from(&drawn.targets);
        let popup = self.screen.popup_mut();
        Layers {
            popup: popup.and_then(|it| it.draw(frame, area, drawn.popup_area, context.is_touch)),
            screen: drawn.map(|_| ()),
        }
    }

    fn header(&self) -> Option<Header> {
        self.screen.header()
    }

    fn guide(&self) -> String {
        self.screen.guide()
    }

    fn field(&self) -> Option<&Field> {
        self.screen.field()
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        self.screen.field_mut()
    }

    fn refresh(&mut self) -> Option<&'static str> {
        self.screen.refresh()
    }

    fn tick(&mut self) -> Option<Transition> {
        self.screen.tick()
    }
}
