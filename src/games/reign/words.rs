//! How a reign, its moves and its result are named in headers, lists and reports.

use crate::engine::reign::{Decision, Move, Reign, Rules, Variant, YEARS_IN_TERM};
use crate::games::{chaco, works};
use crate::model::deal;
use crate::saves::Records;
use crate::ui::text::{count, signed};
use crate::ui::widgets::Header;

pub fn score_sum(reign: &Reign) -> String {
    if reign.latest_report().ousted {
        "An ousted leader scores 0.".to_owned()
    } else if reign.has_works() {
        works::words::score_sum(reign.nation())
    } else {
        chaco::summary::score_sum(reign.nation())
    }
}

pub fn name(reign: &Reign) -> String {
    match reign.scenario().variant {
        Variant::Only => reign.kind().title().to_owned(),
        Variant::Rules(rules) => format!("Chaco {rules}"),
        Variant::Canyon(canyon) => format!("Outliers {canyon}"),
    }
}

/// Names the seed, as in "seed 8" or "daily 2026-12-25".
pub fn deal(reign: &Reign) -> String {
    deal::date_of(reign)
        .map_or_else(|| format!("seed {}", reign.seed()), |date| format!("daily {date}"))
}

/// Names the canyon, if there is one, and then the seed.
pub fn setting(reign: &Reign) -> String {
    match reign.scenario().canyon() {
        Some(canyon) => format!("{canyon}, {}", deal(reign)),
        None => deal(reign),
    }
}

/// Tells the player that a challenge has taken the place of an earlier one.
pub fn rival_replaced(earlier: &Reign) -> String {
    let score = earlier.score().unwrap_or(0);
    format!("Your game has resumed against this new rival, in place of the one who scored {score}.")
}

pub fn streak(days: usize) -> String {
    format!("Streak: {}.", count(days, "day"))
}

pub fn result(reign: &Reign) -> String {
    reign
        .outcome()
        .map_or_else(|| format!("in year {}", reign.nation().year()), |outcome| outcome.to_string())
}

/// The header of the screen on which the reign is played, which says "year 1003 · 4 of 10".
pub fn header(reign: &Reign) -> Header {
    let year = format!("year {}", reign.nation().year());
    if reign.outcome().is_some() {
        return header_saying(reign, year);
    }
    let progress = format!("{} of {YEARS_IN_TERM}", reign.years_played() + 1);
    let header = header_saying(reign, format!("{year} · {progress}"));
    Header { short_detail: Some(progress), ..header }
}

pub fn header_saying(reign: &Reign, detail: String) -> Header {
    let note = match reign.rules() {
        Rules::Standard if reign.is_unfair() => " (unfair)".to_owned(),
        Rules::Standard => String::new(),
        rules => format!(" · {rules}"),
    };
    Header {
        title: reign.kind().title(),
        detail,
        seed: setting(reign) + &note,
        short_detail: None,
        short_seed: Some(deal(reign)),
        is_retry: false,
    }
}

/// A move as the rest of a sentence: "sold 46 acres, fed 2000 bushels and planted 954 acres".
pub fn describe_move(made: Move) -> String {
    let decision = match made {
        Move::Build(work) => return format!("built {}", works::words::noun(work)),
        Move::Decide(decision) => decision,
    };
    let trade = match decision {
        Decision { buy: 0, sell: 0, .. } => "traded no land".to_owned(),
        Decision { buy: 0, sell, .. } => format!("sold {}", count(sell, "acre")),
        Decision { buy, .. } => format!("bought {}", count(buy, "acre")),
    };
    let (food, fields) = (count(decision.feed, "bushel"), count(decision.plant, "acre"));
    format!("{trade}, fed {food} and planted {fields}")
}

/// All the moves of one year, where 0 is the first.
pub fn describe_year(reign: &Reign, year: usize) -> Option<String> {
    let built = reign.built().get(year).copied().map(Move::Build);
    let moves = built.into_iter().chain(reign.decisions().get(year).copied().map(Move::Decide));
    moves.map(describe_move).reduce(|first, second| format!("{first}, {second}"))
}

/// The average skill for `canyon history`. It is `None` until a game that counts has been finished.
pub fn recent_skill(records: &Records) -> Option<String> {
    let recent = records.recent_skill()?;
    let trend = match recent.trend {
        None => String::new(),
        Some(0) => ", level with those before".to_owned(),
        Some(rise @ 1..) => format!(", up {rise} on those before"),
        Some(fall) => format!(", down {} on those before", fall.unsigned_abs()),
    };
    let reigns = if recent.reigns == 1 {
        "one game".to_owned()
    } else {
        format!("the last {}", recent.reigns)
    };
    Some(format!("{} over {reigns}{trend}", signed(recent.mean)))
}
