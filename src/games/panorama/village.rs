//! The people: their houses, their stores, and who comes and goes.

use super::stage::{NATION_CHANGES, RATS_RUN, Stage, VILLAGE_EMPTIES, noise, sized};
use crate::engine::reign::Nation;
use crate::ui::widgets::{Sprite, art};

const HEAP: Sprite = art!("canyon/heap");

/// A place for a house.
struct Plot {
    tier: i32,
    /// The distance from the middle in half houses, because each tier stands across the joints of
    /// the one below.
    offset: i32,
}

impl Stage<'_> {
    fn village_centre(&self) -> i32 {
        self.across(if self.has_works() { 13 } else { 38 })
    }

    fn stores_centre(&self) -> i32 {
        self.across(if self.has_works() { 70 } else { 76 })
    }

    /// Houses are added from the middle, outward and upward. Those whose people are gone are ruins.
    pub fn paint_village(&mut self) {
        let (house, ruin) = (sized!(self, "house"), sized!(self, "ruin"));
        let columns = self.across(if self.has_works() { 25 } else { 56 }) / house.width;
        let tiers = (self.ground / house.height).min(4);
        let plots_on = |tier| {
            (0..columns - tier)
                .map(move |column| Plot { tier, offset: 2 * column + tier - columns })
        };
        let mut plots: Vec<_> = (0..tiers).flat_map(plots_on).collect();
        plots.sort_by_key(|plot| (plot.offset + 1).abs() + 3 * plot.tier);

        // A full village is a nation of about 170.
        let houses_for = |people: i32| (people as usize * plots.len()).div_ceil(170);
        let most_people =
            self.now.reports().iter().rev().skip(1).map(|report| report.nation.people()).max();
        let ever_built = houses_for(most_people.unwrap_or(0).cast_signed());
        let is_deserted = self.report().ousted && self.year.of(VILLAGE_EMPTIES).has_begun();
        let lived_in = if is_deserted { 0 } else { houses_for(self.figure(Nation::people)) };
        for (nth, plot) in plots.iter().enumerate().take(lived_in.max(ever_built)) {
            let left = self.village_centre() + plot.offset * house.width / 2;
            if nth < lived_in {
                self.picture.stamp(house, left, self.ground - plot.tier * house.height);
            } else if plot.tier == 0 {
                self.picture.stamp(ruin, left, self.ground);
            }
        }
    }

    /// A heap whose area follows the maize, and the rats that came for it.
    pub fn paint_stores(&mut self) {
        let (centre, ground) = (self.stores_centre(), self.ground);
        let bushels_a_pixel = if self.is_large { 110 } else { 420 };
        let height = (self.figure(Nation::maize) / bushels_a_pixel).isqrt().min(ground / 2 + 1);
        let reach = (height * 5 / 4).min(self.across(7)) + 1;
        self.picture.paint(centre - reach..centre + reach + 1, ground - height..ground, |x, y| {
            let (across, up) = ((x - centre) * height, (ground - 1 - y) * reach);
            HEAP.tiled(x, y)
                .filter(|_| across * across + up * reach * height < (reach * height).pow(2))
        });

        let (eaten, left) = (self.report().eaten_by_rats, self.report().nation.maize());
        let rats = if eaten > 0 { 1 + (8 * eaten / (eaten + left)).cast_signed() } else { 0 };
        let rat = sized!(self, "rat");
        let still_to_run = self.year.of(RATS_RUN).between(centre.cast_unsigned(), 0).cast_signed();
        for nth in 0..rats {
            let left = centre - (nth + 1) * (rat.width + 1) + reach - still_to_run;
            self.picture.stamp(rat, left, ground + rat.height - nth % 2);
        }
    }

    /// Newcomers walk in. After an ousting, everyone walks out.
    pub fn paint_travellers(&mut self) {
        let (walker, report) = (sized!(self, "walker"), self.report());
        let (village, stride) = (self.village_centre(), walker.width + 2);
        let (people, from, to) = if report.ousted {
            (9, village, self.across(92))
        } else {
            (report.immigrants.min(6).cast_signed(), 0, village)
        };
        let first = self
            .year
            .of(NATION_CHANGES)
            .between(from.cast_unsigned(), to.cast_unsigned())
            .cast_signed();
        for nth in 0..people {
            let left = first - (nth + 1) * stride - noise(nth, 0) % 2;
            self.picture.stamp(walker, left, self.ground + walker.height - 1);
        }
    }
}
