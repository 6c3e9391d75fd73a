//! The key bar is the bottom line of the screen. It has a place for as many commands as will fit.
//!
//! On the web page a place stays empty while its command does not work, so that nothing moves under
//! the pointer. A terminal has no pointer, and so there the bar is packed.

use ratatui::prelude::*;

use super::places::Places;
use crate::ui::command::{Arrows, Binding};
use crate::ui::keys::Key;
use crate::ui::target::Target;
use crate::ui::theme;
use crate::ui::widgets::is_narrow;

pub const HELP: Binding = Binding::new(&[Key::F1, Key::Char('?')]).in_key_bar("help");

/// The main place is at the left end, and holds the longest words that any screen has for Enter.
const MAIN_WIDTH: u16 = " Enter choose ".len() as u16;
/// These places are at the right end.
const COMMON: [Place; 2] = [
    Place { key: Key::Esc, width: " Esc menu ".len() as u16 },
    Place { key: Key::F1, width: " F1 help ".len() as u16 },
];
/// The first place for one of these keys gets its room before any other, unless the window is narrow.
const SCROLLING: [Key; 2] = [Key::Up, Key::PageUp];

pub struct KeyBar<'a> {
    pub places: &'a Places,
    /// The command that quits a terminal. It stands last of all, if there is room left over.
    pub quit: Option<Binding>,
    pub is_packed: bool,
}

#[derive(Clone, Copy)]
struct Place {
    key: Key,
    width: u16,
}

impl Place {
    fn of(binding: &Binding) -> Option<Self> {
        Some(Self { key: binding.keys[0], width: entry(binding)?.width() as u16 })
    }
}

impl KeyBar<'_> {
    /// Returns where the entries are, each with the key that it names.
    pub fn draw(self, area: Rect, buf: &mut Buffer) -> Vec<Target<Key>> {
        // The last entry needs no room for the space after it.
        let width = area.width + 1;
        let main = self.places.main();
        let main_width = if self.is_packed {
            main.as_ref().and_then(Place::of).map_or(0, |main| main.width)
        } else {
            MAIN_WIDTH
        };
        let mut right = self.laid_out(COMMON);
        let mut room = width.saturating_sub(main_width + total_width(&right));
        let left = self.own_places(&mut room, is_narrow(area));
        let quit = self.laid_out(self.quit.as_ref().and_then(Place::of));
        right.extend(quit.into_iter().filter(|quit| quit.width <= room));

        let at = |x, width| Rect { x: area.x + x, width, ..area }.intersection(area);
        let mut targets = draw_entry(main, at(0, main_width), buf);
        let right_x = width.saturating_sub(total_width(&right));
        for (mut x, places) in [(main_width, left), (right_x, right)] {
            for Place { key, width } in places {
                targets.extend(draw_entry(self.places.of(key), at(x, width), buf));
                x += width;
            }
        }
        targets
    }

    /// In a packed bar, a place is only as wide as what stands in it now.
    fn laid_out(&self, places: impl IntoIterator<Item = Place>) -> Vec<Place> {
        let packed = |place: Place| Place::of(&self.places.of(place.key)?);
        let places = places.into_iter();
        if self.is_packed { places.filter_map(packed).collect() } else { places.collect() }
    }

    /// The screen's own places that fit in the `room`, which they use up.
    fn own_places(&self, room: &mut u16, is_narrow: bool) -> Vec<Place> {
        let mut places = self.laid_out(self.places.own.iter().filter_map(Place::of));
        let scrolling = places.iter().find(|place| SCROLLING.contains(&place.key) && !is_narrow);
        let scrolling = scrolling.copied().filter(|place| place.width <= *room);
        *room -= scrolling.map_or(0, |place| place.width);
        places.retain(|place| {
            if scrolling.is_some_and(|scrolling| scrolling.key == place.key) {
                return true;
            }
            let fits = place.width <= *room;
            *room -= if fits { place.width } else { 0 };
            fits
        });
        places
    }
}

fn total_width(places: &[Place]) -> u16 {
    places.iter().map(|place| place.width).sum()
}

/// A click anywhere in the `place` counts, so that a shorter word does not slip from under a pointer.
fn draw_entry(binding: Option<Binding>, place: Rect, buf: &mut Buffer) -> Vec<Target<Key>> {
    let (Some(binding), Some(entry)) = (binding, binding.as_ref().and_then(entry)) else {
        return Vec::new();
    };
    entry.render(place, buf);
    let target = |area, action| Target { area, action, repeats: binding.repeats };
    // In a pair of arrows, each arrow is its own key.
    let arrows = place.columns().skip(1).zip(binding.arrows.into_iter().flat_map(Arrows::keys));
    let mut targets: Vec<_> = arrows.map(|(cell, key)| target(cell, key)).collect();
    targets.push(target(place, binding.keys[0]));
    targets
}

/// The key and its words, with a space on each side. It is `None` for a binding that is not listed.
fn entry(binding: &Binding) -> Option<Line<'static>> {
    let label = Span::styled(binding.label(), theme::FOCUS);
    Some(Line::from(vec![" ".into(), label, " ".into(), binding.key_bar?.into(), " ".into()]))
}
