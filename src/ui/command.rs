//! Writing a screen's table of commands.

use std::any::Any;

use super::keys::{Key, Step};
use super::screen::{Binding, Command, Deed, Next, Screen};
use crate::model::spelling::fold_to_ascii;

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

/// Lets screens of every type share one stack, while each writes its deeds for its own.
pub fn deed<S: Screen, N: Into<Next>>(act: impl FnOnce(&mut S) -> N + 'static) -> Deed {
    Box::new(|screen| act(own_type(screen)).into())
}

fn own_type<S: Screen>(screen: &mut dyn Screen) -> &mut S {
    (screen as &mut dyn Any).downcast_mut().expect("a deed is done to the screen that gave it")
}

impl Binding {
    pub fn to<S: Screen, N: Into<Next>>(self, act: impl FnOnce(&mut S) -> N + 'static) -> Command {
        Command { binding: self, deed: deed(act) }
    }

    /// For a command that needs nothing of its screen.
    pub fn leads_to(self, next: Next) -> Command {
        Command { binding: self, deed: Box::new(|_| next) }
    }
}

/// The commands of a screen that is a `part` of another, as that other's.
pub fn of_part<S: Screen>(
    commands: Vec<Command>,
    part: fn(&mut S) -> &mut dyn Screen,
) -> impl Iterator<Item = Command> {
    commands
        .into_iter()
        .map(move |Command { binding, deed }| binding.to(move |whole| deed(part(whole))))
}

pub fn find(commands: impl IntoIterator<Item = Command>, key: Key) -> Option<Deed> {
    // Neither Caps Lock nor an input method changes a command.
    let key =
        if let Key::Char(c) = key { Key::Char(fold_to_ascii(c).to_ascii_lowercase()) } else { key };
    commands
        .into_iter()
        .find(|command| command.binding.keys.contains(&key))
        .map(|command| command.deed)
}

/// The six commands that scroll a text. `brief` names it in the key bar.
pub fn scrolling<S: Screen>(brief: &'static str, scroll: fn(&mut S, Step)) -> [Command; 6] {
    let up = bind(&[Key::Up], "↑↓", brief, "Scroll; so do PgUp, PgDn, Home and End");
    stepping(up, unlisted(&[Key::Down]), scroll)
}

/// The six commands that move through a list.
pub fn moving<S: Screen>(go: fn(&mut S, Step)) -> [Command; 6] {
    let help = "Move; so do j, k, PgUp, PgDn, Home and End";
    let up = bind(&[Key::Up, Key::Char('k')], "↑↓", "move", help);
    stepping(up, unlisted(&[Key::Down, Key::Char('j')]), go)
}

fn stepping<S: Screen>(up: Binding, down: Binding, go: fn(&mut S, Step)) -> [Command; 6] {
    let to = |binding: Binding, step| binding.to(move |screen| go(screen, step));
    [
        to(up, Step::Up),
        to(down, Step::Down),
        to(unlisted(&[Key::PageUp]), Step::PageUp),
        to(unlisted(&[Key::PageDown]), Step::PageDown),
        to(unlisted(&[Key::Home]), Step::First),
        to(unlisted(&[Key::End]), Step::Last),
    ]
}

pub const NEXT_FIELD: Binding = bind(&[Key::Tab], "Tab", "field", "Go to the next field");
pub const PREVIOUS_FIELD: Binding = bind(&[Key::BackTab], "Shift-Tab", "", "Go back a field");
