//! What makes each land of Outliers look different: its colours, its skyline and a few landmarks.

use super::stage::{Stage, noise};
use crate::engine::canyon::Land;
use crate::ui::palette::{self, Earth};
use crate::ui::widgets::{Sprite, art};

impl Stage<'_> {
    /// The land in Outliers. It is `None` in the other games.
    fn land(&self) -> Option<Land> {
        Some(self.now.scenario().canyon()?.land)
    }

    pub fn earth(&self) -> Earth {
        match self.land() {
            None => palette::CHACO,
            Some(Land::River) => palette::GREEN_BANKS,
            Some(Land::Wash) => palette::BLEACHED,
            Some(Land::Woods) => palette::SHADED,
            Some(Land::Mesa) => palette::RED_ROCK,
            Some(Land::Gorge) => palette::SLATE,
        }
    }

    /// The shape of the cliffs, which is stretched to fit.
    pub fn skyline(&self) -> Sprite {
        match self.land() {
            Some(Land::Mesa) => art!("lands/mesa"),
            Some(Land::Gorge) => art!("lands/gorge"),
            _ => art!("canyon/rim"),
        }
    }

    /// The row at which the cliffs begin. In a gorge they reach the top of the picture.
    pub fn cliff_top(&self) -> i32 {
        if self.land() == Some(Land::Gorge) { 0 } else { self.rim }
    }

    pub fn paint_landmarks(&mut self) {
        let (ground, front) = (self.ground, self.picture.height);
        match self.land() {
            None => {}
            Some(Land::River) => {
                self.paint_river(|x, y| {
                    if noise(x / 2, y) < 25 { palette::RIPPLE } else { palette::WATER }
                });
                self.scatter(art!("lands/cottonwood"), &[29, 37, 48, 60, 91], ground);
            }
            Some(Land::Wash) => {
                self.paint_river(
                    |x, y| if noise(x, y) < 30 { palette::FURROW } else { palette::ROAD },
                );
                self.scatter(art!("lands/boulder"), &[70, 81, 95], front);
                self.scatter(art!("lands/cactus"), &[31, 46, 60, 91], ground + 1);
            }
            Some(Land::Woods) => {
                let pine = art!("lands/pine");
                self.scatter(pine, &[28, 33, 39, 44, 50, 57, 62, 77, 84, 93], ground);
                self.scatter(pine, &[8, 14, 76], self.rim + 2);
                self.scatter(pine, &[72, 79, 86], front);
            }
            Some(Land::Mesa) => self.scatter(art!("lands/eagle"), &[35, 48], self.rim + 2),
            Some(Land::Gorge) => {
                let (left, right) = (self.across(56), self.across(72));
                self.tile(art!("lands/bridge"), left..right, self.rim..self.rim + 2);
                let falls = art!("lands/falls");
                let left = self.across(90);
                self.tile(falls, left..left + falls.width, 0..ground + 1);
            }
        }
    }

    /// The river starts at the gap in the cliffs, and widens as it winds to the front right.
    fn paint_river(&mut self, ink: fn(i32, i32) -> palette::Ink) {
        let (ground, depth) = (self.ground, self.picture.height - self.ground);
        let (source, unit) = (self.across(62), self.across(1).max(1));
        for row in 0..depth {
            let left = source + unit * (8 * row / depth + row % 2);
            let breadth = unit * (8 + 22 * row / depth);
            self.picture.paint(left..left + breadth, ground + row..ground + row + 1, |x, y| {
                Some(ink(x, y))
            });
        }
    }

    /// Draws the sprite at each of `places`, which are percentages of the picture's width.
    fn scatter(&mut self, sprite: Sprite, places: &[i32], ground: i32) {
        for &place in places {
            self.picture.stamp(sprite, self.across(place), ground);
        }
    }

    fn tile(&mut self, sprite: Sprite, columns: std::ops::Range<i32>, rows: std::ops::Range<i32>) {
        let top = rows.start;
        self.picture.paint(columns, rows, |x, y| sprite.tiled(x, y - top));
    }
}
