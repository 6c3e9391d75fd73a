//! The host for a browser. The script in `assets/web/` owns the terminal and the timers, and calls
//! [`Arcade`] with whatever happens.

mod backend;
mod storage;

use std::rc::Rc;
use std::time::Duration;

use ratatui::Terminal;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::arcade::click_guard::Click;
use crate::arcade::narration::Narration;
use crate::arcade::{App, Host, Launch, Navigator, Request};
use crate::input::{Event, decoder};
use crate::model::clock::SystemClock;
use crate::model::deal::SeedSource;
use crate::saves::Store;
use crate::ui::keys::Key;
use backend::EscapeCodes;
use storage::LocalStorage;

#[wasm_bindgen]
extern "C" {
    /// The page's script, which does the things that Rust cannot do from here.
    pub type Script;
    #[wasm_bindgen(method)]
    fn copy(script: &Script, text: &str);
    #[wasm_bindgen(method)]
    fn download(script: &Script, games: &str);
    #[wasm_bindgen(method, js_name = chooseFile)]
    fn choose_file(script: &Script);

    /// The part of the page that a click was meant for, in pixels.
    #[wasm_bindgen(typescript_type = "DOMRect")]
    pub type Spot;
    #[wasm_bindgen(method, getter)]
    fn x(spot: &Spot) -> f64;
    #[wasm_bindgen(method, getter)]
    fn y(spot: &Spot) -> f64;
    #[wasm_bindgen(method, getter)]
    fn width(spot: &Spot) -> f64;
    #[wasm_bindgen(method, getter)]
    fn height(spot: &Spot) -> f64;
}

/// Runs as the module is loaded. A panic reaches the script as an exception with its message.
pub fn main() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// Every `now` is in milliseconds since the page was opened.
#[wasm_bindgen]
pub struct Arcade {
    app: App,
    terminal: Terminal<EscapeCodes>,
    script: Script,
    /// The last frame that was drawn.
    frame: Buffer,
    /// What a screen reader was last given.
    narration: Narration,
}

#[wasm_bindgen]
impl Arcade {
    #[wasm_bindgen(constructor)]
    pub fn new(script: Script, address: Option<String>) -> Self {
        let store = Store::new(Rc::new(LocalStorage), Rc::new(SystemClock), true);
        let seeds = SeedSource::new(rand::random());
        let mut navigator = Navigator::new(Launch::Menu, Host::Browser { address }, store, seeds);
        // Otherwise the saves would seem to have changed at the first click that gives the focus.
        navigator.look_again();
        let app = App::new(navigator);
        let Ok(terminal) = Terminal::new(EscapeCodes::default());
        Self { app, terminal, script, frame: Buffer::default(), narration: Narration::default() }
    }

