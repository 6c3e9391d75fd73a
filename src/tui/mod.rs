//! The full-screen front end: one loop that draws, waits for an event and hands it to the app.

mod app;
mod events;
mod keys;
mod os;
mod screens;
mod terminal;
mod theme;
mod view;
mod widgets;

use std::io::{self, Write};

use crate::Launch;
use crate::store::Store;
use app::{App, Request};
use events::{Event, Events};
use terminal::FullScreen;

pub fn run(launch: Launch, store: Store) -> io::Result<()> {
    let mut app = App::new(launch, store);
    let outcome = event_loop(&mut app);
    // The ordinary screen is back, and keeps these after an error too.
    for game in app.games_to_print() {
        writeln!(io::stdout(), "Game code: {game}")?;
    }
    outcome
}

fn event_loop(app: &mut App) -> io::Result<()> {
    // Signals are caught before the terminal changes, and keys are read only once it has.
    let events = Events::new();
    let process = os::Process::watch(events.sender())?;
    let mut screen = FullScreen::enter()?;
    events.read_terminal()?;
    loop {
        let size = screen.draw(|frame| view::render(app, frame))?;
        if app.catch_up() {
            continue;
        }
        let request = match events.wait() {
            Event::Key(key) => app.on_key(key, view::fits(size)),
            Event::Paste(text) if view::fits(size) => app.on_paste(&text),
            Event::Paste(_) => None,
            // A window that shrank and grew again has its old size, but has lost what it showed.
            Event::Resize => Some(Request::Redraw),
            Event::Stop => Some(Request::Quit),
        };
        match request {
            None => {}
            Some(Request::Copy(text)) => screen.copy(&text)?,
            Some(Request::Redraw) => screen.clear()?,
            Some(Request::Suspend) => screen.step_aside(|| process.suspend())?,
            Some(Request::Quit) => return Ok(()),
        }
    }
}
