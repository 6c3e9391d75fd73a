//! The canyon's floor: planted fields from the left, then idle ones, then land that is not owned.

use super::stage::{Built, CROP_RIPENS, Harvest, SEEDLINGS_RISE, Stage, noise, sized};
use crate::engine::reign::{Nation, Work};
use crate::ui::palette;
use crate::ui::widgets::art;

/// This many acres fill half of the floor. More acres fill more, but never all of it.
const HALF_THE_FLOOR: i32 = 600;

impl Stage<'_> {
    pub fn paint_fields(&mut self) {
        let (width, height, ground) = (self.picture.width, self.picture.height, self.ground);
        let earth = self.earth();
        let scrub = |x, y| if noise(x, y) < 6 { earth.scrub } else { earth.ground };
        self.picture.paint(0..width, ground..height, |x, y| Some(scrub(x, y)));

        let acres = self.now.nation().acres().cast_signed();
        let owned =
            width * self.figure(Nation::acres) / (self.figure(Nation::acres) + HALF_THE_FLOOR);
        let sown =
            self.now.decisions().last().map_or(acres, |decision| decision.plant.cast_signed());
        let planted = if self.report().ousted { 0 } else { owned * sown / acres.max(1) };
        let (top, depth) = if self.is_large { (ground + 2, 5) } else { (ground + 1, 3) };
        let rows = (height - top + 1) / depth;
        for row in 0..rows {
            // Nearer rows are drawn longer, which gives some perspective.
            let reach = |columns: i32| columns + columns * (2 * row + 1 - rows) / (8 * rows);
            let (back, front) =
                (top + (height - top) * row / rows, top + (height - top) * (row + 1) / rows);
            self.paint_row(back..front, reach(planted), reach(owned));
        }
        self.paint_canals(top, owned);
        for Built { nth, risen } in self.built(Work::Clearing) {
            let stump = sized!(self, "stump");
            let left = (owned + 2).min(width - 3 * stump.width)
                + nth / 2 * (stump.width + 1)
                + nth % 2 * 3;
            self.picture.raise(stump, left, height - nth % 2 * depth, risen);
        }
    }

    fn paint_row(&mut self, rows: std::ops::Range<i32>, planted: i32, owned: i32) {
        let (front, plot) = (rows.end, if self.is_large { 25 } else { 13 });
        let is_path = |x: i32| (x + front * 5) % plot == 0;
        let idle = |x, y| {
            if (front - y) % 2 == 1 {
                palette::FURROW
            } else if noise(x, y) < 7 {
                palette::SHOOT
            } else {
                palette::FALLOW
            }
        };
        let earth = |x, y| if x < planted { palette::SOIL } else { idle(x, y) };
        self.picture.paint(0..owned, rows, |x, y| (!is_path(x)).then(|| earth(x, y)));

        // The seedlings come up, and then ripen from left to right.
        let ripe = self.year.of(CROP_RIPENS).between(0, planted.cast_unsigned()).cast_signed();
        let seedling = sized!(self, "seedling");
        let crop = match Harvest::yielding(self.report().crop_yield) {
            Harvest::Poor => sized!(self, "poor-crop"),
            Harvest::Fair => sized!(self, "fair-crop"),
            Harvest::Rich => sized!(self, "rich-crop"),
        };
        for x in (0..ripe).step_by(crop.width as usize).filter(|&x| !is_path(x)) {
            self.picture.stamp(crop, x, front);
        }
        for x in (0..planted).step_by(seedling.width as usize).filter(|&x| x >= ripe && !is_path(x))
        {
            self.picture.raise(seedling, x, front, 0.7 * self.year.of(SEEDLINGS_RISE).0);
        }

        let (tree, groves) = (sized!(self, "tree"), self.built(Work::Groves).last());
        if let Some(Built { nth, risen }) = groves {
            for x in (planted + 1..owned - tree.width).step_by((tree.width * (3 - nth)) as usize) {
                self.picture.raise(tree, x + noise(x, front) % 2, front, risen);
            }
        }
        if self.is_large {
            for x in (owned + 2..self.picture.width).filter(|&x| noise(x, front) < 5) {
                self.picture.stamp(art!("canyon/shrub"), x, front - noise(front, x) % 4);
            }
        }
    }

    /// Each canal carries the water a third further along the back of the fields, and then down
    /// across them.
    fn paint_canals(&mut self, top: i32, owned: i32) {
        let length = owned.max(self.across(30)) / 3;
        let breadth = 1 + i32::from(self.is_large);
        let water = |x, y| Some(if noise(x, y) < 25 { palette::RIPPLE } else { palette::WATER });
        for Built { nth, risen: dug } in self.built(Work::Canal) {
            let (start, depth) = (nth * length, self.picture.height - top);
            let flowed = ((length + depth) as f32 * dug) as i32;
            self.picture.paint(start..start + flowed.min(length), top..top + breadth, water);
            self.picture.paint(
                start + length - breadth..start + length,
                top..top + flowed - length,
                water,
            );
        }
    }
}
