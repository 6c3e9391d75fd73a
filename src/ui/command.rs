//! A screen's table from keys to actions.
//!
//! That one table feeds key handling, the key bar and the help's menu, so they cannot disagree.

use super::keys::{Key, Step};
use crate::model::spelling::fold_to_ascii;

pub const NEXT_FIELD: Binding = Binding::new(&[Key::Tab]).in_help("Go to the next field");
pub const PREVIOUS_FIELD: Binding = Binding::new(&[Key::BackTab]).in_help("Go back a field");

/// Some keys, and the words that tell the player what they do.
#[derive(Clone, Copy)]
pub struct Binding {
    pub keys: &'static [Key],
    /// How to write the keys, where the name of the first one would not do.
    label: Option<&'static str>,
    /// A word or two for the key bar.
    pub key_bar: Option<&'static str>,
    /// A line for the help's list of keys.
    pub help: Option<&'static str>,
}

/// One row of the table.
pub struct Command<A> {
    pub binding: Binding,
    pub action: A,
}

impl Binding {
    /// Keys that work, but that neither the key bar nor the help lists yet.
    pub const fn new(keys: &'static [Key]) -> Self {
        Self { keys, label: None, key_bar: None, help: None }
    }

    pub const fn labelled(self, label: &'static str) -> Self {
        Self { label: Some(label), ..self }
    }

    pub const fn in_key_bar(self, words: &'static str) -> Self {
        Self { key_bar: Some(words), ..self }
    }

    pub const fn in_help(self, line: &'static str) -> Self {
        Self { help: Some(line), ..self }
    }

    pub fn label(&self) -> String {
        self.label.map_or_else(|| self.keys[0].to_string(), str::to_owned)
    }
    pub fn to<A>(self, action: A) -> Command<A> {
        Command { binding: self, action }
    }
}

impl<A> Command<A> {
    /// For a screen that holds a part with actions of its own.
    pub fn map<B>(self, wrap: fn(A) -> B) -> Command<B> {
        self.binding.to(wrap(self.action))
    }
}

/// The action of the first command that has `key`.
pub fn find<A>(commands: Vec<Command<A>>, key: Key) -> Option<A> {
    // Neither Caps Lock nor an input method changes a command.
    let key = match key {
        Key::Char(c) => Key::Char(fold_to_ascii(c).to_ascii_lowercase()),
        key => key,
    };
    let found = commands.into_iter().find(|command| command.binding.keys.contains(&key));
    found.map(|command| command.action)
}

pub fn bindings<A>(commands: &[Command<A>]) -> Vec<Binding> {
    commands.iter().map(|command| command.binding).collect()
}

/// The binding that stands for all of [`scrolling`] in the key bar and the help.
const SCROLL: Binding = Binding::new(&[Key::Up, Key::WheelUp])
    .labelled("↑↓")
    .in_help("Scroll; so do PgUp, PgDn, Home and End");

/// The six commands that scroll a text. The key bar lists them if `is_listed`.
pub fn scrolling<A>(is_listed: bool, action: fn(Step) -> A) -> [Command<A>; 6] {
    let up = if is_listed { SCROLL.in_key_bar("scroll") } else { SCROLL };
    stepping(up, Binding::new(&[Key::Down, Key::WheelDown]), action)
}

/// The six commands that move through a list.
pub fn moving<A>(action: fn(Step) -> A) -> [Command<A>; 6] {
    let help = "Move; so do j, k, PgUp, PgDn, Home and End";
    let up = Binding::new(&[Key::Up, Key::Char('k'), Key::WheelUp])
        .labelled("↑↓")
        .in_key_bar("move")
        .in_help(help);
    stepping(up, Binding::new(&[Key::Down, Key::Char('j'), Key::WheelDown]), action)
}

fn stepping<A>(up: Binding, down: Binding, action: fn(Step) -> A) -> [Command<A>; 6] {
    [
        up.to(action(Step::Up)),
        down.to(action(Step::Down)),
        Binding::new(&[Key::PageUp]).to(action(Step::PageUp)),
        Binding::new(&[Key::PageDown]).to(action(Step::PageDown)),
        Binding::new(&[Key::Home]).to(action(Step::First)),
        Binding::new(&[Key::End]).to(action(Step::Last)),
    ]
}
