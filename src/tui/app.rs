//! The state machine: hands each key to the popup or the top screen, and does what that returns.

use std::mem;

use super::keys::{self, Binding, Command, Key, action_for, bind};
use super::screens::{self, HistoryScreen, Menu, Next, Question, Replay, Resumable, Screen, Setup};
use super::widgets::{Popup, Reply};
use crate::game::Game;
use crate::history::History;
use crate::store::{Session, Slot, Store, Stored};
use crate::{Launch, text};

/// What only the event loop can do.
pub enum Request {
    Copy(String),
    Redraw,
    Suspend,
    Quit,
}

/// The keys that work on every screen.
enum Action {
    Help,
    Back,
    Quit,
    QuitAtOnce,
    Suspend,
    Redraw,
}

pub struct App {
    store: Store,
    screen: Screen,
    /// What Esc goes back to, the nearest last. Beneath them all is the menu.
    beneath: Vec<Screen>,
    /// Only the last is shown.
    popups: Vec<Popup>,
    /// An unfinished game that was left for the menu, form and all.
    parked: Option<Screen>,
    /// Where the game being played, or the parked one, is saved.
    slot: Slot,
    /// Unfinished games that were never saved and made way for another.
    displaced: Vec<Game>,
    save_failure: Option<String>,
    /// Shown until the next key.
    notice: Option<String>,
}

