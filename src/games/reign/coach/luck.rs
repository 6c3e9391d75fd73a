//! A year's luck: what happened, beside what is usual.

use super::decision::rounded;
use crate::engine::coach::{Event, Fortune};
use crate::engine::reign::{Reign, Work};
use crate::games::works::words::noun;
use crate::ui::text::{capitalised, count, percent};

/// Describes one lucky or unlucky event. `then` is the reign just before that year's decision.
pub fn fortune(Fortune { event, effect }: &Fortune, then: &Reign) -> String {
    let is_good = *effect > 0;
    let label = match event {
        Event::Drought { lost: 0, .. } => {
            return "A drought came, but your lookout kept everyone safe.".to_owned();
        }
        Event::Drought { .. } if effect.abs() <= then.scenario().margin => "Neither good nor bad",
        Event::Drought { .. } if is_good => "Good for your score",
        _ if is_good => "Good",
        _ => "Bad",
    };
    format!("{label}: {}", what_happened(event, *effect, then))
}

fn what_happened(event: &Event, effect: i32, then: &Reign) -> String {
    let (is_good, year) = (effect > 0, then.nation().year());
    match *event {
        Event::Drought { lost, people, chance, spared_from_starving, is_the_only_one } => {
            let ousting =
                if then.nation().is_ousted_by_loss_of(lost) { ", which ousted you" } else { "" };
            let drought = format!(
                "a drought took {lost} of your {people} people{ousting}. The chance of one was {}.",
                percent(chance)
            );
            if effect < -then.scenario().margin {
                drought
            } else if spared_from_starving > 0 {
                format!(
                    "{drought} You were short of food, and it left fewer to feed, so {spared_from_starving} fewer starved. Starvation counts five times as heavily against your score."
                )
            } else if is_the_only_one {
                format!(
                    "{drought} But it left fewer to feed, and a fair seed has no second drought."
                )
            } else {
                format!("{drought} But it left fewer to feed.")
            }
        }
        Event::NoDrought { chance } => {
            format!("no drought came. The chance of one was {}.", percent(chance))
        }
        Event::Harvest { crop, usual, was_planted: true } => {
            format!("an acre yielded {}. The average is {}.", count(crop, "bushel"), rounded(usual))
        }
        Event::Harvest { crop, usual, .. } => format!(
            "the forecast yield was {crop} an acre, and the average is {}. So there was {} to gain by farming than usual.",
            rounded(usual),
            if is_good { "more" } else { "less" }
        ),
        Event::Rats { share: 0.0, usual_share, .. } => {
            format!("no rats came. On average they eat {} of your maize.", percent(usual_share))
        }
        Event::Rats { eaten, share, usual_share } => {
            format!(
                "rats ate {} of your maize ({}). The average is {}.",
                percent(share),
                count(eaten, "bushel"),
                percent(usual_share)
            )
        }
        Event::Price { price, usual } => {
            let reason = match (f64::from(price) > usual, is_good) {
                (true, true) => "your land was worth more",
                (false, false) => "your land was worth less",
                (true, false) => "your maize could buy less land",
                (false, true) => "your maize could buy more land",
            };
            let mattered = if is_good { "helped" } else { "hurt" };
            format!(
                "the new price of land was {price}, and the average is {usual}. That {mattered}, because {reason}."
            )
        }
        Event::PriceChange { today, next, usual_change } => format!(
            "the price of land was forecast to {}. From {today}, it moves by {usual_change:.1} on average, so there was {} to gain by trading than usual.",
            if next == today {
                format!("stay at {today}")
            } else {
                format!("go from {today} to {next}")
            },
            if is_good { "more" } else { "less" }
        ),
        Event::Newcomers { came, usual } => {
            let score = if then.has_works() {
                ""
            } else {
                " Your score is land for each person, so fewer is better."
            };
            format!("{} arrived. The average is {usual:.1}.{score}", count(came, "person"))
        }
        Event::GoodOffer { work, chance } => {
            format!(
                "the works on offer in {year} included {}. The chance of that was {}.",
                noun(work),
                percent(chance)
            )
        }
        Event::PoorOffer { ref missing, advisors_mistake } => {
            let weak = missing.as_ref().map(|missing| {
                format!("the works on offer in {year} were weaker than usual.{}", lacking(missing))
            });
            let Some(work) = advisors_mistake else { return weak.unwrap_or_default() };
            let opening = weak.map_or(format!("the works on offer in {year} were"), |weak| {
                format!("{weak} They were also")
            });
            format!(
                "{opening} harder to choose from than usual. Even the advisor would have missed the best one, and built {}.",
                noun(work)
            )
        }
    }
}

fn lacking(missing: &[Work]) -> String {
    let names: Vec<_> = missing.iter().map(|&work| noun(work)).collect();
    if names.is_empty() {
        return String::new();
    }
    format!(" {} would have been worth more than any of them.", capitalised(&names.join(" or ")))
}
