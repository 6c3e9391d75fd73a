//! One year, in order: a nation, a legal decision and that year's luck give the next report.

use super::luck::{Luck, prosperity};
use super::{Decision, Figures, Income, Nation, Rules, SEED_PER_ACRE, Work};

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
    /// The drought, if one struck. It takes nobody from a nation with a lookout.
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
    /// Bushels that the groves gave.
    pub gathered: u32,
    /// Bushels earned in the workshops.
    pub earned: u32,
    /// Bushels that rats destroyed.
    pub eaten_by_rats: u32,
    /// The nation at the end of the year.
    pub nation: Nation,
}

impl Report {
    /// The report of the year 1000. No year has been played yet, so it describes a harvest that
    /// would have filled the stores.
    pub(crate) fn first(figures: &'static Figures) -> Self {
        let nation = Nation::at_start(figures);
        Self {
            crop_yield: nation.maize / nation.acres,
            harvest: nation.maize,
            ..Self::uneventful(nation)
        }
    }

    pub(crate) fn ends_the_reign(&self) -> bool {
        self.ousted || self.nation.years_left() == 0
    }

    fn uneventful(nation: Nation) -> Self {
        Self {
            drought: None,
            starved: 0,
            ousted: false,
            immigrants: 0,
            crop_yield: 0,
            harvest: 0,
            gathered: 0,
            earned: 0,
            eaten_by_rats: 0,
            nation,
        }
    }
}

impl Rules {
    fn drought(self, nation: &Nation) -> Drought {
        let at_risk = if nation.has(Work::Lookout) { 0 } else { nation.people };
        let weather = &nation.figures.weather;
        let died = at_risk * weather.percent_dying / 100;
        let may_leave = match self {
            Self::Standard => at_risk - died,
            Self::Original => at_risk,
        };
        Drought { died, left: may_leave * weather.percent_leaving / 100 }
    }

    /// How many people are still there to be fed, after the drought if there is one.
    pub(crate) fn survivors(self, nation: &Nation, luck: &Luck) -> u32 {
        let Drought { died, left } = self.drought(nation);
        if luck.drought { nation.people - died - left } else { nation.people }
    }
}

pub fn play_year(before: &Nation, decision: &Decision, luck: &Luck, rules: Rules) -> Report {
    let weather = before.weather(luck);
    let mut nation = before.after_trade(decision);
    nation.maize -= decision.feed + decision.plant * SEED_PER_ACRE;
    nation.years_played += 1;
    nation.has_built_this_year = false;
    nation.forecast = None;

    let drought = luck.drought.then(|| rules.drought(before));
    nation.has_had_drought |= luck.drought;
    nation.people = rules.survivors(before, luck);
    nation.lost_to_drought += before.people - nation.people;
    let starved = nation.unfed(decision.feed);
    nation.people -= starved;
    nation.starved += starved;
    if before.is_ousted_by_loss_of(before.people - nation.people) {
        return Report { drought, starved, ousted: true, ..Report::uneventful(nation) };
    }

    // The income is worked out before newcomers arrive, because they do not work in their first
    // year.
    let income = nation.income(decision.plant, weather.crop_yield);
    let drawn = luck.immigrants(prosperity(nation.acres, nation.maize), nation.people);
    let immigrants = if starved == 0 { drawn + nation.road_newcomers() } else { 0 };
    nation.people += immigrants;

    nation.maize += income.total();
    let eaten_by_rats = weather.eaten_by_rats(nation.maize);
    nation.maize -= eaten_by_rats;
    nation.price = weather.next_price;

    let Income { harvest, gathered, earned } = income;
    Report {
        drought,
        starved,
        ousted: false,
        immigrants,
        crop_yield: weather.crop_yield,
        harvest,
        gathered,
        earned,
        eaten_by_rats,
        nation,
    }
}
