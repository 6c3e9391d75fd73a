//! The state machine: hands each key to the popup or the top screen, and does what that returns.

use std::time::{Duration, Instant};

use ratatui::Frame;
use ratatui::layout::Size;

use super::help::Help;
use super::key_bar::HELP;
use super::launch::Launch;
use super::listing;
use super::menu::Menu;
use super::replay::Replay;
use super::stack::{Resumable, Stack};
use super::view::{self, View};
use crate::games::{self, nearly};
use crate::model::Game;
use crate::model::deal::SeedSource;
use crate::saves::{Calendar, Opening, Session, Store};
use crate::ui::command::{self, bind};
use crate::ui::display_mode::DisplayMode;
use crate::ui::keys::Key;
use crate::ui::popup::{Message, Question};
use crate::ui::screen::{Command, DrawContext, Next, Progress, Request, Screen};
use crate::ui::widgets::{Field, InputRefusal};

pub struct App {
    pub mode: DisplayMode,
    pub is_animated: bool,
    store: Store,
    seeds: SeedSource,
    stack: Stack,
    popup: Option<Box<dyn Screen>>,
    /// Shown until the next key.
    notice: Option<String>,
    animation: Option<Animation>,
}

struct Animation {
    began: Instant,
    length: Duration,
}

impl App {
    /// Luck and the date are passed in, as is the time of each key and frame, so tests can fix them.
    pub fn new(
        launch: Launch,
        store: Store,
        mut seeds: SeedSource,
        calendar: fn() -> Calendar,
    ) -> Self {
        let stack = Stack::new(Menu::new(store.clone(), seeds.fork(), calendar));
        let (mode, is_animated) = (DisplayMode::default(), true);
        let mut app = Self {
            mode,
            is_animated,
            store,
            seeds,
            stack,
            popup: None,
            notice: None,
            animation: None,
        };
        match launch {
            Launch::Menu => app.refresh_menu(),
            Launch::Nearly(given) => match given.game() {
                Some(game) => app.play(Opening::New(game)),
                None => app.stack.push(Box::new(nearly::Setup::new(&given, app.seeds.fork()))),
            },
            Launch::Play(opening) => app.play(opening),
            Launch::Replay(game) => app.stack.push(Box::new(Replay::of_code(game))),
        }
        app
    }

    pub fn draw(&mut self, frame: &mut Frame, now: Instant) {
        let bindings = self.commands().into_iter().map(|command| command.binding).collect();
        let context = DrawContext { progress: self.progress(now), is_ascii: self.mode.is_ascii };
        let alarm = self.stack.failure();
        let (screen, popup, notice) =
            (self.stack.top(), self.popup.as_deref_mut(), self.notice.as_deref());
        View { screen, popup, alarm, notice, bindings, context }.draw(frame);
        self.mode.apply(frame.buffer_mut());
    }

    pub fn is_animating(&self, now: Instant) -> bool {
        !self.progress(now).is_still()
    }

    /// Does a short piece of whatever the top screen has to work out. `false` if there is nothing.
    pub fn tick(&mut self) -> bool {
        self.stack.top().tick()
    }

    /// Any key ends the motion, and does its own job too.
    pub fn on_key(&mut self, key: Key, window: Size, now: Instant) -> Option<Request> {
        (self.notice, self.animation) = (None, None);
        // While the window is too small to show it, the game waits.
        let commands = if view::fits(window) { self.commands() } else { self.ways_out() };
        let next = match command::find(commands, key) {
            Some(deed) => deed(self.front()),
            None => self.enter(window, |field| field.edit(key)).unwrap_or(Next::Stay),
        };
        self.follow(next, now)
    }

    pub fn on_paste(&mut self, text: &str, window: Size, now: Instant) -> Option<Request> {
        (self.notice, self.animation) = (None, None);
        let next = self.enter(window, |field| field.paste(text));
        self.follow(
            next.unwrap_or(Next::Notice("There is no field here to paste into.".to_owned())),
            now,
        )
    }

    /// The games whose codes are to be printed.
    pub fn close(self) -> Vec<Game> {
        self.stack.close()
    }

    fn progress(&self, now: Instant) -> Progress {
        self.animation.as_ref().map_or(Progress::STILL, |Animation { began, length }| {
            Progress(now.saturating_duration_since(*began).div_duration_f32(*length).min(1.0))
        })
    }

    fn front(&mut self) -> &mut dyn Screen {
        self.popup.as_deref_mut().unwrap_or_else(|| self.stack.top())
    }

