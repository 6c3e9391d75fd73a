//! The event loop. It draws a frame, waits for something to happen, and hands that to the app.

use std::collections::VecDeque;
use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::input::Input;
use super::tui::Tui;
use crate::arcade::{App, Navigator, Request};
use crate::input::Event;
use crate::ui::display_mode::DisplayMode;
use crate::ui::keys::Key;
use crate::ui::plain::output::say;
use crate::ui::widgets::LINE_BREAK;

const FRAME: Duration = Duration::from_millis(45);
/// A window that is being dragged is drawn once it has been left alone for this long.
const SETTLING: Duration = Duration::from_millis(50);
/// The next key of a paste comes within this time. Merely looking for a waiting key is not enough.
/// Windows sends Shift before a capital, and crossterm then reports that nothing is waiting.
const NEXT_PASTED_KEY: Duration = Duration::from_millis(10);

struct Loop<'a> {
    app: &'a mut App,
    input: Input,
    tui: Tui,
    began: Instant,
    size: Size,
    settled_at: Option<Instant>,
}

pub fn run(navigator: Navigator, mode: DisplayMode, is_animated: bool) -> io::Result<()> {
    let mut app = App::new(navigator);
    app.mode = mode;
    app.is_animated = is_animated;
    let outcome = Loop::new(&mut app).and_then(Loop::run);
    // The normal screen has been restored by now, so these codes stay visible, even after an error.
    for game in app.close() {
        say(&format!("Game code: {game}"))?;
    }
    outcome
}

impl<'a> Loop<'a> {
    fn new(app: &'a mut App) -> io::Result<Self> {
        // Signal handlers are installed first, so that no signal can leave the terminal in raw
        // mode.
        let input = Input::new()?;
        let tui = Tui::enter()?;
        Ok(Self { app, input, size: tui.size()?, tui, began: Instant::now(), settled_at: None })
    }

    fn run(mut self) -> io::Result<()> {
        loop {
            let now = Instant::now();
            self.draw(now)?;

            // Waiting keys are handled before any background work. With no work and no animation,
            // the loop sleeps with no timer.
            let mut events = self.input.wait(Some(now))?;
            if events.is_empty() && !self.app.tick(now - self.began) {
                let next_frame = self.app.is_animating(now - self.began).then_some(now + FRAME);
                events = self.input.wait(self.settled_at.or(next_frame))?;
            }
            // Every waiting event is handled before the next frame is drawn.
            while !events.is_empty() || !self.app.requests.is_empty() {
                if self.handle_all(events)?.is_break() {
                    return Ok(());
                }
                events = self.input.wait(Some(now))?;
            }
        }
    }

    fn draw(&mut self, now: Instant) -> io::Result<()> {
        // A window that shrank and grew again has its old size, but has lost what it showed.
        if self.settled_at.take_if(|settled_at| *settled_at <= now).is_some() {
            self.tui.clear()?;
        }
        if self.settled_at.is_none() {
            let earlier = self.app.long_line();
            self.draw_frame(now)?;
            // A terminal keeps a long line's rows joined, whatever is drawn there, until it is cleared.
            if earlier.is_some() && earlier != self.app.long_line() {
                self.tui.clear()?;
                self.draw_frame(now)?;
            }
        }
        Ok(())
    }

    fn draw_frame(&mut self, now: Instant) -> io::Result<()> {
        self.tui.draw(|frame| {
            self.app.draw(frame, now - self.began);
            self.app.long_line()
        })
    }

    /// No event is handled after one that ends the program.
    fn handle_all(&mut self, events: Vec<Event>) -> io::Result<ControlFlow<()>> {
        let mut events = VecDeque::from(events);
        while self.serve_requests()?.is_continue() {
            match events.pop_front() {
                // Windows and some terminals send a paste as keys, all at once. So an Enter with a
                // key close behind it was pasted, and not pressed.
                Some(Event::Key(Key::Enter)) if self.app.takes_lines() => {
                    if events.is_empty() {
                        events.extend(self.input.wait(Some(Instant::now() + NEXT_PASTED_KEY))?);
                    }
                    let is_pasted = matches!(events.front(), Some(Event::Key(_)));
                    self.handle(Event::Key(if is_pasted {
                        Key::Char(LINE_BREAK)
                    } else {
                        Key::Enter
                    }))?;
                }
                Some(event) => self.handle(event)?,
                None => return Ok(ControlFlow::Continue(())),
            }
        }
        Ok(ControlFlow::Break(()))
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Key(key) => self.app.on_key(key, self.size, self.began.elapsed()),
            Event::Paste(text) => self.app.on_paste(&text, self.size),
            Event::Resize => {
                self.size = self.tui.size()?;
                self.settled_at = Some(Instant::now() + SETTLING);
            }
            Event::Suspend => self.app.requests.push(Request::Suspend),
            Event::Resume => self.step_back_in(|_| ())?,
            Event::Stop => self.app.requests.push(Request::Exit),
        }
        Ok(())
    }

    fn serve_requests(&mut self) -> io::Result<ControlFlow<()>> {
        for request in std::mem::take(&mut self.app.requests) {
            match request {
                Request::Copy(text) => self.tui.copy(&text)?,
                Request::Download(_) | Request::ChooseFile => {}
                Request::Redraw => self.tui.clear()?,
                Request::Suspend => {
                    self.tui.step_aside();
                    self.step_back_in(Input::suspend)?;
                }
                Request::Exit => return Ok(ControlFlow::Break(())),
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Takes control of the terminal again after a suspension. It calls `first` beforehand, which
    /// may be what suspends the program.
    fn step_back_in(&mut self, first: fn(&Input)) -> io::Result<()> {
        self.input.until_in_foreground(|input| {
            first(input);
            self.tui.step_back_in()
        })?;
        self.size = self.tui.size()?;
        Ok(())
    }
}
