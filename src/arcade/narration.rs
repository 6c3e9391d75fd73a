//! A frame as words, for a screen reader on the web page.
//!
//! The words are read back from the finished frame, so a listener gets exactly what a sighted player
//! sees. A screen only has to say where its parts are, in an [`Outline`].

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::ui::outline::Outline;
use crate::ui::overlay::Overlay;

/// The text of one part, such as a card or a table, or else of one row outside any part.
#[derive(Clone, PartialEq)]
struct Paragraph {
    text: String,
    has_selection: bool,
}

#[derive(Default)]
pub struct Narration {
    paragraphs: Vec<Paragraph>,
}

impl Narration {
    pub fn of(frame: &Buffer, outline: &Outline) -> Self {
        Self::with_words(in_reading_order(frame, outline))
    }

    pub fn of_only(overlay: &Overlay, frame: &Buffer) -> Self {
        Self::with_words(vec![read(overlay.area.positions(), frame, &overlay.outline)])
    }

    fn with_words(paragraphs: Vec<Paragraph>) -> Self {
        let has_words = |paragraph: &Paragraph| paragraph.text.contains(char::is_alphanumeric);
        Self { paragraphs: paragraphs.into_iter().filter(has_words).collect() }
    }

    pub fn paragraphs(&self) -> Vec<&str> {
        self.paragraphs.iter().map(|paragraph| paragraph.text.as_str()).collect()
    }

    /// What to announce, for a listener who has heard `earlier`. It is empty if nothing is new.
    pub fn news_since(&self, earlier: &Self) -> String {
        // A new year changes the header. Its report is read whole, although some of its rows may
        // be the same as last year's. In a list, the header only counts the selected row.
        let has_new_header = self.paragraphs.first() != earlier.paragraphs.first();
        let is_all_new =
            has_new_header && !self.paragraphs.iter().any(|paragraph| paragraph.has_selection);
        let is_new = |paragraph: &&Paragraph| {
            let is_same = |old: &Paragraph| {
                old == *paragraph
                    || old.has_selection && old.text.replace(SELECTED, "") == paragraph.text
            };
            is_all_new || !earlier.paragraphs.iter().any(is_same)
        };
        let news = self.paragraphs.iter().filter(is_new).map(|paragraph| paragraph.text.as_str());
        news.collect::<Vec<_>>().join("\n")
    }
}

const SELECTED: &str = "Selected: ";

/// Parts that stand side by side are read one after another, and not across.
fn in_reading_order(frame: &Buffer, outline: &Outline) -> Vec<Paragraph> {
    let parts: Vec<_> = outline.parts.iter().map(|part| part.intersection(frame.area)).collect();
    let mut paragraphs = Vec::new();
    for row in frame.area.rows() {
        let outside = row.positions().filter(|&place| !is_in(&parts, place));
        paragraphs.push(read(outside, frame, outline));
        let beginning_here = parts.iter().filter(|part| part.y == row.y);
        paragraphs.extend(beginning_here.map(|part| read(part.positions(), frame, outline)));
    }
    paragraphs
}

fn read(places: impl Iterator<Item = Position>, frame: &Buffer, outline: &Outline) -> Paragraph {
    let (mut text, mut has_selection) = (String::new(), false);
    for place in places {
        has_selection |= is_in(&outline.selected, place);
        // A selection can cover several rows, and only its first is introduced.
        if outline.selected.iter().any(|area| area.as_position() == place) {
            text += &format!(" {SELECTED}");
        }
        let symbol = if is_in(&outline.scroll_bars, place) { " " } else { frame[place].symbol() };
        text.extend(symbol.chars().map(|c| if is_drawing(c) { ' ' } else { c }));
    }
    Paragraph { text: text.split_whitespace().collect::<Vec<_>>().join(" "), has_selection }
}

fn is_in(areas: &[Rect], place: Position) -> bool {
    areas.iter().any(|area| area.contains(place))
}

/// Borders, the blocks that pictures are made of, and the pointer beside a selected row.
fn is_drawing(c: char) -> bool {
    matches!(c, '\u{2500}'..='\u{259f}' | '▸')
}
