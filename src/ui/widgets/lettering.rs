//! Large letters and digits.

use super::picture::Picture;
use crate::ui::palette::Ink;

/// A line for each character: itself, and then its rows.
const FONT: &str = include_str!("../../../assets/art/font.txt");
const HEIGHT: i32 = 5;

/// The font has the digits, and the capitals that the verdicts need.
pub fn lettering(text: &str, ink: Ink) -> Picture {
    let rows_of = |c| FONT.lines().find_map(|line| line.strip_prefix(c)).unwrap_or(" ..");
    let glyphs: Vec<Vec<&str>> =
        text.chars().map(|c| rows_of(c).split_whitespace().collect()).collect();
    let advance = |glyph: &Vec<&str>| glyph[0].len() as i32 + 1;
    let mut picture = Picture::new(glyphs.iter().map(advance).sum::<i32>() - 1, HEIGHT);
    let mut left = 0;
    for glyph in &glyphs {
        for (y, row) in (0..).zip(glyph) {
            for (x, _) in row.match_indices('#') {
                picture.set(left + x as i32, y, ink);
            }
        }
        left += advance(glyph);
    }
    picture
}
