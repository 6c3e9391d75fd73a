//! The app in a window of its own, with keys to press and a frame to read.

use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::home::Home;
use crate::arcade::buttons::Buttons;
use crate::arcade::click_guard::Click;
use crate::arcade::narration::Narration;
use crate::arcade::{App, Host, Launch, Navigator, Request};
use crate::model::Game;
use crate::model::deal::SeedSource;
use crate::saves::{Opening, Store};
use crate::ui::keys::Key;

pub use super::codes::{CHACO, OUTLIERS, TRADERS};

pub const STANDARD: Size = Size::new(80, 24);
pub const NARROW: Size = Size::new(40, 24);
pub const TO_HISTORY: &str = "End Up Up Enter";
pub const TO_CODE_ENTRY: &str = "End Up Enter";

/// A farming nation, which builds the whole great house.
pub const FARMERS: &str = "works1:33:canal:-46,2000,954:terraces:202,2040,1156:dams:123,2040,1279:\
    turkeys:470,824,1749:canal:304,840,2053:storey:367,840,2100:storey:377,856,2140:\
    storey:762,872,2180:storey:539,872,2180:storey:573,888,2220";
pub fn after(code: &str, moves: usize) -> String {
    code.parse::<Game>().unwrap().rewound(moves).to_string()
}

pub fn playing(code: &str) -> Launch {
    Launch::Play(Opening::Code(code.parse().unwrap()))
}

impl Home {
    /// Opens the game, and goes past its introduction if it has one.
    pub fn play(&self, code: &str) -> Rig {
        self.play_in(Host::Terminal, code)
    }

    pub fn play_in(&self, host: Host, code: &str) -> Rig {
        let mut rig = self.open_in(host, playing(code));
        if rig.has("Enter begin") {
            rig.press("Enter");
        }
        rig
    }

    pub fn open(&self, launch: Launch) -> Rig {
        self.open_in(Host::Terminal, launch)
    }

    pub fn open_in_browser(&self) -> Rig {
        self.open_in(page(), Launch::Menu)
    }

    pub fn open_in(&self, host: Host, launch: Launch) -> Rig {
        Rig::of(self, Navigator::new(launch, host, self.store(), SeedSource::new(1)))
    }
}

/// The host of a page that came from a web server.
pub fn page() -> Host {
    Host::Browser { address: Some("https://example.org/canyon.html".to_owned()) }
}

pub struct Rig {
    pub app: App,
    pub home: Home,
    pub requests: Vec<Request>,
    pub now: Duration,
    terminal: Terminal<TestBackend>,
    /// The last frame.
    buffer: Buffer,
}

impl Rig {
    pub fn new(launch: Launch) -> Self {
        Home::new().open(launch)
    }

    pub fn playing(code: &str) -> Self {
        Home::new().play(code)
    }

    pub fn playing_on_page(code: &str) -> Self {
        Home::new().play_in(page(), code)
    }

    pub fn in_store(home: &Home, store: Store, launch: Launch) -> Self {
        Self::of(home, Navigator::new(launch, Host::Terminal, store, SeedSource::new(1)))
    }

    fn of(home: &Home, navigator: Navigator) -> Self {
        let app = App::new(navigator);
        let terminal = Terminal::new(TestBackend::new(STANDARD.width, STANDARD.height)).unwrap();
        let mut rig = Self {
            app,
            home: home.clone(),
            requests: Vec::new(),
            now: Duration::ZERO,
            terminal,
            buffer: Buffer::default(),
        };
        rig.settle();
        rig
    }

    pub fn size(&self) -> Size {
        self.terminal.size().unwrap()
    }

    /// Each word is a key's name, or else is typed letter by letter. No animation moves on.
    ///
    /// The word `Advice` opens the advice, and answers Yes if the game first asks whether to.
    pub fn tap(&mut self, words: &str) -> &mut Self {
        for word in words.split_whitespace() {
            for key in keys(word) {
                self.home.pass(Duration::from_millis(1));
                self.app.on_key(key, self.size(), self.now);
                self.wait(Duration::ZERO);
            }
            if word == "Advice" && self.has("Show the advice anyway?") {
                self.tap("y");
            }
        }
        self
    }

    /// As [`Self::tap`], and then waits until all is still.
    pub fn press(&mut self, words: &str) -> &mut Self {
        self.tap(words).settle()
    }

