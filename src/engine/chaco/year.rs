//! One year, in order: a nation, a legal decision and that year's luck give the next report.

use super::luck::{Luck, prosperity};
use super::nation::unfed;
use super::{Decision, Nation, Rules, SEED_PER_ACRE};

/// What a drought took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drought {
    /// People who died of it.
    pub died: u32,
    /// People who left because of it.
    pub left: u32,
}

/// What happened in a year, and the nation that it left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The drought, if one struck.
    pub drought: Option<Drought>,
    /// People who starved.
    pub starved: u32,
    /// Whether the leader was thrown out, which stops the year before immigrants and harvest.
    pub ousted: bool,
    /// People who came.
    pub immigrants: u32,
    /// Bushels harvested from each acre planted.
    pub crop_yield: u32,
    /// Bushels harvested in all.
    pub harvest: u32,
    /// Bushels that rats destroyed.
    pub eaten_by_rats: u32,
    /// The nation at the end of the year.
    pub nation: Nation,
}

impl Report {
    pub(super) const FIRST: Self =
        Self { crop_yield: 3, harvest: 3000, ..Self::uneventful(Nation::AT_START) };

    const fn uneventful(nation: Nation) -> Self {
        Self {
            drought: None,
            starved: 0,
            ousted: false,
            immigrants: 0,
            crop_yield: 0,
            harvest: 0,
            eaten_by_rats: 0,
            nation,
        }
    }
}

impl Rules {
    fn drought(self, people: u32) -> Drought {
        let died = people * 30 / 100;
        let may_leave = match self {
            Self::Standard => people - died,
            Self::Original => people,
        };
        Drought { died, left: may_leave * 20 / 100 }
    }

    /// How many of `people` are still there to be fed, after the drought if there is one.
    pub(super) fn survivors(self, people: u32, luck: &Luck) -> u32 {
        let Drought { died, left } = self.drought(people);
        if luck.drought { people - died - left } else { people }
    }
}

pub(super) fn play(before: &Nation, decision: &Decision, luck: &Luck, rules: Rules) -> Report {
    let mut nation = before.after_trade(decision);
    nation.maize -= decision.feed + decision.plant * SEED_PER_ACRE;
    nation.years_played += 1;

    let drought = luck.drought.then(|| rules.drought(before.people));
    let survivors = rules.survivors(before.people, luck);
    let starved = unfed(survivors, decision.feed);
    nation.people = survivors - starved;
    nation.lost_to_drought += before.people - survivors;
    nation.starved += starved;
    if before.is_ousted_by_loss_of(before.people - nation.people) {
        return Report { drought, starved, ousted: true, ..Report::uneventful(nation) };
    }

    let immigrants = match starved {
        0 => luck.immigrants(prosperity(nation.acres, nation.maize), nation.people),
        _ => 0,
    };
    nation.people += immigrants;

    let crop_yield = luck.crop_yield;
    let harvest = decision.plant * crop_yield;
    let eaten_by_rats = luck.eaten_by_rats(nation.maize + harvest);
    nation.maize = nation.maize + harvest - eaten_by_rats;
    nation.price = luck.next_price;

    let ousted = false;
    Report { drought, starved, ousted, immigrants, crop_yield, harvest, eaten_by_rats, nation }
}
