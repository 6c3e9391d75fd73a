//! A terminal's bytes, cut into keys and pastes.
//!
//! terminput names each key. This finds where one ends, which takes a clock: Esc is a key, and also
//! the beginning of most others. What is unknown or stalls is dropped whole, and never typed.

use std::mem;
use std::time::{Duration, Instant};

use terminput::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::event::Event;
use crate::ui::keys::Key;
use crate::ui::text::MAX_INPUT_BYTES;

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
/// All that such a read adds to a paste's time, so that tapping keys cannot keep a dead one open.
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
    /// Esc has come, which is a key unless more follows at once.
    Escape,
    /// The first bytes of a character.
    Character(Vec<u8>),
    /// The first bytes of an escape sequence.
    Sequence(Vec<u8>),
    /// Inside a string that the terminal sends in reply to some program, such as its colour.
    Reply,
    /// Esc has come there, as the first byte of its end.
    ReplyEnding,
    Pasting(Vec<u8>),
    /// A sequence or a paste stalled and was dropped. The next read may begin with its rest.
    GaveUp,
}

impl Decoder {
    /// When [`Self::expire`] has something to do.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let was_pasting = matches!(self.state, State::Pasting(_));
        let bytes = match self.state {
            State::GaveUp => without_late_rest(bytes),
            // Ctrl-C by itself was typed, and must work though a paste has lost its end.
            State::Pasting(_) if bytes == [CTRL_C] => {
                self.state = State::Ready;
                bytes
            }
            _ => bytes,
        };
        let mut events = Vec::new();
        for &byte in bytes {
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

/// The events in bytes that are known to end where a key or a paste does, as a page's do.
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
            // A byte that cannot belong breaks off what came before, and stands for itself.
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
            // The Linux console's Shift-Tab, and Alt-Backspace.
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
        // Enough is kept to be refused as too long, and to see the end.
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

/// What the keypad sends in application mode, which a terminal may be in whatever it is told.
fn keypad_key(sequence: &[u8]) -> Option<Key> {
    match sequence {
        [ESC, b'O', b'M'] => Some(Key::Enter),
        // From `*` to `9`, each is sent as the letter 64 further on.
        [ESC, b'O', letter @ b'j'..=b'y'] => Some(Key::Char(char::from(letter - 64))),
        _ => None,
    }
}

/// Some other program may have left the mouse switched on.
fn is_mouse_report(sequence: &[u8]) -> bool {
    matches!(sequence, [ESC, b'[', b'M', ..] | [ESC, .., b'M' | b'm'])
}

/// `bytes` without the rest of whatever stalled. That rest is known because no person types `[A`
/// within one read, nor the end of a paste that never began.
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

fn key_named_by(bytes: &[u8]) -> Option<Key> {
    match terminput::Event::parse_from(bytes) {
        Ok(Some(terminput::Event::Key(key))) if key.kind != KeyEventKind::Release => key_of(key),
        _ => None,
    }
}

fn key_of(event: KeyEvent) -> Option<Key> {
    let has = |modifier| event.modifiers.contains(modifier);
    Some(match event.code {
        KeyCode::Char(c) => Key::of_char(c, has(KeyModifiers::CTRL), has(KeyModifiers::ALT))?,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab if has(KeyModifiers::SHIFT) => Key::BackTab,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::F(1) => Key::F1,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The events of reads that each come so many milliseconds after the one before.
    fn events(reads: &[(u64, &[u8])]) -> Vec<Event> {
        let (mut decoder, mut now, mut events) = (Decoder::default(), Instant::now(), Vec::new());
        for &(pause, bytes) in reads {
            now += Duration::from_millis(pause);
            events.extend(decoder.expire(now));
            events.extend(decoder.feed(bytes, now));
        }
        events.extend(decoder.expire(now + 2 * STALL));
        assert_eq!(decoder.deadline(), None);
        events
    }

    #[track_caller]
    fn gives(reads: &[(u64, &[u8])], keys: &[Key]) {
        assert_eq!(events(reads), keys.iter().copied().map(Event::Key).collect::<Vec<_>>());
    }

    #[test]
    fn esc_before_another_key_is_two_keys_unless_that_is_printable() {
        gives(&[(0, b"\x1b\r")], &[Key::Esc, Key::Enter]);
        gives(&[(0, b"\x1b\x1b[A")], &[Key::Esc, Key::Up]);
        gives(&[(0, b"\x1b\x1b")], &[Key::Esc, Key::Esc]);
        gives(&[(0, b"\x1b\x03")], &[Key::Esc, Key::Ctrl('c')]);
        gives(&[(0, b"\x1bq")], &[Key::Esc]);
        gives(&[(0, "\x1bé5".as_bytes())], &[Key::Esc, Key::Char('5')]);
        gives(&[(0, b"\x1b"), (300, b"q")], &[Key::Esc, Key::Char('q')]);
    }

    #[test]
    fn alt_with_a_key_that_edits_does_not_leave_the_field() {
        gives(&[(0, b"\x1b\t")], &[Key::BackTab]);
        gives(&[(0, b"\x1b\x7f\x1b\x08")], &[Key::Ctrl('w'); 2]);
    }

    #[test]
    fn a_terminals_reply_is_no_keys_however_it_is_split() {
        for reply in
            ["\x1b]11;rgb:1a1a/1b1b/2626\x07", "\x1bP>|tmux 3.3a\x1b\\", "\x1b_Gi=1;OK\x1b\\"]
        {
            for cut in 1..=reply.len() {
                let (first, rest) = reply.as_bytes().split_at(cut);
                gives(&[(0, first), (5, rest), (1, b"7")], &[Key::Char('7')]);
            }
        }
        gives(&[(0, b"\x1b]"), (200, b"7")], &[Key::Char('7')]);
        gives(&[(0, b"\x1b]11;rgb"), (5, b"\x03")], &[Key::Ctrl('c')]);
    }

    #[test]
    fn a_key_may_be_split_anywhere() {
        for (bytes, key) in [
            ("\x1b[A", Key::Up),
            ("\x1b[6~", Key::PageDown),
            ("\x1bOP", Key::F1),
            ("\x1bOM", Key::Enter),
            ("\x1bOu", Key::Char('5')),
            ("\x1bOm", Key::Char('-')),
            ("\x1b[[A", Key::F1),
            ("界", Key::Char('界')),
        ] {
            for cut in 1..bytes.len() {
                let (first, rest) = bytes.as_bytes().split_at(cut);
                gives(&[(0, first), (5, rest)], &[key]);
            }
        }
    }

    #[test]
    fn what_is_unknown_or_stalls_types_nothing() {
        for junk in [
            "\x1b[E",
            "\x1b[0n",
            "\x1b[>0;95c",
            "\x1b[?1;2c",
            "\x1b[23$",
            "\x1b[<0;0;0M",
            "\x1b[Maaa",
            "\x1bO2R",
            "\x1b[53;1:3u",
        ] {
            gives(&[(0, junk.as_bytes()), (1, b"7")], &[Key::Char('7')]);
        }
        gives(&[(0, b"\xff\xe77")], &[Key::Char('7')]);
        gives(&[(0, b"\x1b[1;"), (1500, b"7")], &[Key::Char('7')]);
        gives(&[(0, b"\x1b[1;"), (5, b"\x03")], &[Key::Ctrl('c')]);
        gives(&[(0, b"\x1b"), (200, b"[A")], &[Key::Esc]);
    }

    #[test]
    fn a_paste_that_never_ends_is_dropped_and_keys_work_again() {
        let begun: (u64, &[u8]) = (0, b"\x1b[200~12");
        gives(&[begun, (1100, b"7")], &[Key::Char('7')]);
        gives(&[begun, (100, b"\x03")], &[Key::Ctrl('c')]);
        gives(&[begun, (400, b"q"), (400, b"q"), (400, b"q")], &[Key::Char('q')]);
        gives(&[begun, (3000, b"a\rq\x1b[201~7")], &[Key::Char('7')]);
    }

    #[test]
    fn a_paste_is_one_event_however_it_arrives_and_however_long() {
        let pasted =
            events(&[(0, b"\x1b[20"), (9, b"0~1\r\x1b[A"), (900, b"q\x1b[2"), (9, b"01~")]);
        assert_eq!(pasted, [Event::Paste("1\r\x1b[Aq".into())]);
        let [Event::Paste(text)] =
            &events(&[(0, PASTE_START), (0, &[b'9'; 1 << 20]), (0, PASTE_END)])[..]
        else {
            panic!("not one paste")
        };
        assert!((MAX_INPUT_BYTES + 1..2 * MAX_INPUT_BYTES).contains(&text.len()));
    }
}