impl App {
    pub fn new(launch: Launch, store: Store) -> Self {
        let mut slot = Slot::default();
        let screen = match launch {
            Launch::Menu if store.has_unfinished() => Screen::Menu(Menu::new(Resumable::Unread)),
            Launch::Menu => Screen::Menu(Menu::new(Resumable::Nothing)),
            Launch::Nearly(given) => Setup::nearly_unless_given(given),
            Launch::Replay(game) => Screen::Replay(Replay::new(game, "replay")),
            Launch::Play(session) => {
                slot = session.slot;
                Screen::playing(session.game).introduced()
            }
        };
        Self {
            store,
            screen,
            beneath: Vec::new(),
            popups: Vec::new(),
            parked: None,
            slot,
            displaced: Vec::new(),
            save_failure: None,
            notice: None,
        }
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn popup(&self) -> Option<&Popup> {
        self.popups.last()
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    pub fn save_failure(&self) -> Option<&str> {
        self.save_failure.as_deref()
    }

    /// The keys that work now.
    pub fn bindings(&self) -> Vec<Binding> {
        let own = self.popup().map_or_else(|| self.screen.bindings(), Popup::bindings);
        [own, keys::bindings(self.commands())].concat()
    }

    /// Does what the first frame was not kept waiting for. `true` if there is more to draw.
    pub fn catch_up(&mut self) -> bool {
        let is_behind = matches!(&self.screen, Screen::Menu(menu) if menu.is_unread());
        if is_behind {
            self.refresh_menu();
        }
        is_behind
    }

    /// The games whose codes are printed on quitting.
    pub fn games_to_print(&self) -> impl Iterator<Item = Game> {
        self.displaced.iter().cloned().chain(self.current_game())
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let mut commands = vec![keys::HELP.to(Action::Help)];
        if self.popups.is_empty() && !matches!(self.screen, Screen::Menu(_)) {
            let back = match self.beneath.last() {
                None | Some(Screen::Menu(_)) => bind(&[Key::Esc], "Esc", "menu", "Go to the menu"),
                Some(_) => bind(&[Key::Esc], "Esc", "back", "Go back a screen"),
            };
            commands.push(back.to(Action::Back));
        }
        let is_q_a_letter = matches!(self.screen, Screen::CodeEntry(_));
        if !is_q_a_letter {
            commands.push(bind(&[Key::Char('q')], "q", "quit", "Quit").to(Action::Quit));
        }
        let brief = if is_q_a_letter { "quit" } else { "" };
        commands.extend([
            bind(&[Key::Ctrl('c')], "Ctrl-C", brief, "Quit without a question")
                .to(Action::QuitAtOnce),
            bind(&[Key::Ctrl('z')], "Ctrl-Z", "", "Suspend").to(Action::Suspend),
            bind(&[Key::Ctrl('l')], "Ctrl-L", "", "Redraw").to(Action::Redraw),
        ]);
        commands
    }

    /// While the window is too small to show it, the game waits.
    pub fn on_key(&mut self, key: Key, is_visible: bool) -> Option<Request> {
        self.notice = None;
        let next = match action_for(self.commands(), key) {
            Some(Action::QuitAtOnce) => return Some(Request::Quit),
            Some(Action::Suspend) => return Some(Request::Suspend),
            Some(Action::Redraw) => return Some(Request::Redraw),
            Some(Action::Quit) => Next::Quit,
            _ if !is_visible => Next::Stay,
            Some(Action::Help) => self.toggle_help(),
            Some(Action::Back) => self.go_back(),
            None => match self.popups.last_mut() {
                Some(popup) => match popup.on_key(key) {
                    Some(reply) => return self.on_reply(reply),
                    None => Next::Stay,
                },
                None => self.screen.on_key(key),
            },
        };
        self.follow(next)
    }

    pub fn on_paste(&mut self, text: &str) -> Option<Request> {
        self.notice = None;
        let next = if self.popups.is_empty() { self.screen.on_paste(text) } else { None };
        self.follow(
            next.unwrap_or(Next::Notice("There is no field here to paste into.".to_owned())),
        )
    }

    fn on_reply(&mut self, reply: Reply) -> Option<Request> {
        let next = match (self.popups.pop()?.question(), reply) {
            (Some(Question::Quit), Reply::Yes) => return Some(Request::Quit),
            (Some(Question::Quit) | None, _) => Next::Stay,
            (Some(question), reply) => self.screen.on_reply(question, reply),
        };
        self.follow(next)
    }

    fn follow(&mut self, next: Next) -> Option<Request> {
        match next {
            Next::Stay => {}
            Next::Save(game) => {
                let saved = self.store.save(&mut self.slot, game);
                self.save_failure = saved.err().map(|error| text::not_saved(&error));
            }
            Next::Open(screen) => self.open(*screen),
            Next::OpenHistory => {
                self.open(Screen::History(HistoryScreen::new(History::load(&self.store))))
            }
            Next::Popup(popup) => self.popups.push(popup),
            Next::Notice(notice) => self.notice = Some(notice),
            Next::Begin(game) => self.play(Screen::playing(game).introduced(), Slot::default()),
            Next::Play(session) => self.resume(session),
            Next::OpenCode(game) => self.resume(self.store.session_for(game)),
            Next::Continue => self.carry_on(),
            Next::Deleted(files) => {
                if self.slot.path().is_some_and(|path| files.contains(path)) {
                    self.parked = None;
                }
            }
            Next::Copy(code) => {
                self.notice =
                    Some("Copied, if your terminal allows it. If not, select the code.".to_owned());
                return Some(Request::Copy(code));
            }
            Next::Quit => return self.quit(),
        }
        None
    }

    fn open(&mut self, screen: Screen) {
        self.beneath.push(mem::replace(&mut self.screen, screen));
    }

    fn go_back(&mut self) -> Next {
        let previous = self.beneath.pop().unwrap_or(Screen::Menu(Menu::new(Resumable::Nothing)));
        let left = mem::replace(&mut self.screen, previous);
        if left.game().is_some_and(|game| !game.is_finished()) {
            self.parked = Some(left);
        }
        self.refresh_menu();
        Next::Stay
    }

    fn refresh_menu(&mut self) {
        if !matches!(self.screen, Screen::Menu(_)) {
            return;
        }
        let game = self.current_game().or_else(|| Some(self.latest_unfinished()?.save.game));
        if let Screen::Menu(menu) = &mut self.screen {
            menu.offer(game.map_or(Resumable::Nothing, Resumable::Game));
        }
    }

    fn latest_unfinished(&mut self) -> Option<Stored> {
        let mut skipped = Vec::new();
        let latest = self.store.latest_unfinished(&mut skipped);
        self.notice = text::history::skipped(&skipped);
        latest
    }

    fn carry_on(&mut self) {
        if let Some(parked) = self.parked.take() {
            self.screen = parked;
        } else if let Some(stored) = self.latest_unfinished() {
            self.resume(Session::resumed(stored));
        } else {
            self.refresh_menu();
            self.notice =
                Some("That game has been finished or deleted in another window.".to_owned());
        }
    }

    fn resume(&mut self, session: Session) {
        self.play(Screen::playing(session.game), session.slot);
    }

    /// There is one game at a time, and Esc leads from it to the menu however it was reached.
    fn play(&mut self, screen: Screen, slot: Slot) {
        self.displaced.extend(self.unsaved_game());
        self.screen = screen;
        self.slot = slot;
        self.beneath.clear();
        self.parked = None;
        self.save_failure = None;
    }

    fn toggle_help(&mut self) -> Next {
        if self.popups.pop_if(|popup| popup.is_help()).is_some() {
            return Next::Stay;
        }
        let everywhere = keys::bindings(self.commands());
        Next::Popup(screens::help(&self.screen, &everywhere))
    }

    fn quit(&mut self) -> Option<Request> {
        if self.unsaved_game().is_none() && self.displaced.is_empty() {
            return Some(Request::Quit);
        }
        if self.popup().and_then(Popup::question) != Some(Question::Quit) {
            let text = "A game under way is not saved. Its code will be printed, and \
                        `canyon resume CODE` carries on from there.\n\nQuit now?";
            self.popups.push(Popup::ask(Question::Quit, "Not saved", text));
        }
        None
    }

    fn current_game(&self) -> Option<Game> {
        self.beneath.iter().chain([&self.screen]).chain(&self.parked).find_map(Screen::game)
    }

    fn unsaved_game(&self) -> Option<Game> {
        self.current_game()
            .filter(|game| game.moves() > 0 && !game.is_finished() && !self.slot.holds(game))
    }
}
