//! The sky, which shows the year's weather, and the cliffs.

use super::stage::{Harvest, Stage, WEATHER_ARRIVES, noise, sized};
use crate::engine::reign::Report;
use crate::ui::palette::{self, Sky};
use crate::ui::widgets::art;

fn sky_of(report: &Report) -> Sky {
    if report.ousted {
        return palette::DUSK_SKY;
    }
    if report.drought.is_some() {
        return palette::SCORCHED_SKY;
    }
    match Harvest::of(report) {
        Harvest::Poor => palette::HAZY_SKY,
        Harvest::Fair => palette::FAIR_SKY,
        Harvest::Rich => palette::RAINY_SKY,
    }
}

impl Stage<'_> {
    /// The new weather comes down from the top, so that nothing flashes.
    pub fn paint_sky(&mut self) {
        let (width, ground) = (self.picture.width, self.ground);
        let arrival = self.year.of(WEATHER_ARRIVES);
        let front = arrival.between(0, ground.cast_unsigned()).cast_signed();
        let (old, new) = (sky_of(self.before.latest_report()), sky_of(self.report()));
        for y in 0..ground {
            let ink = if y < front { new } else { old }[(y * 4 / ground).min(2) as usize];
            self.picture.paint(0..width, y..y + 1, |_, _| Some(ink));
        }
        self.paint_heavens(if arrival.0 < 0.5 {
            self.before.latest_report()
        } else {
            self.report()
        });
    }

    fn paint_heavens(&mut self, report: &Report) {
        if report.ousted {
            let star = |x, y| (noise(x, y) < 2).then_some(palette::STAR);
            return self.picture.paint(0..self.picture.width, 0..self.rim + 2, star);
        }
        let is_dry = report.drought.is_some();
        let sun = if is_dry { sized!(self, "fierce-sun") } else { sized!(self, "sun") };
        let top = (self.rim - sun.height).max(0) / 2;
        self.picture.stamp(
            sun,
            self.across(64) - sun.width / 2,
            top + sun.height + i32::from(!is_dry),
        );

        if is_dry {
            return;
        }
        let clouds: &[i32] = match Harvest::of(report) {
            Harvest::Poor => &[],
            Harvest::Fair => &[24, 80],
            Harvest::Rich => &[10, 26, 47, 72, 88],
        };
        let cloud = sized!(self, "cloud");
        for &place in clouds {
            let (left, base) =
                (self.across(place), cloud.height + noise(place, 0) % (self.rim / 2));
            self.picture.stamp(cloud, left, base);
            if Harvest::of(report) == Harvest::Rich {
                let rain =
                    |x: i32, y: i32| ((x + y) % 3 == 0 && y % 2 == 0).then_some(palette::RAIN);
                self.picture.paint(left..left + cloud.width, base..base + self.rim, rain);
            }
        }
        if self.is_large && Harvest::of(report) == Harvest::Fair {
            for place in [53, 57, 70] {
                self.picture.stamp(
                    art!("canyon/bird"),
                    self.across(place),
                    3 + noise(place, 1) % (self.rim / 2),
                );
            }
        }
    }

    pub fn paint_cliffs(&mut self) {
        let (width, top, ground) = (self.picture.width, self.cliff_top(), self.ground);
        let (skyline, earth) = (self.skyline(), self.earth());
        for x in 0..width {
            let (column, mut above) = (x * skyline.width / width, None);
            for y in top..ground {
                let rock = skyline.ink(column, (y - top) * skyline.height / (ground - top));
                let ink = if rock.is_none() {
                    continue;
                } else if rock == Some(palette::CHACO.far_mesa) {
                    earth.far_mesa
                } else if above != rock {
                    earth.rim
                } else if (ground - y) % 3 == 0 && noise(x / 4, y) < 70 {
                    earth.stratum
                } else {
                    earth.cliff
                };
                self.picture.set(x, y, ink);
                above = rock;
            }
        }
    }
}
