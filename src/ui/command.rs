//! A screen's table from keys to actions.
//!
//! That one table feeds key handling, the key bar and the help's menu, so they cannot disagree.

use super::keys::{Key, Step};
use crate::model::spelling::fold_to_ascii;

pub const NEXT_FIELD: Binding = bind(&[Key::Tab], "Tab", "field", "Go to the next field");
pub const PREVIOUS_FIELD: Binding = bind(&[Key::BackTab], "Shift-Tab", "", "Go back a field");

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

/// One row of the table.
pub struct Command<A> {
    pub binding: Binding,
    pub action: A,
}

pub const fn bind(
    keys: &'static [Key],
    label: &'static str,
    brief: &'static str,
    help: &'static str,
) -> Binding {
    Binding { keys, label, brief, help }
}

/// Keys that another line of the help speaks for.
pub const fn unlisted(keys: &'static [Key]) -> Binding {
    bind(keys, "", "", "")
}

impl Binding {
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

/// The six commands that scroll a text. `brief` names them in the key bar.
pub fn scrolling<A>(brief: &'static str, action: fn(Step) -> A) -> [Command<A>; 6] {
    let up = bind(&[Key::Up], "↑↓", brief, "Scroll; so do PgUp, PgDn, Home and End");
    stepping(up, unlisted(&[Key::Down]), action)
}

/// The six commands that move through a list.
pub fn moving<A>(action: fn(Step) -> A) -> [Command<A>; 6] {
    let help = "Move; so do j, k, PgUp, PgDn, Home and End";
    let up = bind(&[Key::Up, Key::Char('k')], "↑↓", "move", help);
    stepping(up, unlisted(&[Key::Down, Key::Char('j')]), action)
}

fn stepping<A>(up: Binding, down: Binding, action: fn(Step) -> A) -> [Command<A>; 6] {
    [
        up.to(action(Step::Up)),
        down.to(action(Step::Down)),
        unlisted(&[Key::PageUp]).to(action(Step::PageUp)),
        unlisted(&[Key::PageDown]).to(action(Step::PageDown)),
        unlisted(&[Key::Home]).to(action(Step::First)),
        unlisted(&[Key::End]).to(action(Step::Last)),
    ]
}
