//! The sentences of a reign. The questions and refusals are the original program's.

use std::fmt::Display;

use crate::engine::reign::{
    Decision, Move, Nation, Part, Reign, Rules, SEED_PER_ACRE, Variant, Verdict, YEARS_IN_TERM,
};
use crate::games::{chaco, works};
use crate::model::deal;
use crate::saves::Records;
use crate::ui::text::{count, signed};
use crate::ui::widgets::Header;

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

pub fn score_sum(reign: &Reign) -> String {
    if reign.latest_report().ousted {
        "An ousted leader scores 0.".to_owned()
    } else if reign.has_works() {
        works::words::score_sum(reign.nation())
    } else {
        chaco::score_sum(reign.nation())
    }
}

pub fn name(reign: &Reign) -> String {
    match reign.rule_set().variant {
        Variant::Only => reign.kind().title().to_owned(),
        Variant::Rules(rules) => format!("Chaco {rules}"),
        Variant::Canyon(canyon) => format!("Outliers {canyon}"),
    }
}

/// "seed 8", or "daily 2026-12-25".
pub fn deal(reign: &Reign) -> String {
    deal::date_of(reign)
        .map_or_else(|| format!("seed {}", reign.seed()), |date| format!("daily {date}"))
}

/// The deal, after the canyon if there is one.
pub fn setting(reign: &Reign) -> String {
    match reign.rule_set().canyon() {
        Some(canyon) => format!("{canyon}, {}", deal(reign)),
        None => deal(reign),
    }
}

pub fn streak(days: usize) -> String {
    format!("Streak: {}.", count(days, "day"))
}

pub fn result(reign: &Reign) -> String {
    reign
        .outcome()
        .map_or_else(|| format!("in year {}", reign.nation().year()), |outcome| outcome.to_string())
}

/// "year 1003 · 4 of 10".
pub fn year(reign: &Reign) -> String {
    let year = reign.nation().year();
    match reign.outcome() {
        Some(_) => format!("year {year}"),
        None => format!("year {year} · {} of {YEARS_IN_TERM}", reign.years_played() + 1),
    }
}

pub fn header(reign: &Reign, detail: String) -> Header {
    let note = match reign.rules() {
        Rules::Standard if reign.is_unfair() => " (unfair)".to_owned(),
        Rules::Standard => String::new(),
        rules => format!(" · {rules}"),
    };
    Header { title: reign.kind().title(), detail, seed: setting(reign) + &note }
}

/// A move as the rest of a sentence: "sold 46 acres, fed 2000 and planted 954".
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
    format!("{trade}, fed {} and planted {}", decision.feed, decision.plant)
}

/// All the moves of one year, where 0 is the first.
pub fn describe_year(reign: &Reign, year: usize) -> Option<String> {
    let built = reign.built().get(year).copied().map(Move::Build);
    let moves = built.into_iter().chain(reign.decisions().get(year).copied().map(Move::Decide));
    moves.map(describe_move).reduce(|first, second| format!("{first}, {second}"))
}

/// `None` if `feed` is enough for everyone.
pub fn starvation(nation: &Nation, feed: u32) -> Option<String> {
    let unfed = Some(nation.unfed(feed)).filter(|&unfed| unfed > 0)?;
    let ousting = if nation.is_ousted_by_loss_of(unfed) { ", and you would be ousted" } else { "" };
    Some(format!("{} would starve{ousting}", count(unfed, "person")))
}

/// How the people remember the leader.
pub fn judgement(reign: &Reign, verdict: Verdict) -> String {
    let memory = match verdict {
        Verdict::Revered => "your name will be spoken for generations",
        Verdict::Respected => "the nation is in good order",
        Verdict::Tolerated => "the nation got by, and few will miss you",
        Verdict::Resented => "the people are glad to see you go",
        Verdict::Ousted => {
            let before = reign.reports()[reign.years_played() - 1].nation.people();
            let lost = before - reign.nation().people();
            return format!(
                "You are ousted in disgrace! In one year you lost {lost} of your {before} people"
            );
        }
    };
    format!("You are {verdict}: {memory}")
}

/// Explains each rule that ousted the leader, with the figure that broke it.
pub fn reasons_for_ousting(reign: &Reign) -> Vec<String> {
    let before = reign.reports()[reign.years_played() - 1].nation;
    let (left, limits) = (reign.nation().people(), before.figures.ousting);
    let lost = before.people() - left;
    let broken = before.limits_broken_by_loss_of(lost);
    let mut reasons = Vec::new();
    if broken.lost_too_many {
        let (percent, limit) =
            ((100 * lost + before.people() / 2) / before.people(), limits.most_percent_lost);
        let about = if percent == limit { "just over " } else { "" };
        reasons.push(format!("In one year you lost {lost} of your {} people. That is {about}{percent}%, and a leader may lose at most {limit}%.", before.people()));
    }
    if broken.left_too_few {
        reasons.push(format!(
            "You have {} left, and a leader needs at least {}.",
            count(left, "person"),
            limits.fewest_people
        ));
    }
    reasons
}

pub fn closing_account(nation: &Nation) -> String {
    let land = match nation.people() {
        0 => "Nobody is left to farm the land".to_owned(),
        people => {
            format!("{:.1} acres per person remain", f64::from(nation.acres()) / f64::from(people))
        }
    };
    format!("In all, {} starved. {land}.", count(nation.starved(), "person"))
}

/// History's headline. `None` until a reign counts.
pub fn recent_skill(records: &Records) -> Option<String> {
    let recent = records.recent_skill()?;
    let trend = match recent.trend {
        None => String::new(),
        Some(0) => ", level with those before".to_owned(),
        Some(rise @ 1..) => format!(", up {rise} on those before"),
        Some(fall) => format!(", down {} on those before", fall.unsigned_abs()),
    };
    let reigns = if recent.reigns == 1 {
        "one reign".to_owned()
    } else {
        format!("the last {}", recent.reigns)
    };
    Some(format!("{} over {reigns}{trend}", signed(recent.mean)))
}
