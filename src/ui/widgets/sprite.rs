//! A sprite is a drawing stored as text. Each letter is a pixel's [`Ink`], and a dot is empty.

use super::picture::Picture;
use crate::ui::palette::Ink;

/// The sprite in `assets/art/NAME.txt`.
macro_rules! art {
    ($name:expr) => {
        const {
            $crate::ui::widgets::Sprite::new(include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/assets/art/",
                $name,
                ".txt"
            )))
        }
    };
}
pub(crate) use art;

#[derive(Clone, Copy)]
pub struct Sprite {
    letters: &'static [u8],
    pub width: i32,
    pub height: i32,
}

impl Sprite {
    /// Every line must be as long as the first.
    pub const fn new(art: &'static str) -> Self {
        let letters = art.as_bytes();
        let mut width = 0;
        while letters[width] != b'\n' {
            width += 1;
        }
        assert!(letters.len().is_multiple_of(width + 1), "the lines differ in length");
        Self { letters, width: width as i32, height: (letters.len() / (width + 1)) as i32 }
    }

    #[inline]
    pub fn ink(self, x: i32, y: i32) -> Option<Ink> {
        Ink::of(self.letters[(y * (self.width + 1) + x) as usize])
    }

    /// The ink at a place, as if the sprite were repeated in every direction.
    pub fn tiled(self, x: i32, y: i32) -> Option<Ink> {
        self.ink(x.rem_euclid(self.width), y.rem_euclid(self.height))
    }

    pub fn picture(self) -> Picture {
        let mut picture = Picture::new(self.width, self.height);
        picture.stamp(self, 0, self.height);
        picture
    }

    /// The sprite repeated or cropped to `width`, with one copy in the middle.
    pub fn across(self, width: u16, scale: u16) -> Picture {
        let mut picture = Picture::new(width.div_ceil(scale).into(), self.height);
        let left = (picture.width - self.width) / 2;
        picture.paint(0..picture.width, 0..self.height, |x, y| self.tiled(x - left, y));
        picture.scaled(scale)
    }
}

impl Picture {
    /// Stands `sprite` on the row `ground`, which is the first one below it.
    pub fn stamp(&mut self, sprite: Sprite, left: i32, ground: i32) {
        self.raise(sprite, left, ground, 1.0);
    }

    /// Draws `sprite` rising out of the ground, with only its top `share` visible.
    pub fn raise(&mut self, sprite: Sprite, left: i32, ground: i32, share: f32) {
        let top = ground - (sprite.height as f32 * share).round() as i32;
        self.paint(left..left + sprite.width, top..ground, |x, y| sprite.ink(x - left, y - top));
    }
}