    /// `None` where no field has the focus.
    fn enter(
        &mut self,
        window: Size,
        input: impl FnOnce(&mut Field) -> Result<(), InputRefusal>,
    ) -> Option<Next> {
        let entered = input(self.front().field().filter(|_| view::fits(window))?);
        Some(entered.map_or_else(
            |refusal| Next::popup(Message::refusal("Not entered", refusal)),
            Next::from,
        ))
    }

    fn commands(&mut self) -> Vec<Command> {
        let mut commands = self.front().commands();
        commands.push(HELP.leads_to(Next::Help));
        match self.stack.depth() {
            _ if self.popup.is_some() => {}
            0 => {}
            1 => commands
                .push(bind(&[Key::Esc], "Esc", "menu", "Go to the menu").leads_to(Next::Close)),
            _ => commands
                .push(bind(&[Key::Esc], "Esc", "back", "Go back a screen").leads_to(Next::Close)),
        }
        commands.extend(self.ways_out());
        commands
    }

    fn ways_out(&mut self) -> Vec<Command> {
        let is_q_a_letter = self.stack.top().field().is_some_and(|field| field.is_for_text());
        let quit = (!is_q_a_letter)
            .then(|| bind(&[Key::Char('q')], "q", "quit", "Quit").leads_to(Next::Quit));
        let brief = if is_q_a_letter { "quit" } else { "" };
        let always = [
            bind(&[Key::Ctrl('c')], "Ctrl-C", brief, "Quit without a question")
                .leads_to(Next::Ask(Request::Exit)),
            bind(&[Key::Ctrl('z')], "Ctrl-Z", "", "Suspend").leads_to(Next::Ask(Request::Suspend)),
            bind(&[Key::Ctrl('l')], "Ctrl-L", "", "Redraw").leads_to(Next::Ask(Request::Redraw)),
        ];
        quit.into_iter().chain(always).collect()
    }

    fn follow(&mut self, next: Next, now: Instant) -> Option<Request> {
        match next {
            Next::Stay => {}
            Next::Animate(length) => {
                self.animation = self.is_animated.then_some(Animation { began: now, length })
            }
            Next::Open(screen) => self.stack.push(screen),
            Next::Popup(popup) => self.popup = Some(popup),
            Next::Close if self.popup.is_some() => self.popup = None,
            Next::Close => {
                self.stack.pop();
                self.refresh_menu();
            }
            Next::Confirm(deed) => {
                self.popup = None;
                let next = deed(self.stack.top());
                return self.follow(next, now);
            }
            Next::Notice(notice) => self.notice = Some(notice),
            Next::Play(opening) => self.play(opening),
            Next::Redeal(like) => {
                let game = self.seeds.game_like(&like);
                self.play(Opening::New(game));
            }
            Next::Continue => self.carry_on(),
            Next::Watch { game, whose } => {
                self.stack.push(Box::new(Replay::of_leader(game, whose)))
            }
            Next::Copy { title, text } => {
                self.popup = Some(Box::new(Message::selectable(title, &text)));
                return Some(Request::Copy(text));
            }
            Next::Help => {
                self.popup = None;
                self.popup = Some(Box::new(Help::new(self.commands(), &self.stack.top().guide())));
            }
            Next::Quit if self.stack.has_unsaved_game_under_way() => {
                let text = "A game under way is not saved. Its code will be printed, and \
                            `canyon resume CODE` carries on from there.\n\nQuit now?";
                let quit = Box::new(|_: &mut dyn Screen| Next::Ask(Request::Exit));
                self.popup = Some(Box::new(Question::new("Not saved", text, quit)));
            }
            Next::Quit => return Some(Request::Exit),
            Next::Ask(request) => return Some(request),
        }
        None
    }

    fn play(&mut self, opening: Opening) {
        self.stack.replace_all(games::play(Session::open(&self.store, opening)));
    }

    fn refresh_menu(&mut self) {
        if self.stack.depth() == 0 {
            let mut skipped = Vec::new();
            let game =
                self.stack.resumable(&self.store, &mut skipped).map(|resumable| match resumable {
                    Resumable::Parked(game) => game,
                    Resumable::Saved(stored) => stored.save.game,
                });
            self.stack.menu.refresh(game);
            self.notice = listing::skipped(&skipped);
        }
    }

    fn carry_on(&mut self) {
        match self.stack.resumable(&self.store, &mut Vec::new()) {
            Some(Resumable::Parked(_)) => self.stack.unpark(),
            Some(Resumable::Saved(stored)) => self.play(Opening::Saved(stored)),
            None => {
                self.refresh_menu();
                self.notice =
                    Some("That game has been finished or deleted in another window.".to_owned());
            }
        }
    }
}
