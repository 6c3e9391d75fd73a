//! The app is the state machine of screens. It hands each key to the popup or screen that is in
//! front, and then follows the [`Transition`] that comes back.
//!
//! The app reads no clock. Its host passes in `now`, which is the time since the host started.

mod browser;
mod clicks;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Size;

use super::burst_guard::BurstGuard;
use super::click_guard::ClickGuard;
use super::help::{self, Help};
use super::key_bar::{HELP, KeyBar};
use super::navigator::Navigator;
use super::places::Places;
use super::view::{self, View};
use crate::games::reign::share;
use crate::games::{Route, Transition};
use crate::model::Game;
use crate::model::spelling::fold_to_ascii;
use crate::ui::animation::Progress;
use crate::ui::command::{self, Binding, Command};
use crate::ui::display_mode::DisplayMode;
use crate::ui::drawn::Drawn;
use crate::ui::keys::Key;
use crate::ui::long_line::LongLine;
use crate::ui::overlay::Overlay;
use crate::ui::popup::{Popup, PopupKind};
use crate::ui::screen::DrawContext;
use crate::ui::target::Target;
use crate::ui::widgets::{Field, InputRefusal};

const NOT_SAVED: &str = "One of your games is not saved. If you quit, the terminal will show you how to bring it back.\n\nQuit now?";

pub struct App {
    pub mode: DisplayMode,
    pub is_animated: bool,
    /// On a touch screen the page shows buttons, which take the place of the key bar.
    pub is_touch: bool,
    /// The host takes these requests after every call, and carries them out.
    pub requests: Vec<Request>,
    navigator: Navigator,
    help: Option<Help>,
    /// The app's popup is drawn above the current screen's popup, and gets keys first.
    popup: Popup<Action>,
    animation: Option<Animation>,
    /// The parts of the last frame: the top screen, whatever covered it, and the key bar's entries.
    pub screen: Drawn<()>,
    overlay: Option<Overlay>,
    key_bar: Vec<Target<Key>>,
    click_guard: ClickGuard,
    burst_guard: BurstGuard,
}

/// Something that the app needs done, and that only its host can do.
#[derive(Debug, PartialEq)]
pub enum Request {
    Copy(String),
    Download(String),
    /// Asks the player for a file. The file's bytes come back through [`Navigator::import`].
    ChooseFile,
    Redraw,
    Suspend,
    Exit,
}

/// The actions that work on every screen.
#[derive(Clone, Copy)]
enum Action {
    Help,
    Back,
    /// Quits, but asks first if a game would be left unsaved.
    Quit,
    Exit,
    Suspend,
    Redraw,
}

struct Animation {
    began: Duration,
    length: Duration,
}

impl App {
    pub fn new(navigator: Navigator) -> Self {
        Self {
            mode: DisplayMode::default(),
            is_animated: true,
            is_touch: false,
            requests: Vec::new(),
            navigator,
            help: None,
            popup: Popup::Closed,
            animation: None,
            screen: Drawn::default(),
            overlay: None,
            key_bar: Vec::new(),
            click_guard: ClickGuard::Open,
            burst_guard: BurstGuard::Open,
        }
    }

    /// Handles one key. A key that is pressed during an animation stops the animation, and then
    /// works as usual.
    pub fn on_key(&mut self, key: Key, window: Size, now: Duration) {
        if command::find(self.ways_out(), key).is_none() && !self.burst_guard.admits_key(now) {
            return;
        }
        self.navigator.notice = None;
        self.animation = None;
        // Two clicks with a key between them are not a double click.
        self.click_guard = ClickGuard::Open;
        // While the window is too small to show the game, only the keys for leaving work.
        if !self.fits(window) {
            if let Some(action) = command::find(self.ways_out(), key) {
                self.update(action);
            }
        } else if let Some(transition) = self.offer_to_front(key, window, now) {
            self.follow(transition, now);
        } else if let Some(action) = command::find(self.commands(), key) {
            self.update(action);
        } else {
            if self.would_replace_a_refused_number(key) {
                self.uncover();
            }
            self.edit_field(|field| field.edit(key));
        }
        if self.navigator.has_just_caught_up() {
            self.burst_guard = BurstGuard::UntilDrawn;
        }
    }

    pub fn on_paste(&mut self, text: &str, window: Size) {
        self.animation = None;
        let has_field = self.fits(window) && self.edit_field(|field| field.paste(text));
        self.navigator.notice =
            (!has_field).then(|| "There is no field here to paste into.".to_owned());
    }

    /// Whether the keys go to a field that can hold several lines.
    #[cfg(not(target_family = "wasm"))]
    pub fn takes_lines(&self) -> bool {
        !self.is_covered() && self.navigator.stack.top().field().is_some_and(Field::is_for_text)
    }

