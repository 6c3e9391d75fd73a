//! Pixel art, two pixels to a cell. A picture is text: a letter is a colour, and a dot is empty.

use ratatui::prelude::*;

use super::centred;
use crate::tui::theme;

pub const TITLE: Sprite = Sprite::new(include_str!("../../../assets/art/title.txt"));
pub const SKYLINE: Sprite = Sprite::new(include_str!("../../../assets/art/skyline.txt"));
pub const GREAT_HOUSE: Sprite = Sprite::new(include_str!("../../../assets/art/great-house.txt"));
pub const SUNRISE: Sprite = Sprite::new(include_str!("../../../assets/art/sunrise.txt"));
pub const JAR: Sprite = Sprite::new(include_str!("../../../assets/art/jar.txt"));
pub const STAIRWAY: Sprite = Sprite::new(include_str!("../../../assets/art/stairway.txt"));
pub const NIGHT: Sprite = Sprite::new(include_str!("../../../assets/art/night.txt"));
pub const HARVEST: Sprite = Sprite::new(include_str!("../../../assets/art/harvest.txt"));
pub const BUMPER: Sprite = Sprite::new(include_str!("../../../assets/art/bumper.txt"));
pub const MEAGRE: Sprite = Sprite::new(include_str!("../../../assets/art/meagre.txt"));
pub const RATS: Sprite = Sprite::new(include_str!("../../../assets/art/rats.txt"));
pub const DROUGHT: Sprite = Sprite::new(include_str!("../../../assets/art/drought.txt"));
pub const EMPTY_BOWL: Sprite = Sprite::new(include_str!("../../../assets/art/empty-bowl.txt"));

const DIGITS: &str = include_str!("../../../assets/art/digits.txt");
const DIGIT_WIDTH: usize = 3;

#[derive(Clone, Copy)]
pub struct Sprite<'a> {
    pixels: &'a str,
    scale: u16,
}

/// The pixels of a number in large digits.
pub fn numeral(number: u32) -> String {
    let digits = number.to_string();
    let row = |all: &'static str| {
        let starts = digits.bytes().map(|digit| usize::from(digit - b'0') * (DIGIT_WIDTH + 1));
        starts.map(|start| &all[start..start + DIGIT_WIDTH]).collect::<Vec<_>>().join(".") + "\n"
    };
    DIGITS.lines().map(row).collect()
}

impl<'a> Sprite<'a> {
    pub const fn new(pixels: &'a str) -> Self {
        Self { pixels, scale: 1 }
    }

    pub fn scaled(self, scale: u16) -> Self {
        Self { scale, ..self }
    }

    /// As large as fits `room`, or `None` if nothing does.
    pub fn fitted(self, room: Size) -> Option<Self> {
        let fits = |sprite: &Self| {
            sprite.size().width <= room.width && sprite.size().height <= room.height
        };
        (1..=4).rev().map(|scale| self.scaled(scale)).find(fits)
    }

    /// In cells.
    pub fn size(&self) -> Size {
        let width = self.pixels.lines().next().map_or(0, str::len) as u16;
        let height = self.pixels.lines().count() as u16;
        Size::new(width * self.scale, (height * self.scale).div_ceil(2))
    }

    /// Fills the width of `area`, repeated or cropped, with one copy in the middle.
    pub fn render_across(self, area: Rect, buf: &mut Buffer) {
        let rows: Vec<&[u8]> = self.pixels.lines().map(str::as_bytes).collect();
        let width = i32::from(self.size().width);
        let left = i32::from(area.x) + (i32::from(area.width) - width) / 2;
        let scale = usize::from(self.scale);
        for place in area.intersection(buf.area).positions() {
            let x = (i32::from(place.x) - left).rem_euclid(width) as usize / scale;
            let y = usize::from(place.y - area.y) * 2;
            let pixel = |y: usize| colour(*rows.get(y / scale)?.get(x)?);
            let cell = &mut buf[place];
            match (pixel(y), pixel(y + 1)) {
                (None, None) => cell,
                (Some(upper), None) => cell.set_char('▀').set_fg(upper),
                (None, Some(lower)) => cell.set_char('▄').set_fg(lower),
                (Some(upper), Some(lower)) if upper == lower => cell.set_char('█').set_fg(upper),
                (Some(upper), Some(lower)) => cell.set_char('▀').set_fg(upper).set_bg(lower),
            };
        }
    }
}

impl Widget for Sprite<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Size { width, height } = self.size();
        self.render_across(centred(area, width, height), buf);
    }
}

fn colour(letter: u8) -> Option<Color> {
    Some(match letter {
        b's' => theme::SANDSTONE,
        b'd' => theme::CLAY,
        b'm' => theme::RIPE_MAIZE,
        b't' => theme::TURQUOISE,
        b'g' => theme::LEAF,
        b'r' => theme::RED_OCHRE,
        b'k' => theme::ASH,
        _ => return None,
    })
}
