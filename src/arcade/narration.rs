//! A frame as words, for a screen reader on the web page.
//!
//! The words are read back from the finished frame, so no screen has to describe itself, and a
//! listener gets exactly what a sighted player sees.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use crate::ui::theme;

const TOP_LEFT_CORNERS: [&str; 2] = ["╭", "┏"];
const TOP_RIGHT_CORNERS: [&str; 2] = ["╮", "┓"];
const BOTTOM_LEFT_CORNERS: [&str; 2] = ["╰", "┗"];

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
    /// Each of the `named` areas is read whole, as each box is.
    pub fn of(frame: &Buffer, named: &[Rect]) -> Self {
        Self::with_words(in_reading_order(frame, named))
    }

    pub fn of_only(area: Rect, frame: &Buffer) -> Self {
        Self::with_words(vec![read(area.positions(), frame)])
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
fn in_reading_order(frame: &Buffer, named: &[Rect]) -> Vec<Paragraph> {
    let (mut paragraphs, mut boxes) = (Vec::new(), Vec::<Rect>::new());
    for row in frame.area.rows() {
        let known = boxes.len();
        for place in row.positions() {
            if !boxes.iter().any(|area| area.contains(place)) {
                let starts_here = |area: &Rect| !area.is_empty() && area.as_position() == place;
                let named =
                    named.iter().map(|area| area.intersection(frame.area)).find(starts_here);
                boxes.extend(named.or_else(|| box_at(place, frame)));
            }
        }
        let outside =
            row.positions().filter(|&place| !boxes.iter().any(|area| area.contains(place)));
        paragraphs.push(read(outside, frame));
        paragraphs.extend(boxes[known..].iter().map(|area| read(area.positions(), frame)));
    }
    paragraphs
}

/// The box whose top left corner is at `corner`, if there is one.
fn box_at(corner: Position, frame: &Buffer) -> Option<Rect> {
    let kind = TOP_LEFT_CORNERS.iter().position(|&symbol| symbol == frame[corner].symbol())?;
    let Position { x, y } = corner;
    let right =
        (x..frame.area.right()).find(|&x| frame[(x, y)].symbol() == TOP_RIGHT_CORNERS[kind])?;
    let bottom =
        (y..frame.area.bottom()).find(|&y| frame[(x, y)].symbol() == BOTTOM_LEFT_CORNERS[kind])?;
    Some(Rect::new(x, y, right + 1 - x, bottom + 1 - y))
}

fn read(places: impl Iterator<Item = Position>, frame: &Buffer) -> Paragraph {
    let (mut text, mut has_selection) = (String::new(), false);
    for cell in places.map(|place| &frame[place]) {
        if is_selected(cell) && !has_selection {
            has_selection = true;
            text += &format!(" {SELECTED}");
        }
        text.extend(cell.symbol().chars().map(|c| if is_drawing(c) { ' ' } else { c }));
    }
    Paragraph { text: text.split_whitespace().collect::<Vec<_>>().join(" "), has_selection }
}

fn is_selected(cell: &Cell) -> bool {
    Some(cell.fg) == theme::SELECTED.fg && cell.modifier.contains(Modifier::REVERSED)
}

/// Borders, the blocks that pictures are made of, and the pointer beside a selected row.
fn is_drawing(c: char) -> bool {
    matches!(c, '\u{2500}'..='\u{259f}' | '▸')
}