    /// Lets the screens do one short piece of background work. Returns `false` if there was none.
    pub fn tick(&mut self, now: Duration) -> bool {
        let Some(transition) = self.navigator.stack.tick() else { return false };
        self.follow(transition, now);
        true
    }

    pub fn is_animating(&self, now: Duration) -> bool {
        !self.progress(now).is_done()
    }

    pub fn draw(&mut self, frame: &mut Frame, now: Duration) {
        if self.fits(frame.area().as_size()) {
            self.draw_screen(frame, now);
        } else {
            (self.screen, self.overlay) = (Drawn::default(), None);
            view::draw_size_notice(frame, self.navigator.host.is_terminal());
        }
        self.mode.apply(frame.buffer_mut());
        self.burst_guard.note_frame(now);
    }

    fn draw_screen(&mut self, frame: &mut Frame, now: Duration) {
        let context = DrawContext {
            progress: self.progress(now),
            is_ascii: self.mode.is_ascii,
            is_touch: self.is_touch,
        };
        let is_covered = self.is_covered();
        let Navigator { stack, notice, store, .. } = &mut self.navigator;
        let alarm = store.failure();
        let notice = notice.as_deref();
        let areas =
            View { screen: stack.top_mut(), is_covered, alarm, notice, context }.draw(frame);
        let help = self.help.as_mut().map(|help| help.draw(areas.screen, frame.buffer_mut()));
        self.screen = areas.layers.screen;
        let popup = self.popup.draw(frame, areas.screen, self.screen.popup_area, self.is_touch);
        self.overlay = popup.or(help).or(areas.layers.popup);
        // The key bar comes last, because a text knows whether it can scroll only once it is drawn.
        let mut ways_out = command::bindings(&self.ways_out()).into_iter();
        let key_bar = KeyBar {
            places: &self.places(),
            quit: ways_out.find(|way| way.key_bar.is_some()),
            is_packed: self.navigator.host.is_terminal(),
        };
        self.key_bar = key_bar.draw(areas.key_bar, frame.buffer_mut());
    }

    /// The last frame's long line, unless something covered it.
    #[cfg(not(target_family = "wasm"))]
    pub fn long_line(&self) -> Option<LongLine> {
        self.screen.long_line.clone().filter(|_| self.overlay.is_none())
    }

    /// Ends the app, and returns the games whose codes the host should print.
    pub fn close(self) -> Vec<Game> {
        self.navigator.stack.close()
    }

    fn fits(&self, window: Size) -> bool {
        view::is_large_enough(window, self.is_touch)
    }

    fn progress(&self, now: Duration) -> Progress {
        let Some(Animation { began, length }) = self.animation else { return Progress::DONE };
        Progress(now.saturating_sub(began).div_duration_f32(length).min(1.0))
    }

    /// Whether the help or a popup is open over the top screen.
    fn is_covered(&self) -> bool {
        self.help.is_some() || self.popup_in_front().is_some()
    }

    fn popup_in_front(&self) -> Option<PopupKind> {
        self.popup.kind().or_else(|| self.navigator.stack.top().popup_kind())
    }

    /// The field for a number, if it has the focus beneath a refusal.
    fn refused_field(&self) -> Option<&Field> {
        let is_refused = self.popup_in_front() == Some(PopupKind::Refusal);
        self.navigator.stack.top().field().filter(|field| is_refused && !field.is_for_text())
    }

    /// A minus sign counts too. If it were dropped, the digits after it would give another number.
    fn would_replace_a_refused_number(&self, key: Key) -> bool {
        let begins_number =
            matches!(key, Key::Char(c) if matches!(fold_to_ascii(c), '0'..='9' | '-'));
        begins_number && self.refused_field().is_some()
    }

    /// Gives the key to the help, a popup or the top screen, whichever is in front. Returns `None`
    /// if that has no command for the key.
    fn offer_to_front(&mut self, key: Key, window: Size, now: Duration) -> Option<Transition> {
        if self.popup.is_open() {
            if let Some(confirmed) = self.popup.update(command::find(self.popup.commands(), key)?) {
                self.update(confirmed);
            }
        } else if let Some(help) = &self.help {
            self.use_help(command::find(help.commands(), key)?, window, now);
        } else if !self.navigator.stack.top().takes(key) || self.navigator.allows_a_command() {
            return self.navigator.stack.top_mut().on_key(key);
        }
        Some(Transition::Stay)
    }

    fn use_help(&mut self, action: help::Action, window: Size, now: Duration) {
        match self.help.as_mut().map(|help| help.update(action)) {
            None | Some(help::Response::Stay) => {}
            Some(help::Response::Close) => self.help = None,
            Some(help::Response::Press(key)) => {
                self.help = None;
                self.on_key(key, window, now);
            }
        }
    }

