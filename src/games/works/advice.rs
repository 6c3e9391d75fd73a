//! The advisor's reasons, in this year's numbers.

use super::words::noun;
use crate::engine::reign::{Nation, Plan, Work};
use crate::engine::works::{Returns, projected_score};

pub fn for_work(advised: Work, nation: &Nation, offer: &[Work], is_fair: bool) -> String {
    let projected = |work: Work| projected_score(&nation.with(work), is_fair);
    let others = offer.iter().copied().filter(|&work| work != advised);
    let next = others.max_by_key(|&work| projected(work)).unwrap_or(advised);
    let margin = match (projected(advised) - projected(next)).next_multiple_of(10) {
        ..=50 => format!("about the same as with {}", noun(next)),
        margin => format!("{margin} more than with {}, the next best", noun(next)),
    };
    let foresight =
        if nation.years_left() > 2 { " It plans no further ahead, and you can." } else { "" };
    format!(
        "With {} and nothing more, at average luck, the advisor expects a score near {}: {margin}.{foresight}",
        noun(advised),
        projected(advised) / 100 * 100,
    )
}

pub fn for_decision(nation: &Nation) -> String {
    let returns @ Returns { stored, idle, planted } = Returns::of(nation);
    let so = match returns.best_plan() {
        Plan::FarmAndHold => "plant all that you can, and put the rest in land",
        Plan::FarmAndStore => "plant all that you can, and keep the rest as maize",
        Plan::HoldUnfarmed => "leave the fields, and put everything in land",
        Plan::SellAndStore => "leave the fields, and keep everything as maize",
    };
    let when = match nation.forecast() {
        _ if nation.years_left() == 1 => "In the score",
        Some(_) => "By the forecast",
        None => "In an average year",
    };
    format!(
        "{when}, 100 spare bushels become {:.0} as planted land, {:.0} as idle land and {:.0} in storage. So {so}.",
        100.0 * planted,
        100.0 * idle,
        100.0 * stored,
    )
}
