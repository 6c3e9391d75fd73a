//! The buttons of a touch screen. The page lays them out in a grid that never changes its size.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "a terminal has no buttons"))]

use super::places::Places;
use crate::ui::command::Binding;
use crate::ui::keys::Key;
use crate::ui::text::capitalised;
use crate::ui::widgets::{Field, FieldKind};

/// How many places the grid has beside the main one. A keypad takes half of the grid, and the
/// buttons are then half as wide.
const PLACES: usize = 11;
const PLACES_BESIDE_A_KEYPAD: usize = 10;
/// These keys have the last places on every screen. Yes has one of its own, so that it never appears
/// under a finger that was tapping something else.
const LAST_KEYS: [Key; 3] = [Key::F1, Key::Esc, Key::Char('y')];

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Buttons {
    pub main: Option<Button>,
    /// A place is `None` while its command does not work.
    pub places: Vec<Option<Button>>,
    /// Digits, or a text box. It is there through all the steps of a screen that has a field.
    pub keypad: Option<FieldKind>,
    /// The keys of the keypad that work now.
    pub keypad_keys: Vec<Button>,
    /// What the text box holds. It is `None` unless such a field has the focus.
    pub text: Option<String>,
}

#[derive(Debug, serde::Serialize)]
pub struct Button {
    /// The name of its key. A browser may translate the label, so the page sends this back.
    pub id: String,
    pub label: String,
    #[serde(skip)]
    pub key: Key,
    #[serde(skip)]
    pub repeats: bool,
}

impl Buttons {
    /// `field` is the one with the focus.
    pub fn new(places: &Places, keypad: Option<FieldKind>, field: Option<&Field>) -> Self {
        let count = if keypad.is_some() { PLACES_BESIDE_A_KEYPAD } else { PLACES };
        let with_button = places.own.iter().filter(|place| place.button.is_some());
        let mut keys: Vec<_> = with_button.map(|place| Some(place.keys[0])).collect();
        keys.resize(count - LAST_KEYS.len(), None);
        keys.extend(LAST_KEYS.map(Some));
        Self {
            main: places.main().and_then(Button::of),
            places: keys.into_iter().map(|key| Button::of(places.of(key?)?)).collect(),
            keypad,
            keypad_keys: keypad_keys(places, field).into_iter().map(Button::on_keypad).collect(),
            text: field.filter(|field| field.is_for_text()).map(Field::text),
        }
    }

    pub fn find(self, id: &str) -> Option<Button> {
        let mut all =
            self.main.into_iter().chain(self.places.into_iter().flatten()).chain(self.keypad_keys);
        all.find(|button| button.id == id)
    }
}

impl Button {
    fn of(binding: Binding) -> Option<Self> {
        let (key, label) = (binding.keys[0], capitalised(binding.button?));
        Some(Self { id: key.to_string(), label, key, repeats: binding.repeats })
    }

    fn on_keypad(key: Key) -> Self {
        Self { id: key.to_string(), label: key.to_string(), key, repeats: true }
    }
}

/// Outside a field, only the digits that select a card work.
fn keypad_keys(places: &Places, field: Option<&Field>) -> Vec<Key> {
    let digits = ('0'..='9').map(Key::Char);
    match field.map(Field::kind) {
        None => digits.filter(|&digit| places.of(digit).is_some()).collect(),
        Some(FieldKind::Amount) => digits.chain([Key::Backspace]).collect(),
        Some(FieldKind::Seed) => digits.chain([Key::Backspace, Key::Char('-')]).collect(),
        Some(FieldKind::Text) => Vec::new(),
    }
}
