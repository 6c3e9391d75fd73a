//! Splits the bytes from a terminal into keys and pastes.
//!
//! The `terminput` crate names each key, and this module finds where each key's bytes end. That
//! needs a clock, because the byte for Esc also begins most other special keys. A sequence that is
//! unknown or never finishes is dropped whole, so that it is not typed as text.

mod naming;

use std::mem;
use std::time::{Duration, Instant};

use super::event::Event;
use crate::ui::keys::Key;
use crate::ui::text::MAX_INPUT_BYTES;
use naming::{is_mouse_report, key_named_by, keypad_key};

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 3;
const BELL: u8 = 7;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const LONGEST_SEQUENCE: usize = 64;

/// How long a lone Esc waits for the rest of a sequence.
const ESC_WAIT: Duration = Duration::from_millis(40);
const STALL: Duration = Duration::from_secs(1);
/// A read this short is more likely a key than a piece of a paste.
const LONGEST_TAP: usize = 3;
/// A short read extends a paste's deadline by only this much. Otherwise, tapping keys could keep a
/// broken paste open for ever.
const TRICKLE: Duration = Duration::from_millis(80);

#[derive(Default)]
pub struct Decoder {
    state: State,
    deadline: Option<Instant>,
}

#[derive(Default)]
enum State {
    #[default]
    Ready,
    /// The byte for Esc has arrived. It is the Esc key, unless more bytes follow at once.
    Escape,
    /// The first bytes of a character.
    Character(Vec<u8>),
    /// The first bytes of an escape sequence.
    Sequence(Vec<u8>),
    /// Inside a reply that the terminal is sending to some other program, such as a report of its
    /// colours.
    Reply,
    /// Esc has arrived inside a reply, and is probably the first byte of the reply's end.
    ReplyEnding,
    Pasting(Vec<u8>),
    /// A sequence or a paste stalled and was dropped. The next read may begin with the rest of it.
    GaveUp,
}

impl Decoder {
    /// The time at which [`Self::expire`] should be called, if there is one.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let was_pasting = matches!(self.state, State::Pasting(_));
        let bytes = match self.state {
            State::GaveUp => without_late_rest(bytes),
            // A Ctrl-C that arrives alone was typed. It must work even if a paste has lost its end.
            State::Pasting(_) if bytes == [CTRL_C] => {
                self.state = State::Ready;
                bytes
            }
            _ => bytes,
        };
        let mut events = Vec::new();
        for (index, &byte) in bytes.iter().enumerate() {
            // A line that ends as it does on Windows has one line break, and not two.
            if byte == b'\n' && bytes[..index].ends_with(b"\r") {
                continue;
            }
            self.state = mem::take(&mut self.state).after(byte, &mut events);
        }
        self.deadline = match &self.state {
            State::Ready | State::GaveUp => None,
            State::Escape | State::ReplyEnding => Some(now + ESC_WAIT),
            // Alt-] begins as a reply does, and must not swallow the keys that follow for long.
            State::Reply if self.deadline.is_some() && bytes.len() <= LONGEST_TAP => {
                self.deadline.max(Some(now + TRICKLE))
            }
            State::Reply => Some(now + if bytes.len() <= LONGEST_TAP { TRICKLE } else { STALL }),
            State::Pasting(_) if was_pasting && bytes.len() <= LONGEST_TAP => {
                self.deadline.max(Some(now + TRICKLE))
            }
            State::Character(_) | State::Sequence(_) | State::Pasting(_) => Some(now + STALL),
        };
        events
    }

    pub fn expire(&mut self, now: Instant) -> Vec<Event> {
        if self.deadline.take_if(|deadline| *deadline <= now).is_none() {
            return Vec::new();
        }
        match mem::replace(&mut self.state, State::GaveUp) {
            State::Escape => vec![Event::Key(Key::Esc)],
            _ => Vec::new(),
        }
    }
}

/// Decodes bytes that are known to hold only whole keys and pastes, as the bytes from xterm.js do.
#[cfg(target_family = "wasm")]
pub fn whole(bytes: &[u8]) -> Vec<Event> {
    let mut events = Vec::new();
    let last = bytes.iter().fold(State::Ready, |state, &byte| state.after(byte, &mut events));
    if matches!(last, State::Escape) {
        events.push(Event::Key(Key::Esc));
    }
    events
}

