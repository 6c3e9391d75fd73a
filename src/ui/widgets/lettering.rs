//! Large letters and digits.

use ratatui::prelude::*;

use super::picture::Picture;
use crate::ui::palette::Ink;

/// Each line of the font holds a character, followed by its five rows of pixels.
const FONT: &str = include_str!("../../../assets/art/font.txt");
const HEIGHT: i32 = 5;

/// The font has the digits, and the capitals that the verdicts need.
pub struct Lettering<'a> {
    pub text: &'a str,
    pub ink: Ink,
    pub scale: u16,
    pub is_ascii: bool,
}

impl Lettering<'_> {
    /// The rows that it takes at a scale of 1.
    pub const ROWS: u16 = 3;

    pub fn width(&self) -> u16 {
        if self.is_legible() { self.picture().size().width } else { self.spaced().width() as u16 }
    }

    /// Whether the letters can be drawn as pictures. In ASCII a pixel must fill whole cells, which
    /// it does only at an even scale.
    fn is_legible(&self) -> bool {
        !self.is_ascii || self.scale.is_multiple_of(2)
    }

    fn spaced(&self) -> Line<'static> {
        let letters: Vec<_> = self.text.chars().map(String::from).collect();
        Line::from(Span::styled(letters.join(" "), Style::new().fg(self.ink.into()).bold()))
    }

    fn picture(&self) -> Picture {
        let rows_of = |c| FONT.lines().find_map(|line| line.strip_prefix(c)).unwrap_or(" ..");
        let glyphs: Vec<Vec<&str>> =
            self.text.chars().map(|c| rows_of(c).split_whitespace().collect()).collect();
        let advance = |glyph: &Vec<&str>| glyph[0].len() as i32 + 1;
        let mut picture = Picture::new(glyphs.iter().map(advance).sum::<i32>() - 1, HEIGHT);
        let mut left = 0;
        for glyph in &glyphs {
            for (y, row) in (0..).zip(glyph) {
                for (x, _) in row.match_indices('#') {
                    picture.set(left + x as i32, y, self.ink);
                }
            }
            left += advance(glyph);
        }
        picture.scaled(self.scale)
    }
}

/// The letters are drawn in the middle of the area.
impl Widget for Lettering<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.is_legible() {
            self.picture().render(area, buf);
        } else {
            self.spaced().centered().render(area.centered_vertically(Constraint::Length(1)), buf);
        }
    }
}
