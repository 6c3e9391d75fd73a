//! A year's luck: what happened, beside what is usual.

use std::cmp::Ordering;

use super::decision::rounded;
use crate::engine::coach::{Event, Fortune, Stake};
use crate::engine::reign::Reign;
use crate::ui::text::{capitalised, count, percent};

/// Describes one lucky or unlucky event. `then` is the reign just before that year's decision.
pub fn fortune(Fortune { event, effect }: &Fortune, then: &Reign) -> String {
    let is_good = *effect > 0;
    let what_happened = match *event {
        Event::Drought { lost: 0, .. } => {
            return "A drought came, and your lookout kept everyone safe.".to_owned();
        }
        Event::Drought { lost, people } => {
            let result = if then.nation().is_ousted_by_loss_of(lost) {
                ", which ousted you"
            } else if is_good {
                ", which left fewer to feed"
            } else {
                ""
            };
            format!("a drought took {lost} of your {people} people{result}.")
        }
        Event::Spared => "no drought came. One would have ousted you.".to_owned(),
        Event::Harvest { crop, usual } => {
            format!("an acre yielded {}. The average is {}.", count(crop, "bushel"), rounded(usual))
        }
        Event::Rats { share: 0.0, usual_share, .. } => {
            format!("no rats came. On average they eat {} of your maize.", percent(usual_share))
        }
        Event::Rats { eaten, share, usual_share } => format!(
            "rats ate {} of your maize ({}). The average is {}.",
            percent(share),
            count(eaten, "bushel"),
            percent(usual_share)
        ),
        Event::Price { price, usual, stake } => {
            let more = if is_good { "more" } else { "less" };
            let result = match stake {
                Stake::Acres(acres) => {
                    format!("your {} would sell for {more}", count(acres, "acre"))
                }
                Stake::SpareMaize => format!("your spare maize could buy {more} land"),
            };
            format!("the new price of land was {price}, so {result}. The average is {usual}.")
        }
        Event::PriceChange { today, next } => format!(
            "the lookout warned you that the price of land would go from {today} to {next}."
        ),
        Event::Newcomers { came, usual } => {
            let score = if then.has_works() {
                ""
            } else {
                " Your score is land for each person, so fewer is better."
            };
            format!("{} arrived. The average is {usual:.1}.{score}", count(came, "person"))
        }
    };
    match (effect.cmp(&0), event) {
        (Ordering::Greater, Event::Drought { .. }) => {
            format!("Good for your score: {what_happened}")
        }
        (Ordering::Greater, _) => format!("Good: {what_happened}"),
        (Ordering::Less, _) => format!("Bad: {what_happened}"),
        (Ordering::Equal, _) => {
            format!("{} That made little difference to your score.", capitalised(&what_happened))
        }
    }
}