    /// A terminal that has been resized has lost what it showed, even if its size is the same.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        let size = Size::new(columns, rows);
        self.terminal.backend_mut().size = size;
        let Ok(()) = self.terminal.resize(size.into());
    }

    #[wasm_bindgen(js_name = setAnimated)]
    pub fn set_animated(&mut self, is_animated: bool) {
        self.app.is_animated = is_animated;
    }

    #[wasm_bindgen(js_name = setTouch)]
    pub fn set_touch(&mut self, is_touch: bool) {
        self.app.is_touch = is_touch;
    }

    pub fn tap(&mut self, column: u16, row: u16, spot: &Spot, now: f64) {
        self.app.on_tap(Position::new(column, row), click(spot, now), self.size());
        self.serve_requests();
    }

    #[wasm_bindgen(js_name = canTap)]
    pub fn can_tap(&self, column: u16, row: u16) -> bool {
        self.app.can_tap(Position::new(column, row), self.size())
    }

    #[wasm_bindgen(js_name = pressButton)]
    pub fn press_button(&mut self, id: &str, spot: &Spot, now: f64) {
        self.app.on_button(id, click(spot, now), self.size());
        self.serve_requests();
    }

    /// Whether a click on one of the share box's buttons counts.
    #[wasm_bindgen(js_name = admitsClick)]
    pub fn admits_click(&mut self, spot: &Spot, now: f64) -> bool {
        self.app.admits_click_in_share_box(click(spot, now))
    }

    #[wasm_bindgen(js_name = changeText)]
    pub fn change_text(&mut self, text: &str) {
        self.app.on_text_changed(text);
    }

    /// What a touch screen shows beside the terminal, as the JSON of `Controls` in `buttons.ts`.
    pub fn controls(&self) -> String {
        json!(self.app.buttons(self.size())).to_string()
    }

    /// The last frame's words, as the JSON of `Narration` in `narration.ts`.
    pub fn narrate(&mut self) -> String {
        let earlier = std::mem::replace(&mut self.narration, self.app.narration(&self.frame));
        let news = self.narration.news_since(&earlier);
        json!({ "paragraphs": self.narration.paragraphs(), "news": news }).to_string()
    }

    #[wasm_bindgen(js_name = stepsFromMenu)]
    pub fn steps_from_menu(&self) -> usize {
        self.app.steps_from_menu()
    }

    /// Handles keys, which arrive as the bytes that a terminal would send.
    pub fn input(&mut self, data: &str, now: f64) {
        for event in decoder::whole(data.as_bytes()) {
            match event {
                Event::Key(key) => self.app.on_key(key, self.size(), duration(now)),
                Event::Paste(_) | Event::Resize | Event::Suspend | Event::Resume | Event::Stop => {}
            }
        }
        self.serve_requests();
    }

    /// A paste does not come through [`Self::input`], where its text could pass for keys.
    pub fn paste(&mut self, text: &str) {
        self.app.on_paste(text, self.size());
    }

    /// Scrolls by one line, for the mouse wheel or a swipe.
    pub fn wheel(&mut self, is_down: bool, now: f64) {
        let key = if is_down { Key::WheelDown } else { Key::WheelUp };
        self.app.on_key(key, self.size(), duration(now));
    }

    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&mut self, fragment: &str) {
        self.app.interrupt().follow_link(fragment);
    }

    pub fn load(&mut self, export: &[u8]) {
        self.app.interrupt().import(export);
    }

    /// Does one short piece of background work. Returns `false` if there was none.
    pub fn tick(&mut self, now: f64) -> bool {
        let has_worked = self.app.tick(duration(now));
        self.serve_requests();
        has_worked
    }

    #[wasm_bindgen(js_name = isAnimating)]
    pub fn is_animating(&self, now: f64) -> bool {
        self.app.is_animating(duration(now))
    }

    /// The escape codes that turn the last frame into the next.
    pub fn draw(&mut self, now: f64) -> String {
        let Ok(drawn) = self.terminal.draw(|frame| self.app.draw(frame, duration(now)));
        self.frame.clone_from(drawn.buffer);
        if self.app.focused_field().is_none() {
            // A field under a popup has still placed the cursor.
            let Ok(()) = self.terminal.hide_cursor();
        }
        std::mem::take(&mut self.terminal.backend_mut().output)
    }

    /// The code of the game that is being played, or else of the one that was left last.
    pub fn code(&self) -> Option<String> {
        self.app.game().map(|game| game.to_string())
    }

    /// Whether the player has moved, or gone to the menu. Until then, a reload reopens the link.
    #[wasm_bindgen(js_name = hasMovedOnFromLink)]
    pub fn has_moved_on_from_link(&self) -> bool {
        let stack = &self.app.navigator().stack;
        stack.depth() == 0 || stack.has_moved()
    }

    /// Tries again to write any save that has failed.
    #[wasm_bindgen(js_name = saveAgain)]
    pub fn save_again(&self) {
        self.app.navigator().store.save_again();
    }

    #[wasm_bindgen(js_name = lookAgain)]
    pub fn look_again(&mut self, now: f64) {
        self.app.look_again(duration(now));
    }

    /// Whether closing the page now would lose a game.
    #[wasm_bindgen(js_name = wouldLoseAGame)]
    pub fn would_lose_a_game(&self) -> bool {
        self.app.navigator().would_lose_a_game()
    }

    fn size(&self) -> Size {
        self.terminal.backend().size
    }

    fn serve_requests(&mut self) {
        for request in self.app.requests.drain(..) {
            match request {
                Request::Copy(text) => self.script.copy(&text),
                Request::Download(games) => self.script.download(&games),
                Request::ChooseFile => self.script.choose_file(),
                Request::Redraw | Request::Suspend | Request::Exit => {}
            }
        }
    }
}

fn click(spot: &Spot, now: f64) -> Click {
    let [x, y, width, height] = [spot.x(), spot.y(), spot.width(), spot.height()].map(|n| n as u16);
    Click { spot: Rect::new(x, y, width, height), now: duration(now) }
}

fn duration(milliseconds: f64) -> Duration {
    Duration::from_secs_f64(milliseconds / 1000.0)
}
