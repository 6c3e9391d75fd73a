//! The screens. Each keeps its own state, lists its commands, answers a key with what should
//! happen [`Next`], and draws from `&self`.

mod chaco;
mod code_entry;
mod finished;
mod help;
mod history;
mod menu;
mod nearly;
mod replay;
mod review;
mod setup;

use std::path::PathBuf;

use ratatui::prelude::*;

pub use help::help;
pub use history::HistoryScreen;
pub use menu::{Menu, Resumable};
pub use replay::Replay;
pub use setup::Setup;

use super::keys::{Binding, Key, bindings};
use super::widgets::{InputRefusal, Popup, Reply};
use crate::game::Game;
use crate::store::Session;
use chaco::ChacoScreen;
use code_entry::CodeEntry;
use nearly::NearlyScreen;
use review::{CountdownReview, ReignReview};

pub enum Screen {
    Menu(Menu),
    Setup(Setup),
    CodeEntry(CodeEntry),
    History(HistoryScreen),
    Nearly(NearlyScreen),
    Chaco(Box<ChacoScreen>),
    Replay(Replay),
    CountdownReview(CountdownReview),
    ReignReview(ReignReview),
}

/// What a screen asks the app to do after a key.
pub enum Next {
    Stay,
    /// A move was made.
    Save(Game),
    Open(Box<Screen>),
    OpenHistory,
    Popup(Popup),
    Notice(String),
    /// Play a new game, from its introduction.
    Begin(Game),
    Play(Session),
    /// Play on from a code, which may equal a saved game.
    OpenCode(Game),
    Continue,
    Deleted(Vec<PathBuf>),
    Copy(String),
    Quit,
}

/// What a popup with a yes or a no is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Quit,
    Delete,
    Starve,
    FollowAdvice,
}

impl Next {
    fn open(screen: Screen) -> Self {
        Self::Open(Box::new(screen))
    }

    fn after_input(input: Result<(), InputRefusal>) -> Self {
        input.map_or_else(
            |refusal| Self::Popup(Popup::refusal("Not entered", refusal)),
            |()| Self::Stay,
        )
    }
}

impl Screen {
    pub fn playing(game: Game) -> Self {
        match game {
            Game::Nearly(game) => Self::Nearly(NearlyScreen::new(game)),
            Game::Chaco(game) => Self::Chaco(Box::new(ChacoScreen::new(game))),
        }
    }

    /// Puts the introduction first, if the game has one and no move has been made.
    pub fn introduced(mut self) -> Self {
        if let Self::Chaco(screen) = &mut self {
            screen.introduce();
        }
        self
    }

    fn reviewing(game: Game) -> Self {
        match game {
            Game::Nearly(game) => Self::CountdownReview(CountdownReview::new(game)),
            Game::Chaco(game) => Self::ReignReview(ReignReview::new(game)),
        }
    }

    /// The game that this screen plays.
    pub fn game(&self) -> Option<Game> {
        match self {
            Self::Nearly(screen) => Some(screen.game()),
            Self::Chaco(screen) => Some(screen.game()),
            _ => None,
        }
    }

    pub fn bindings(&self) -> Vec<Binding> {
        match self {
            Self::Menu(screen) => bindings(screen.commands()),
            Self::Setup(screen) => bindings(screen.commands()),
            Self::CodeEntry(screen) => bindings(screen.commands()),
            Self::History(screen) => bindings(screen.commands()),
            Self::Nearly(screen) => bindings(screen.commands()),
            Self::Chaco(screen) => bindings(screen.commands()),
            Self::Replay(screen) => bindings(screen.commands()),
            Self::CountdownReview(screen) => bindings(screen.commands()),
            Self::ReignReview(screen) => bindings(screen.commands()),
        }
    }

    pub fn on_key(&mut self, key: Key) -> Next {
        match self {
            Self::Menu(screen) => screen.on_key(key),
            Self::Setup(screen) => screen.on_key(key),
            Self::CodeEntry(screen) => screen.on_key(key),
            Self::History(screen) => screen.on_key(key),
            Self::Nearly(screen) => screen.on_key(key),
            Self::Chaco(screen) => screen.on_key(key),
            Self::Replay(screen) => screen.on_key(key),
            Self::CountdownReview(screen) => screen.on_key(key),
            Self::ReignReview(screen) => screen.on_key(key),
        }
    }

    /// `None` where no field has the focus.
    pub fn on_paste(&mut self, text: &str) -> Option<Next> {
        let pasted = match self {
            Self::Setup(screen) => screen.focused_field()?.paste(text),
            Self::CodeEntry(screen) => screen.paste(text),
            Self::Chaco(screen) => screen.focused_field()?.paste(text),
            _ => return None,
        };
        Some(Next::after_input(pasted))
    }

    pub fn on_reply(&mut self, question: Question, reply: Reply) -> Next {
        match self {
            Self::History(screen) if reply == Reply::Yes => screen.delete_selected(),
            Self::Chaco(screen) => screen.on_reply(question, reply),
            _ => Next::Stay,
        }
    }

    /// Returns where the cursor belongs, if a field has the focus.
    pub fn render(&self, area: Rect, buf: &mut Buffer) -> Option<Position> {
        match self {
            Self::Setup(screen) => return screen.render(area, buf),
            Self::CodeEntry(screen) => return screen.render(area, buf),
            Self::Chaco(screen) => return screen.render(area, buf),
            Self::Menu(screen) => screen.render(area, buf),
            Self::History(screen) => screen.render(area, buf),
            Self::Nearly(screen) => screen.render(area, buf),
            Self::Replay(screen) => screen.render(area, buf),
            Self::CountdownReview(screen) => screen.render(area, buf),
            Self::ReignReview(screen) => screen.render(area, buf),
        }
        None
    }
}
