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

use ratatui::layout::Size;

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
    // Signals are caught before the terminal changes, but no thread delays the first frame.
    let signals = os::Signals::catch()?;
    let mut screen = FullScreen::enter()?;
    let mut size = screen.draw(|frame| view::render(app, frame))?;
    let events = Events::from_terminal();
    let job = signals.forward_to(events.sender());
    loop {
        let request = if app.catch_up() { None } else { dispatch(events.wait(), app, size) };
        match request {
            None => {}
            Some(Request::Copy(text)) => screen.copy(&text)?,
            Some(Request::Redraw) => screen.clear()?,
            Some(Request::Suspend) => screen.step_aside(|| job.suspend())?,
            Some(Request::Quit) => return Ok(()),
        }
        size = screen.draw(|frame| view::render(app, frame))?;
    }
}

fn dispatch(event: Event, app: &mut App, size: Size) -> Option<Request> {
    match event {
        Event::Key(key) => app.on_key(key, view::fits(size)),
        Event::Paste(text) if view::fits(size) => app.on_paste(&text),
        Event::Paste(_) => None,
        // A window that shrank and grew again has its old size, but has lost what it showed.
        Event::Resize => Some(Request::Redraw),
        Event::Stop => Some(Request::Quit),
    }
}
