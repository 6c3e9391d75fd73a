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
    for reply in ["\x1b]11;rgb:1a1a/1b1b/2626\x07", "\x1bP>|tmux 3.3a\x1b\\", "\x1b_Gi=1;OK\x1b\\"]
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
    let pasted = events(&[(0, b"\x1b[20"), (9, b"0~1\r\x1b[A"), (900, b"q\x1b[2"), (9, b"01~")]);
    assert_eq!(pasted, [Event::Paste("1\r\x1b[Aq".into())]);
    let [Event::Paste(text)] =
        &events(&[(0, PASTE_START), (0, &[b'9'; 1 << 20]), (0, PASTE_END)])[..]
    else {
        panic!("not one paste")
    };
    assert!((MAX_INPUT_BYTES + 1..2 * MAX_INPUT_BYTES).contains(&text.len()));
}
