//! The picture of the canyon. It is painted from the state of the nation, from back to front.

mod fields;
mod land;
mod stage;
mod terrain;
mod village;
mod works;

use ratatui::prelude::*;

use crate::engine::reign::Reign;
use crate::ui::animation::Progress;
pub use stage::Harvest;
use stage::Stage;

/// With fewer rows than this, the picture is not drawn.
pub const LEAST_ROWS: u16 = 4;

pub struct Panorama<'a> {
    pub reign: &'a Reign,
    /// How far the animation of the reign's last move has got.
    pub progress: Progress,
}

impl Widget for Panorama<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.height < LEAST_ROWS {
            return;
        }
        let before = self.reign.rewound(self.reign.moves().saturating_sub(1));
        let mut stage = Stage::new(area, &before, self.reign, self.progress);
        stage.paint_sky();
        stage.paint_cliffs();
        stage.paint_fields();
        stage.paint_landmarks();
        stage.paint_village();
        stage.paint_works_on_cliffs();
        stage.paint_works_on_the_floor();
        stage.paint_stores();
        stage.paint_travellers();
        stage.picture.render(area, buf);
    }
}
