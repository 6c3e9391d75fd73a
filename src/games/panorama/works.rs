//! The works, each in a place of its own. Canals, clearings and groves are also in the fields.

use super::stage::{Built, Stage, sized};
use crate::engine::reign::Work;
use crate::ui::palette;
use crate::ui::widgets::{Sprite, art};

impl Stage<'_> {
    pub fn paint_works_on_cliffs(&mut self) {
        let (width, rim) = (self.picture.width, self.rim);
        self.paint_each(Work::Lookout, sized!(self, "lookout"), self.across(3), rim + 1);
        let dams = sized!(self, "dams");
        self.paint_each(Work::Dams, dams, self.across(21), (rim + self.ground + dams.height) / 2);
        let terraces = sized!(self, "terraces");
        self.paint_each(
            Work::Terraces,
            terraces,
            self.across(78),
            (2 * rim + self.ground + 2 * terraces.height + 2) / 3,
        );
        let tree = sized!(self, "tree");
        for Built { nth, risen } in self.built(Work::Groves) {
            for place in 1..=3 {
                self.picture.raise(
                    tree,
                    width - (3 * nth + place) * (tree.width + 1),
                    rim + 1,
                    risen,
                );
            }
        }
    }

    pub fn paint_works_on_the_floor(&mut self) {
        let (width, ground) = (self.picture.width, self.ground);
        for Built { risen: laid, .. } in self.built(Work::Road) {
            let breadth = 1 + i32::from(self.is_large);
            self.picture.paint(
                0..(width as f32 * laid) as i32,
                ground..ground + breadth,
                |_, _| Some(palette::ROAD),
            );
            self.picture.raise(sized!(self, "road"), self.across(71), ground, laid);
        }
        self.paint_great_house();
        self.paint_each(Work::Granary, sized!(self, "granary"), self.across(56), ground);
        let turkeys = sized!(self, "turkeys");
        self.paint_each(
            Work::Turkeys,
            turkeys,
            width - turkeys.width - 1,
            ground + turkeys.height - 1,
        );
        self.paint_each(Work::Workshop, sized!(self, "workshop"), self.across(78), ground);
    }

    /// Each storey stands back from the one below like a terrace, and is as tall as five of them can be.
    fn paint_great_house(&mut self) {
        let wall = match self.ground / 5 {
            ..=2 => art!("canyon/small/storey"),
            3 => art!("canyon/small/tall-storey"),
            4.. => art!("canyon/large/storey"),
        };
        let (left, right) = (self.across(30), self.across(55));
        for Built { nth, risen } in self.built(Work::Storey) {
            let (setback, floor) = (nth * (right - left) / 7, self.ground - nth * wall.height);
            let top = floor - (wall.height as f32 * risen).round() as i32;
            self.picture.paint(left + setback..right - nth.min(1), top..floor, |x, y| {
                wall.tiled(x + 2 * nth, y - top)
            });
        }
    }

    /// Draws every built work of one kind side by side, starting at `left`.
    fn paint_each(&mut self, work: Work, sprite: Sprite, left: i32, ground: i32) {
        for Built { nth, risen } in self.built(work) {
            self.picture.raise(sprite, left + nth * (sprite.width + 1), ground, risen);
        }
    }
}
