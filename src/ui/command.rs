//! A screen's table from keys to actions.
//!
//! That one table feeds key handling, the key bar, the help and a touch screen's buttons, so they
//! cannot disagree. A command that does not work just now stays in the table, and is disabled. On the
//! web page it then keeps an empty place, so that no other command moves under the pointer.

use super::keys::{Key, Step};
use super::widgets::Field;
use crate::model::spelling::fold_to_ascii;

pub const NEXT_FIELD: Binding = Binding::new(&[Key::Tab]).in_help("Go to the next field");
pub const PREVIOUS_FIELD: Binding = Binding::new(&[Key::BackTab]).in_help("Go back a field");

/// Some keys, and the words that tell the player what they do.
#[derive(Clone, Copy)]
pub struct Binding {
    pub keys: &'static [Key],
    /// The pair of arrows that its words stand for, if they do.
    pub arrows: Option<Arrows>,
    /// A word or two for the key bar.
    pub key_bar: Option<&'static str>,
    /// The label of its button on a touch screen. It is the key bar's words unless it is set.
    pub button: Option<&'static str>,
    /// A line for the help's list of keys.
    pub help: Option<&'static str>,
    stands_in_for_enter: bool,
    /// Whether the player may mean to click it several times in quick succession.
    pub repeats: bool,
    pub is_enabled: bool,
    /// Whether its place in the key bar and among the buttons comes after those of the other commands.
    pub is_minor: bool,
}

#[derive(Clone, Copy)]
pub enum Arrows {
    LeftRight,
    UpDown,
}

impl Arrows {
    pub fn keys(self) -> [Key; 2] {
        match self {
            Self::LeftRight => [Key::Left, Key::Right],
            Self::UpDown => [Key::Up, Key::Down],
        }
    }
}

/// One row of the table.
pub struct Command<A> {
    pub binding: Binding,
    pub action: A,
}

impl Binding {
    /// A binding that works, but that neither the key bar nor the help lists yet.
    pub const fn new(keys: &'static [Key]) -> Self {
        Self {
            keys,
            arrows: None,
            key_bar: None,
            button: None,
            help: None,
            stands_in_for_enter: false,
            repeats: false,
            is_enabled: true,
            is_minor: false,
        }
    }

    pub const fn with_keys(self, keys: &'static [Key]) -> Self {
        Self { keys, ..self }
    }

    /// Nothing is lost by one arrow too many, so a pair of arrows repeats.
    pub const fn for_arrows(self, arrows: Arrows) -> Self {
        Self { arrows: Some(arrows), ..self.repeating() }
    }

    /// Both halves of a double click will count. That suits a command such as a roll.
    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub const fn not_repeating(self) -> Self {
        Self { repeats: false, ..self }
    }

    /// Gives it the main place on a screen where Enter does nothing. Such a command must not start
    /// a game, because a player who keeps clicking the main place will run it.
    pub const fn in_main_place(self) -> Self {
        Self { stands_in_for_enter: true, ..self }
    }

    pub const fn in_key_bar(self, words: &'static str) -> Self {
        Self { key_bar: Some(words), button: Some(words), ..self }
    }

    pub const fn on_button(self, words: &'static str) -> Self {
        Self { button: Some(words), ..self }
    }

    pub const fn without_button(self) -> Self {
        Self { button: None, ..self }
    }

    /// Whether it takes the main place, in the key bar and among the buttons.
    pub fn is_main(&self) -> bool {
        self.keys.contains(&Key::Enter) || self.stands_in_for_enter
    }

    pub const fn in_help(self, line: &'static str) -> Self {
        Self { help: Some(line), ..self }
    }

    /// Whether `key` runs it now. Neither Caps Lock nor an input method makes a difference.
    pub fn takes(&self, key: Key) -> bool {
        let key = match key {
            Key::Char(c) => Key::Char(fold_to_ascii(c).to_ascii_lowercase()),
            key => key,
        };
        self.is_enabled && self.keys.contains(&key)
    }

    /// How to write its keys, such as "↑↓" or "Enter".
    pub fn label(&self) -> String {
        match self.arrows.map(Arrows::keys) {
            Some([first, second]) => format!("{first}{second}"),
            None => self.keys[0].to_string(),
        }
    }

    pub fn to<A>(self, action: A) -> Command<A> {
        Command { binding: self, action }
    }
}

impl<A> Command<A> {
    /// Disables the command unless the `condition` holds.
    pub fn only_if(mut self, condition: bool) -> Self {
        self.binding.is_enabled &= condition;
        self
    }

    /// Makes it one of the first to be left out of a key bar that is short of room.
    pub fn minor(mut self) -> Self {
        self.binding.is_minor = true;
        self
    }

    /// Wraps the action, so that a screen can include the commands of one of its parts.
    pub fn map<B>(self, wrap: fn(A) -> B) -> Command<B> {
        self.binding.to(wrap(self.action))
    }
}

/// The action of the first command that takes `key`.
pub fn find<A>(commands: Vec<Command<A>>, key: Key) -> Option<A> {
    commands.into_iter().find(|command| command.binding.takes(key)).map(|command| command.action)
}

/// The bindings of the commands that work now.
pub fn bindings<A>(commands: &[Command<A>]) -> Vec<Binding> {
    commands.iter().map(|command| command.binding).filter(|binding| binding.is_enabled).collect()
}

/// The bindings that may be listed. A binding is named by its first key, so it is left out if that
/// key would run an earlier command instead.
pub fn reachable(bindings: &[Binding]) -> impl Iterator<Item = Binding> {
    let is_free = |&(index, binding): &(usize, &Binding)| {
        bindings[..index].iter().all(|earlier| !earlier.keys.contains(&binding.keys[0]))
    };
    bindings.iter().enumerate().filter(is_free).map(|(_, &binding)| binding)
}

/// The commands that scroll a text. They always work, but the key bar and the buttons offer them only
/// if `is_listed`.
pub fn scrolling<A>(is_listed: bool, action: fn(Step) -> A) -> Vec<Command<A>> {
    let up = Binding::new(&[Key::Up, Key::WheelUp])
        .for_arrows(Arrows::UpDown)
        .in_help("Scroll. PgUp and PgDn also work");
    let down = Binding::new(&[Key::Down, Key::WheelDown]).repeating();
    let (listed_up, listed_down) =
        (up.in_key_bar("scroll").on_button("scroll up"), down.on_button("scroll down"));
    let listed = stepping(listed_up, listed_down, action).map(|command| command.only_if(is_listed));
    let unlisted = stepping(up, down, action).map(|command| command.only_if(!is_listed));
    listed.into_iter().chain(unlisted).collect()
}

/// The six commands that move through a list.
pub fn moving<A>(action: fn(Step) -> A) -> [Command<A>; 6] {
    let up = Binding::new(&[Key::Up, Key::Char('k'), Key::WheelUp])
        .for_arrows(Arrows::UpDown)
        .in_key_bar("move")
        .on_button("up")
        .in_help("Move the selection. j, k, PgUp, PgDn, Home and End also work");
    let down =
        Binding::new(&[Key::Down, Key::Char('j'), Key::WheelDown]).on_button("down").repeating();
    stepping(up, down, action)
}

/// Left at the start of a `field` goes to the field before it, and Right at its end goes to the next.
/// Anywhere else they move the cursor.
pub fn leaving<A>(field: &Field, previous: A, next: A) -> [Command<A>; 2] {
    [
        Binding::new(&[Key::Left]).to(previous).only_if(field.is_cursor_at_start()),
        Binding::new(&[Key::Right]).to(next).only_if(field.is_cursor_at_end()),
    ]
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
