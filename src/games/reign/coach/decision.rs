//! The mistake in a year's food, planting or trade.

use crate::engine::coach::{Fault, FieldReturns, LandReason, Mistake};
use crate::engine::reign::{Decision, Reign, SEED_PER_ACRE};
use crate::engine::works::NextPrice;
use crate::games::works::plans;
use crate::ui::text::{count, percent};

/// Gives the fault, if one stands out, and then the better decision and the points between the two.
/// `then` is the reign just before the decision.
pub fn mistake(mistake: &Mistake, then: &Reign) -> String {
    let (lost, better) = (count(mistake.lost, "point"), orders(mistake.better, then));
    let mut sentences = Vec::from_iter(mistake.fault.iter().map(fault));
    sentences.extend(mistake.fault.iter().flat_map(reasons));
    sentences.push(format!("On average, it would have been {lost} better to {better}."));
    sentences.join(" ")
}

/// A decision as the rest of a sentence: "sell 46 acres, feed 2000 bushels and plant 954 acres".
pub fn orders(decision: Decision, then: &Reign) -> String {
    if let Some(plan) = plans::giving(decision, then.nation()).filter(|_| then.has_works()) {
        return format!(
            "choose plan {} ({})",
            plans::number(plan),
            plans::name(plan).to_lowercase()
        );
    }
    let trade = match decision {
        Decision { buy: 0, sell: 0, .. } => "trade no land".to_owned(),
        Decision { buy: 0, sell, .. } => format!("sell {}", count(sell, "acre")),
        Decision { buy, .. } => format!("buy {}", count(buy, "acre")),
    };
    format!(
        "{trade}, feed {} and plant {}",
        count(decision.feed, "bushel"),
        count(decision.plant, "acre")
    )
}

fn fault(fault: &Fault) -> String {
    match *fault {
        Fault::Underfed { given, needed, unfed } => {
            format!(
                "Your people needed {needed} bushels and you gave {given}, so {unfed} of them were likely to starve."
            )
        }
        Fault::Overfed { given, needed } => {
            format!(
                "You wasted {} of food: your people needed {needed}, and you gave {given}.",
                count(given - needed, "bushel")
            )
        }
        Fault::Underplanted { planted: 0, possible, .. } => {
            format!("You planted nothing, and could have farmed {}.", count(possible, "acre"))
        }
        Fault::Underplanted { planted, possible, .. } => {
            format!(
                "You planted {}, which is {} fewer than the {possible} that you could have farmed.",
                count(planted, "acre"),
                possible - planted
            )
        }
        Fault::Overplanted { planted, .. } => {
            format!("You planted {} in a year when farming did not pay.", count(planted, "acre"))
        }
        Fault::PlantedForNothing { planted } => {
            format!(
                "You planted {} in the last year, when the harvest cannot score.",
                count(planted, "acre")
            )
        }
        Fault::TooLittleLand { held, better, .. } => {
            format!("You held too little land: {}, where {better} was better.", count(held, "acre"))
        }
        Fault::TooMuchLand { held, better, .. } => {
            format!("You held too much land: {}, where {better} was better.", count(held, "acre"))
        }
    }
}

fn reasons(fault: &Fault) -> Vec<String> {
    match fault {
        Fault::Underplanted { returns, .. } => vec![crop(returns)],
        Fault::Overplanted { returns: Some(returns), .. } => {
            [crop(returns)].into_iter().chain(if_unplanted(returns)).collect()
        }
        Fault::TooLittleLand { reasons, .. } | Fault::TooMuchLand { reasons, .. } => {
            reasons.iter().map(land).collect()
        }
        _ => Vec::new(),
    }
}

fn crop(returns: &FieldReturns) -> String {
    let which = if returns.is_forecast { "forecast yield was" } else { "average yield was" };
    format!(
        "The {which} {} an acre, for {SEED_PER_ACRE} of seed.",
        count(rounded(returns.crop), "bushel")
    )
}

fn if_unplanted(returns: &FieldReturns) -> Option<String> {
    let groves = format!("{} bushels from the groves", returns.groves);
    let wages = format!("{} bushels in wages for its farmers", rounded(returns.wages));
    let gains = match (returns.groves > 0, returns.wages > 0.0) {
        (true, true) => format!("{groves} and {wages}"),
        (true, false) => groves,
        (false, true) => wages,
        (false, false) => return None,
    };
    Some(format!("Each acre left unplanted would have brought {gains}."))
}

fn land(reason: &LandReason) -> String {
    match *reason {
        LandReason::Price { today, next } => match next {
            NextPrice::Average(price) => {
                format!("An acre cost {today} bushels, and the average price is {price}.")
            }
            NextPrice::Forecast(price) => {
                format!("An acre cost {today} bushels, and the forecast price was {price}.")
            }
            NextPrice::Score(bushels) => {
                format!("An acre cost {today} bushels, and the score counts it as {bushels}.")
            }
        },
        LandReason::Rats { share, is_forecast: true } => {
            format!("Rats were forecast to eat {} of any stored maize.", percent(share))
        }
        LandReason::Rats { share, .. } => {
            format!("Rats eat {} of stored maize on average.", percent(share))
        }
        LandReason::Groves { each } => {
            format!("Your groves give {each} bushels for each unplanted acre.")
        }
        LandReason::OnlyLandScores => "At the end, land scores and maize does not.".to_owned(),
    }
}

/// Rounds to two decimal places. Printing the result shows no trailing zeros.
pub fn rounded(figure: f64) -> f64 {
    (figure * 100.0).round() / 100.0
}
