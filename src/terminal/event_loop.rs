//! The one loop: draw, wait, and hand whatever happened to the app.

use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::input::{Event, Input};
use super::tui::Tui;
use crate::arcade::{App, Launch};
use crate::model::deal::SeedSource;
use crate::saves::{Calendar, Store};
use crate::ui::display_mode::DisplayMode;
use crate::ui::plain::output::{say, spelled};
use crate::ui::screen::Request;

const FRAME: Duration = Duration::from_millis(45);
/// A window that is being dragged is drawn once it has been left alone for this long.
const SETTLING: Duration = Duration::from_millis(50);

struct Loop<'a> {
    app: &'a mut App,
    input: Input,
    tui: Tui,
    size: Size,
    settled_at: Option<Instant>,
}

pub fn run(launch: Launch, store: Store, mode: DisplayMode, is_animated: bool) -> io::Result<()> {
    let mut app = App::new(launch, store, SeedSource::shuffled(), Calendar::now);
    (app.mode, app.is_animated) = (mode, is_animated);
    let outcome = Loop::new(&mut app).and_then(Loop::run);
    // The ordinary screen is back, and keeps these after an error too.
    for game in app.close() {
        say(&format!("Game code: {game}"))?;
    }
    outcome
}

impl<'a> Loop<'a> {
    fn new(app: &'a mut App) -> io::Result<Self> {
        // Signals are caught before the terminal changes.
        let (input, tui) = (Input::new()?, Tui::enter()?);
        Ok(Self { app, input, size: tui.size()?, tui, settled_at: None })
    }

    fn run(mut self) -> io::Result<()> {
        loop {
            let now = Instant::now();
            // A window that shrank and grew again has its old size, but has lost what it showed.
            if self.settled_at.take_if(|settled_at| *settled_at <= now).is_some() {
                self.tui.clear()?;
            }
            let is_animating = self.app.is_animating(now);
            if self.settled_at.is_none() {
                self.tui.draw(|frame| self.app.draw(frame, now))?;
            }

            // Keys come before work, and with neither work nor motion there is no timer at all.
            let mut events = self.input.wait(Some(now))?;
            if events.is_empty() && !self.app.tick() {
                let next_frame = is_animating.then_some(now + FRAME);
                events = self.input.wait(self.settled_at.or(next_frame))?;
            }
            // All that is waiting is handled before the next frame.
            while !events.is_empty() {
                for event in events {
                    if self.handle(event)?.is_break() {
                        return Ok(());
                    }
                }
                events = self.input.wait(Some(now))?;
            }
        }
    }

    fn handle(&mut self, event: Event) -> io::Result<ControlFlow<()>> {
        let request = match event {
            Event::Key(key) => self.app.on_key(key, self.size, Instant::now()),
            Event::Paste(text) => self.app.on_paste(&text, self.size, Instant::now()),
            Event::Resize => {
                (self.size, self.settled_at) = (self.tui.size()?, Some(Instant::now() + SETTLING));
                None
            }
            Event::Suspend => Some(Request::Suspend),
            Event::Resume => {
                self.step_back_in(|_| ())?;
                None
            }
            Event::Stop => Some(Request::Exit),
        };
        match request {
            None => {}
            Some(Request::Copy(text)) => self.tui.copy(&spelled(&text))?,
            Some(Request::Redraw) => self.tui.clear()?,
            Some(Request::Suspend) => {
                self.tui.step_aside();
                self.step_back_in(Input::suspend)?;
            }
            Some(Request::Exit) => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn step_back_in(&mut self, first: fn(&Input)) -> io::Result<()> {
        self.input.until_in_foreground(|input| {
            first(input);
            self.tui.step_back_in()
        })?;
        self.size = self.tui.size()?;
        Ok(())
    }
}
