//! One channel for everything that can happen, so that the loop blocks and never polls.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crossterm::event::{self, Event as TerminalEvent};

use super::keys::Key;

pub enum Event {
    Key(Key),
    Paste(String),
    Resize,
    /// A signal asked the program to end, or the terminal is gone.
    Stop,
}

pub struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
}

impl Events {
    pub fn from_terminal() -> Self {
        let (sender, receiver) = mpsc::channel();
        let events = Self { sender: sender.clone(), receiver };
        thread::spawn(move || {
            while let Ok(event) = event::read() {
                if let Some(event) = translate(event) {
                    let _ = sender.send(event);
                }
            }
            let _ = sender.send(Event::Stop);
        });
        events
    }

    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    pub fn wait(&self) -> Event {
        self.receiver.recv().unwrap_or(Event::Stop)
    }
}

fn translate(event: TerminalEvent) -> Option<Event> {
    match event {
        TerminalEvent::Key(key) => Key::from_event(key).map(Event::Key),
        TerminalEvent::Paste(text) => Some(Event::Paste(text)),
        TerminalEvent::Resize(..) => Some(Event::Resize),
        _ => None,
    }
}
