//! The sentence on a work's card. A figure that is special to the canyon is marked with a `*`.

use crate::engine::reign::{Nation, Reign, Work};
use crate::engine::works::house_score;
use crate::games::rulebook::{how_often, marks};
use crate::ui::text::percent;

/// What one more of `work` would do, in this nation's figures.
pub fn in_full(work: Work, reign: &Reign) -> String {
    let now = reign.nation();
    let change = Change { now, work };
    match work {
        Work::Canal => format!("Every planted acre yields {}.", change.yields()),
        Work::Dams => format!("No poor harvests: an acre yields {}.", change.yields()),
        Work::Terraces => format!(
            "Your people can farm {} acres{}.",
            change.would_be(Nation::tendable_acres),
            change.up_from(Nation::tendable_acres)
        ),
        Work::Turkeys => format!(
            "Feeding everyone takes {} bushels, down from {}.",
            change.would_be(Nation::food_needed),
            change.is(Nation::food_needed)
        ),
        Work::Granary => format!(
            "Stops rats, which eat up to {}%, {}.",
            now.figures.weather.percent_eaten.most,
            marks::figure(now.figures, how_often)
        ),
        Work::Road => format!(
            "{} more people come each year if nobody starves: {} by the end.",
            change.gain(Nation::road_newcomers),
            now.newcomers_from_next_road()
        ),
        Work::Lookout => match now.chance_of_drought_to_come(reign.is_fair()) {
            0.0 => "Forecasts each year's yield, rats and next price of land.".to_owned(),
            chance => format!(
                "Yearly forecasts, and safety from drought. Drought risk: {} by 1010.",
                percent(chance)
            ),
        },
        Work::Groves => format!(
            "Every acre that you do not plant gives {} bushels a year{}.",
            change.would_be(Nation::grove_yield),
            change.up_from(Nation::grove_yield)
        ),
        Work::Workshop => format!(
            "Each person not farming earns {} bushels a year{}.",
            change.would_be(Nation::wage),
            change.up_from(Nation::wage)
        ),
        Work::Clearing => {
            format!(
                "You gain {} acres, worth {} bushels today.",
                change.gain(Nation::acres),
                change.gain(Nation::wealth)
            )
        }
        Work::Storey => format!(
            "Storey {} scores {}. Each scores {} more than the one below.",
            now.count(work) + 1,
            change.gain(house_score),
            marks::figure(now.figures, |figures| figures.points.storey_step)
        ),
    }
}

/// The main figure of [`in_full`], in a sentence that fits one row of the narrowest window.
pub fn in_brief(work: Work, reign: &Reign) -> String {
    let now = reign.nation();
    let change = Change { now, work };
    match work {
        Work::Canal | Work::Dams => format!("An acre yields {}.", change.yields()),
        Work::Terraces => format!(
            "You can farm {} acres, not {}.",
            change.would_be(Nation::tendable_acres),
            change.is(Nation::tendable_acres)
        ),
        Work::Turkeys => format!(
            "Food takes {} bushels, not {}.",
            change.would_be(Nation::food_needed),
            change.is(Nation::food_needed)
        ),
        Work::Granary => {
            format!("Stops rats, which eat up to {}%.", now.figures.weather.percent_eaten.most)
        }
        Work::Road => {
            format!("{} more people come each year.", change.gain(Nation::road_newcomers))
        }
        Work::Lookout => match now.chance_of_drought_to_come(reign.is_fair()) {
            0.0 => "Forecasts yields, rats and prices.".to_owned(),
            chance => format!("Forecasts. Ends a {} drought risk.", percent(chance)),
        },
        Work::Groves => {
            format!("An unplanted acre gives {} bushels.", change.would_be(Nation::grove_yield))
        }
        Work::Workshop => {
            format!("Each non-farmer earns {} bushels.", change.would_be(Nation::wage))
        }
        Work::Clearing => format!("You gain {} acres.", change.gain(Nation::acres)),
        Work::Storey => {
            format!("Storey {} scores {}.", now.count(work) + 1, change.gain(house_score))
        }
    }
}

/// Writes the nation's figures as they are `now`, and as they would be with one more of `work`.
struct Change<'a> {
    now: &'a Nation,
    work: Work,
}

impl Change<'_> {
    fn is(&self, of: fn(&Nation) -> u32) -> String {
        marks::of_nation(self.now, of)
    }

    fn would_be(&self, of: fn(&Nation) -> u32) -> String {
        marks::of_nation(self.now, |nation| of(&nation.with(self.work)))
    }

    fn gain(&self, of: fn(&Nation) -> u32) -> String {
        marks::of_nation(self.now, |nation| of(&nation.with(self.work)) - of(nation))
    }

    fn up_from(&self, of: fn(&Nation) -> u32) -> String {
        if of(self.now) > 0 { format!(", up from {}", self.is(of)) } else { String::new() }
    }

    /// An acre's yields, as in "5-10, up from 3-8".
    fn yields(&self) -> String {
        let range =
            |nation: &Nation| format!("{}-{}", nation.yields().start(), nation.yields().end());
        let better = marks::of_nation(self.now, |nation| range(&nation.with(self.work)));
        format!("{better}, up from {}", marks::of_nation(self.now, range))
    }
}
