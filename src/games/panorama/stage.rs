//! What every layer of the panorama needs: the picture, its art, and the nation at this moment.

use ratatui::layout::{Rect, Size};

use crate::engine::reign::{Nation, Reign, Report, Work};
use crate::ui::animation::{Phase, Progress};
use crate::ui::widgets::{Picture, fits};

// The phases of a year's animation.
pub const SEEDLINGS_RISE: Phase = 0.0..0.3;
pub const WEATHER_ARRIVES: Phase = 0.2..0.6;
pub const CROP_RIPENS: Phase = 0.3..0.6;
pub const RATS_RUN: Phase = 0.4..0.85;
/// People come and go, and the stores and fields take their new size.
pub const NATION_CHANGES: Phase = 0.45..1.0;
pub const VILLAGE_EMPTIES: Phase = 0.6..1.0;

const ROOM_FOR_LARGE_ART: Size = Size::new(110, 13);

/// Picks the large or the small drawing of something, to suit the size of the picture.
macro_rules! sized {
    ($stage:expr, $name:literal) => {
        if $stage.is_large {
            $crate::ui::widgets::art!(concat!("canyon/large/", $name))
        } else {
            $crate::ui::widgets::art!(concat!("canyon/small/", $name))
        }
    };
}
pub(super) use sized;

#[derive(Clone, Copy, PartialEq)]
pub enum Harvest {
    Poor,
    Fair,
    Rich,
}

impl Harvest {
    /// How good the year's weather was for the crop, leaving out what canals added.
    pub fn of(report: &Report) -> Self {
        Self::yielding(report.crop_yield.saturating_sub(report.nation.canal_yield()))
    }

    pub fn yielding(bushels_an_acre: u32) -> Self {
        match bushels_an_acre {
            ..=2 => Self::Poor,
            3..=6 => Self::Fair,
            7.. => Self::Rich,
        }
    }
}

/// One built work, out of possibly several of its kind.
pub struct Built {
    /// Which of its kind this is, counting from 0.
    pub nth: i32,
    /// How much of it stands so far, from 0 to 1.
    pub risen: f32,
}

pub struct Stage<'a> {
    pub picture: Picture,
    pub is_large: bool,
    /// The first row of the canyon's floor, on which the buildings stand.
    pub ground: i32,
    /// The row of the mesas' tops.
    pub rim: i32,
    pub before: &'a Reign,
    pub now: &'a Reign,
    /// How far the year's animation has got. It is already done if the last move only built a work.
    pub year: Progress,
    rising: Progress,
}

impl<'a> Stage<'a> {
    pub fn new(area: Rect, before: &'a Reign, now: &'a Reign, progress: Progress) -> Self {
        let picture = Picture::filling(area);
        let ground = picture.height - (picture.height - 10).clamp(3, picture.height * 2 / 5);
        Self {
            is_large: fits(ROOM_FOR_LARGE_ART, area),
            picture,
            ground,
            rim: (ground * 2 / 5).max(3),
            before,
            now,
            year: if before.years_played() < now.years_played() {
                progress
            } else {
                Progress::DONE
            },
            rising: progress,
        }
    }

    /// The column that is this many hundredths of the way across.
    pub fn across(&self, percent: i32) -> i32 {
        self.picture.width * percent / 100
    }

    pub fn report(&self) -> &'a Report {
        self.now.latest_report()
    }

    /// A figure of the nation, which counts to its new value as the year ends.
    pub fn figure(&self, of: fn(&Nation) -> u32) -> i32 {
        self.year
            .of(NATION_CHANGES)
            .between(of(self.before.nation()), of(self.now.nation()))
            .cast_signed()
    }

    pub fn built(&self, work: Work) -> impl Iterator<Item = Built> + use<> {
        let (standing, rising) = (self.before.nation().count(work), self.rising.0);
        (0..self.now.nation().count(work)).map(move |nth| Built {
            nth: nth.cast_signed(),
            risen: if nth < standing { 1.0 } else { rising },
        })
    }

    /// Whether to leave room for the great house. In Chaco Canyon the village takes that room.
    pub fn has_works(&self) -> bool {
        self.now.has_works()
    }
}

/// A number from 0 to 99 that looks random but is fixed for each place. It makes the canyon look
/// natural without a random number generator.
pub fn noise(x: i32, y: i32) -> i32 {
    let mixed = (x.wrapping_mul(374_761_393) ^ y.wrapping_mul(668_265_263)).cast_unsigned();
    ((mixed ^ mixed >> 13).wrapping_mul(1_274_126_177) >> 16).cast_signed() % 100
}
