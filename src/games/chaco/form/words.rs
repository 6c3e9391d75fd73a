//! The four questions and their refusals. The questions and `think_again` are the assignment's.

use std::fmt::Display;

use crate::engine::reign::{Decision, Nation, Part, SEED_PER_ACRE};
use crate::ui::text::count;

pub fn question(part: Part) -> &'static str {
    match part {
        Part::Buy => "How many acres do you wish to buy? ",
        Part::Sell => "How many acres do you wish to sell? ",
        Part::Feed => "How many bushels of maize do you wish to feed your people? ",
        Part::Plant => "How many acres do you wish to plant with seed? ",
    }
}

/// The most that `part` may be after the `earlier` answers, in the unit that its question asks for.
pub fn limit(nation: &Nation, part: Part, earlier: &Decision) -> String {
    let most = nation.most(part, earlier);
    match part {
        Part::Buy => format!("You can buy at most {}.", count(most, "acre")),
        Part::Sell if earlier.buy > 0 => {
            "You can sell 0 acres, because you are buying land.".to_owned()
        }
        Part::Sell => format!("You can sell at most {}.", count(most, "acre")),
        Part::Feed => format!("You can feed your people at most {}.", count(most, "bushel")),
        Part::Plant => format!(
            "You can plant at most {}, at {SEED_PER_ACRE} bushels of seed each.",
            count(most, "acre")
        ),
    }
}

pub fn think_again(reason: impl Display) -> String {
    format!("O honorable leader, Think again, {reason} Now then,")
}

/// Says how many would starve on `feed` bushels. Returns `None` if nobody would.
pub fn starvation(nation: &Nation, feed: u32) -> Option<String> {
    let unfed = Some(nation.unfed(feed)).filter(|&unfed| unfed > 0)?;
    let ousting = if nation.is_ousted_by_loss_of(unfed) { ", and you would be ousted" } else { "" };
    Some(format!("{} would starve{ousting}", count(unfed, "person")))
}
