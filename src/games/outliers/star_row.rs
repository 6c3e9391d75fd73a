//! Three large stars, which fill one after another. Earning all three sets off fireworks.

use std::f32::consts::TAU;

use ratatui::prelude::*;

use super::stars::MOST_STARS;
use crate::ui::animation::{Phase, Progress};
use crate::ui::palette::{Ink, MAIZE, RED_OCHRE, SANDSTONE, TURQUOISE};
use crate::ui::widgets::{Picture, Sprite, art};

const STAR: Sprite = art!("star");
const OUTLINE: Sprite = art!("star-outline");
const GAP: i32 = 3;
/// With less room than this beside the stars, a starry sky replaces the fireworks.
const LEAST_MARGIN: i32 = 6;
const STARS_FILL: [Phase; MOST_STARS] = [0.05..0.2, 0.2..0.35, 0.35..0.5];
const FIREWORKS_BURST: Phase = 0.45..1.0;
const SPARKS: u8 = 8;
const INKS: [Ink; 4] = [TURQUOISE, RED_OCHRE, MAIZE, SANDSTONE];

pub struct StarRow {
    pub earned: usize,
    /// Whether this game completed the whole atlas. Small stars then surround the three.
    pub is_finale: bool,
    pub progress: Progress,
}

impl StarRow {
    /// The height of the stars at their smallest. In twice as many rows, they are drawn twice as
    /// large.
    pub const ROWS: u16 = 6;
}

impl Widget for StarRow {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let scale = (area.height / Self::ROWS).max(1);
        let mut picture = Picture::new((area.width / scale).into(), STAR.height);
        let gap = ((picture.width - MOST_STARS as i32 * STAR.width) / 2).clamp(0, GAP);
        let width = MOST_STARS as i32 * (STAR.width + gap) - gap;
        let margin = (picture.width - width) / 2;
        for (index, phase) in STARS_FILL.into_iter().enumerate() {
            let left = margin + index as i32 * (STAR.width + gap);
            let filled = if index < self.earned { self.progress.of(phase).0 } else { 0.0 };
            let level = STAR.height - (STAR.height as f32 * filled).round() as i32;
            let ink = |x, y| if y >= level { STAR } else { OUTLINE }.ink(x - left, y);
            picture.paint(left..left + STAR.width, 0..STAR.height, ink);
        }
        let burst = self.progress.of(FIREWORKS_BURST);
        let has_fireworks = self.earned == MOST_STARS && !self.is_finale && margin >= LEAST_MARGIN;
        if has_fireworks && burst.has_begun() {
            for (side, centre) in
                [margin / 2, picture.width - 1 - margin / 2].into_iter().enumerate()
            {
                paint_firework(
                    &mut picture,
                    centre,
                    (margin / 2 - 1).min(5) as f32 * burst.0,
                    side,
                );
            }
        }
        picture.scaled(scale).render(area, buf);
        if self.earned == MOST_STARS && !has_fireworks {
            render_starry_sky(burst, area, buf);
        }
    }
}

fn paint_firework(picture: &mut Picture, centre: i32, radius: f32, first_ink: usize) {
    for spark in 0..SPARKS {
        let (sine, cosine) = (TAU * f32::from(spark) / f32::from(SPARKS)).sin_cos();
        for (ring, distance) in [radius, radius * 0.8, radius * 0.4].into_iter().enumerate() {
            let (x, y) = ((cosine * distance).round() as i32, (sine * distance).round() as i32);
            picture.set(centre + x, STAR.height / 2 + y, INKS[(first_ink + ring) % INKS.len()]);
        }
    }
}

/// Small stars come out one by one, on a slanting grid, wherever nothing is drawn close by.
fn render_starry_sky(progress: Progress, area: Rect, buf: &mut Buffer) {
    let is_clear = |place: &Position| {
        let around = Rect::new(place.x.saturating_sub(1), place.y, 3, 1).intersection(area);
        around.positions().all(|cell| buf[cell].symbol() == " ")
    };
    let on_grid = area.positions().filter(|place| (place.x + 2 * place.y) % 4 == 0);
    let places: Vec<_> = on_grid.filter(is_clear).collect();
    let shown = progress.between(0, places.len() as u32) as usize;
    for (place, ink) in places.into_iter().rev().take(shown).zip(INKS.into_iter().cycle()) {
        buf[place].set_symbol("★").set_fg(ink.into());
    }
}