    /// Applies `input` to the field that has the focus. Returns `false` if there is no such field.
    fn edit_field(&mut self, input: impl FnOnce(&mut Field) -> Result<(), InputRefusal>) -> bool {
        let is_covered = self.is_covered();
        let Some(field) = self.navigator.stack.top_mut().field_mut().filter(|_| !is_covered) else {
            return false;
        };
        if let Err(refusal) = input(field) {
            self.popup = Popup::refusal("Not entered", refusal);
        }
        true
    }

    /// The bindings of whatever is in front, followed by the app's own bindings.
    pub fn bindings(&self) -> Vec<Binding> {
        let mut bindings = if self.popup.is_open() {
            command::bindings(&self.popup.commands())
        } else if let Some(help) = &self.help {
            command::bindings(&help.commands())
        } else {
            self.navigator.stack.top().bindings()
        };
        bindings.extend(command::bindings(&self.commands()));
        bindings
    }

    /// A popup is a step of the screen beneath it, and has no places of its own. The help is a screen.
    fn places(&self) -> Places {
        let table = match &self.help {
            Some(help) => command::bindings(&help.commands()),
            None => self.navigator.stack.top().table(),
        };
        Places::new(table, &self.bindings())
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let mut commands = vec![HELP.to(Action::Help)];
        match self.navigator.stack.depth() {
            0 => {}
            1 => commands.push(
                Binding::new(&[Key::Esc])
                    .in_key_bar("menu")
                    .in_help("Go to the menu")
                    .to(Action::Back),
            ),
            _ => commands.push(
                Binding::new(&[Key::Esc])
                    .in_key_bar("back")
                    .in_help("Go back a screen")
                    .to(Action::Back),
            ),
        }
        commands.extend(self.ways_out());
        commands
    }

    fn ways_out(&self) -> Vec<Command<Action>> {
        if !self.navigator.host.is_terminal() {
            return Vec::new();
        }
        let is_q_a_letter =
            self.navigator.stack.top().field().is_some_and(|field| field.is_for_text());
        let mut commands = Vec::new();
        if !is_q_a_letter {
            commands.push(
                Binding::new(&[Key::Char('q')]).in_key_bar("quit").in_help("Quit").to(Action::Quit),
            );
        }
        let exit =
            Binding::new(&[Key::Ctrl('c')]).in_help("Quit at once, even if a game is not saved");
        let exit = if is_q_a_letter { exit.in_key_bar("quit") } else { exit };
        commands.extend([
            exit.to(Action::Exit),
            Binding::new(&[Key::Ctrl('z')])
                .in_help("Suspend the program. Type fg in the shell to return")
                .to(Action::Suspend),
            Binding::new(&[Key::Ctrl('l')]).in_help("Redraw the screen").to(Action::Redraw),
        ]);
        commands
    }

    fn update(&mut self, action: Action) {
        match action {
            Action::Help => {
                self.uncover();
                self.help = Some(Help::new(
                    &self.bindings(),
                    &self.navigator.stack.top().guide(),
                    self.is_touch,
                ));
            }
            Action::Back => self.navigator.back(),
            Action::Quit => self.quit(),
            Action::Exit => self.requests.push(Request::Exit),
            Action::Suspend => self.requests.push(Request::Suspend),
            Action::Redraw => self.requests.push(Request::Redraw),
        }
    }

    fn quit(&mut self) {
        self.navigator.store.save_again();
        if self.navigator.would_lose_a_game() {
            self.uncover();
            self.popup = Popup::question("Not saved", NOT_SAVED, Action::Exit);
        } else {
            self.requests.push(Request::Exit);
        }
    }

    fn uncover(&mut self) {
        self.popup = Popup::Closed;
        self.help = None;
        self.navigator.stack.top_mut().close_popup();
    }

    fn copy(&mut self, text: &str) {
        self.requests.push(Request::Copy(self.mode.spell(text)));
    }

    fn follow(&mut self, transition: Transition, now: Duration) {
        let host = &self.navigator.host;
        match transition {
            Transition::Stay => {}
            Transition::Animate(length) => {
                self.animation = self.is_animated.then_some(Animation { began: now, length });
            }
            // The web page shows a code or a card in an HTML box. It must copy the text during the
            // key press, or the browser may refuse.
            Transition::Open(Route::Code(game)) if !host.is_terminal() => {
                self.copy(&host.link_to(&game).unwrap_or_else(|| game.to_string()));
            }
            Transition::Open(Route::ShareCard { review, tags }) if !host.is_terminal() => {
                let link = host.link_to(&review.reign.rewound(0));
                self.copy(&share::card(&review.finished(), tags, link));
            }
            Transition::Open(route) => self.navigator.open(route),
            Transition::Back => self.navigator.back(),
            Transition::Notice(notice) => self.navigator.notice = Some(notice),
            Transition::Copy(text) => self.copy(&text),
            Transition::Download(games) => self.requests.push(Request::Download(games)),
            Transition::ChooseFile => self.requests.push(Request::ChooseFile),
            Transition::Quit => self.update(Action::Quit),
        }
    }
}