impl State {
    fn after(self, byte: u8, events: &mut Vec<Event>) -> Self {
        match self {
            Self::Ready | Self::GaveUp => Self::beginning(byte, events),
            Self::ReplyEnding if byte == b'\\' => Self::Ready,
            Self::Escape | Self::ReplyEnding => Self::after_escape(byte, events),
            Self::Reply if byte == BELL => Self::Ready,
            Self::Reply if byte == ESC => Self::ReplyEnding,
            Self::Reply if byte.is_ascii_control() => Self::beginning(byte, events),
            Self::Reply => Self::Reply,
            // A byte that cannot continue the sequence cancels it, and is then read as a new key.
            Self::Character(_) if byte.is_ascii() => Self::beginning(byte, events),
            Self::Sequence(_) if byte.is_ascii_control() => Self::beginning(byte, events),
            Self::Character(mut bytes) => {
                bytes.push(byte);
                Self::character(bytes, events)
            }
            Self::Sequence(mut bytes) => {
                bytes.truncate(LONGEST_SEQUENCE);
                bytes.push(byte);
                Self::sequence(bytes, events)
            }
            Self::Pasting(text) => Self::pasting(text, byte, events),
        }
    }

    fn beginning(byte: u8, events: &mut Vec<Event>) -> Self {
        if byte == ESC { Self::Escape } else { Self::character(vec![byte], events) }
    }

    fn after_escape(byte: u8, events: &mut Vec<Event>) -> Self {
        let key = match byte {
            b'[' | b'O' => return Self::Sequence(vec![ESC, byte]),
            b']' | b'P' | b'_' | b'^' | b'X' => return Self::Reply,
            // Esc and Tab is the Linux console's Shift-Tab. Esc and Backspace is Alt-Backspace.
            b'\t' => Some(Key::BackTab),
            0x7f | 0x08 => Some(Key::Ctrl('w')),
            _ => None,
        };
        if let Some(key) = key {
            events.push(Event::Key(key));
            return Self::Ready;
        }
        // tmux holds Esc back and sends it with the next key, so these may be two keys. But Alt-q
        // is also Esc and q, and must not quit, so a printable second key is dropped.
        events.push(Event::Key(Key::Esc));
        if byte.is_ascii_control() { Self::beginning(byte, events) } else { Self::Ready }
    }

    fn character(bytes: Vec<u8>, events: &mut Vec<Event>) -> Self {
        if matches!(terminput::Event::parse_from(&bytes), Ok(None)) {
            return Self::Character(bytes);
        }
        events.extend(key_named_by(&bytes).map(Event::Key));
        Self::Ready
    }

    fn sequence(bytes: Vec<u8>, events: &mut Vec<Event>) -> Self {
        if bytes == PASTE_START {
            return Self::Pasting(Vec::new());
        }
        if !is_complete(&bytes) {
            return Self::Sequence(bytes);
        }
        if let Some(key) = keypad_key(&bytes) {
            events.push(Event::Key(key));
        } else if !is_mouse_report(&bytes) {
            events.extend(key_named_by(&bytes).map(Event::Key));
        }
        Self::Ready
    }

    fn pasting(mut text: Vec<u8>, byte: u8, events: &mut Vec<Event>) -> Self {
        text.push(byte);
        if let Some(pasted) = text.strip_suffix(PASTE_END) {
            events.push(Event::Paste(String::from_utf8_lossy(pasted).into_owned()));
            return Self::Ready;
        }
        // Of a huge paste, keep only enough to refuse it as too long and to recognise its end.
        if text.len() > MAX_INPUT_BYTES + 2 * PASTE_END.len() {
            text.remove(MAX_INPUT_BYTES + 1);
        }
        Self::Pasting(text)
    }
}

fn is_complete(sequence: &[u8]) -> bool {
    match sequence {
        // The Linux console's function keys have a letter still to come.
        [ESC, b'[', b'['] => false,
        // An old mouse report has three bytes of any value after its `M`.
        [ESC, b'[', b'M', place @ ..] => place.len() >= 3,
        // rxvt ends its shifted keys with `$`.
        [.., last] => is_final_byte(*last) || *last == b'$',
        [] => false,
    }
}

fn is_final_byte(byte: u8) -> bool {
    (b'@'..=b'~').contains(&byte)
}

/// Removes the late remainder of a stalled sequence or paste from the start of `bytes`. It can be
/// recognised because no person types `[A` within one read, or the end marker of a paste that never
/// began.
fn without_late_rest(bytes: &[u8]) -> &[u8] {
    let find = |mark: &[u8]| bytes.windows(mark.len()).position(|window| window == mark);
    // A paste that begins later in this read has an end of its own.
    if let Some(end) = find(PASTE_END).filter(|_| find(PASTE_START).is_none()) {
        return &bytes[end + PASTE_END.len()..];
    }
    match bytes {
        // The rest of a reply, or of a sequence, whose Esc was taken for a key.
        [b']' | b'P', .., BELL] | [b']' | b'P', .., ESC, b'\\'] => &[],
        [b'[' | b'O', rest @ ..] if !rest.is_empty() && !bytes.starts_with(&PASTE_START[1..]) => {
            let last = rest.iter().position(|&byte| is_final_byte(byte));
            last.map_or(&[], |last| &rest[last + 1..])
        }
        _ => bytes,
    }
}

#[cfg(test)]
mod tests;