    /// Clicks the first letter of the last place where `text` is shown.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        self.click_at(self.place_of(text))
    }

    #[track_caller]
    pub fn place_of(&self, text: &str) -> Position {
        let screen = self.text();
        let place = |(y, row): (u16, &str)| {
            Some(Position::new(row[..row.rfind(text)?].chars().count() as u16, y))
        };
        let position = (0..).zip(screen.lines()).filter_map(place).last();
        position.unwrap_or_else(|| panic!("no {text:?} in:\n{screen}"))
    }

    pub fn click_at(&mut self, position: Position) -> &mut Self {
        self.click_in_a_hurry(position).settle()
    }

    /// Clicks a cell, and lets no time pass.
    pub fn click_in_a_hurry(&mut self, position: Position) -> &mut Self {
        let spot = Rect::new(position.x, position.y, 1, 1);
        self.app.on_tap(position, Click { spot, now: self.now }, self.size());
        self.wait(Duration::ZERO)
    }

    /// Presses the button of a touch screen that has this label.
    #[track_caller]
    pub fn push(&mut self, label: &str) -> &mut Self {
        let Buttons { main, places, keypad_keys, .. } = self.app.buttons(self.size());
        let mut all = main.into_iter().chain(places.into_iter().flatten()).chain(keypad_keys);
        let button = all.find(|button| button.label == label).expect("there is no such button");
        self.app.on_button(&button.id, Click { spot: Rect::ZERO, now: self.now }, self.size());
        self.settle()
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.app.on_paste(text, self.size());
        self.settle()
    }

    pub fn follow_link(&mut self, fragment: &str) -> &mut Self {
        self.app.interrupt().follow_link(fragment);
        self.settle()
    }

    pub fn load(&mut self, export: &str) -> &mut Self {
        self.app.interrupt().import(export.as_bytes());
        self.settle()
    }

    /// Does what the page does when it is shown, or gains the focus.
    pub fn look_again(&mut self) -> &mut Self {
        self.app.look_again(self.now);
        self.settle()
    }

    pub fn resize(&mut self, size: Size) -> &mut Self {
        self.terminal.backend_mut().resize(size.width, size.height);
        self.wait(Duration::ZERO)
    }

    pub fn wait(&mut self, time: Duration) -> &mut Self {
        self.requests.append(&mut self.app.requests);
        self.now += time;
        self.home.pass(time);
        let listings = self.home.memory.listings.get();
        self.buffer =
            self.terminal.draw(|frame| self.app.draw(frame, self.now)).unwrap().buffer.clone();
        assert_eq!(self.home.memory.listings.get(), listings, "drawing read the saves");
        self
    }

    pub fn settle(&mut self) -> &mut Self {
        while self.app.tick(self.now) {}
        self.wait(Duration::from_secs(2))
    }

    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    pub fn narration(&self) -> Narration {
        self.app.narration(&self.buffer)
    }

    pub fn cursor_column(&mut self) -> u16 {
        self.terminal.get_cursor_position().unwrap().x
    }

    pub fn text(&self) -> String {
        let rows = self.buffer().content.chunks(usize::from(self.size().width).max(1));
        rows.map(|row| {
            row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
    }

    /// Whether the screen shows `text`, wherever its lines break, and past any border or scrollbar.
    pub fn has(&self, text: &str) -> bool {
        let words = |text: &str| {
            text.replace(['│', '║', '┃', '▲', '▼'], " ")
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
        };
        words(&self.text()).contains(&words(text))
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.has(text), "no {text:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.has(text), "{text:?} in:\n{}", self.text());
        self
    }

    /// What each of the form's four fields holds.
    pub fn fields(&self) -> Vec<String> {
        let text = self.text();
        let row = text
            .lines()
            .skip_while(|row| !row.contains("Plant"))
            .find(|row| row.contains('┃'))
            .unwrap();
        row.split(['│', '┃']).skip(1).step_by(2).take(4).map(|field| field.trim().into()).collect()
    }

    /// The codes that quitting prints.
    pub fn close(self) -> Vec<String> {
        self.app.close().iter().map(Game::to_string).collect()
    }
}

fn keys(word: &str) -> Vec<Key> {
    vec![match word {
        "Advice" => Key::Char('a'),
        "Enter" => Key::Enter,
        "Esc" => Key::Esc,
        "Space" => Key::Char(' '),
        "Tab" => Key::Tab,
        "Shift-Tab" => Key::BackTab,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Up" => Key::Up,
        "Down" => Key::Down,
        "Right" => Key::Right,
        "Left" => Key::Left,
        "PgUp" => Key::PageUp,
        "PgDn" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "F1" => Key::F1,
        "Ctrl-P" => Key::Ctrl('p'),
        "Ctrl-U" => Key::Ctrl('u'),
        _ => return word.chars().map(Key::Char).collect(),
    }]
}
