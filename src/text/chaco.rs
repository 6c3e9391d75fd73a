//! Chaco Canyon's sentences. All but the summary and the notice are the original program's.

use std::fmt::Display;

use canyon_arcade::engine::chaco::{
    Decision, Drought, Game, Nation, Part, Refusal, Report, Verdict,
};

use super::{count, number};

pub const INTRODUCTION: &str = include_str!("../../assets/text/introduction.txt");

/// Why an answer to one of the four questions is not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAnswer {
    #[error("That is not a whole number of 0 or more.")]
    NotWhole,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// Reads the answer for `part`, given the earlier answers of the year.
pub fn answer(
    text: &str,
    part: Part,
    nation: &Nation,
    mut earlier: Decision,
) -> Result<u32, BadAnswer> {
    earlier[part] = number::amount(text).ok_or(BadAnswer::NotWhole)?;
    nation.check(part, &earlier)?;
    Ok(earlier[part])
}

pub fn question(part: Part) -> &'static str {
    match part {
        Part::Buy => "How many acres do you wish to buy? ",
        Part::Sell => "How many acres do you wish to sell? ",
        Part::Feed => "How many bushels of maize do you wish to feed your people? ",
        Part::Plant => "How many acres do you wish to plant with seed? ",
    }
}

pub fn think_again(reason: impl Display) -> String {
    format!("O honorable leader, Think again, {reason} Now then,")
}

pub fn drought(drought: &Drought) -> String {
    let Drought { died, left, .. } = drought;
    format!("A horrible drought struck: {died} people died and {left} people left.")
}

pub fn report(report: &Report) -> String {
    let Report { starved, immigrants, harvest, crop_yield, eaten_by_rats, nation, .. } = report;
    format!(
        "O great Chaco Leader, I beg to report to you, In the year {year}, {starved} people starved \
         to death, {left} people left our nation, {immigrants} people entered our nation.  The \
         population is now {people}.  The nation now owns {acres} acres.  We harvested {harvest} \
         bushels at {crop_yield} bushels per acre.  Rats destroyed {eaten_by_rats} bushels, leaving \
         {maize} bushels in storage.  Land is currently worth {price} bushels per acre.",
        year = nation.year(),
        left = report.drought.map_or(0, |drought| drought.left),
        people = nation.people(),
        acres = nation.acres(),
        maize = nation.maize(),
        price = nation.price(),
    )
}

/// A decision as the rest of a sentence: "sold 46 acres, fed 2000 and planted 954".
pub fn deeds(decision: &Decision) -> String {
    let trade = match *decision {
        Decision { buy: 0, sell: 0, .. } => "traded no land".to_owned(),
        Decision { buy: 0, sell, .. } => format!("sold {}", count(sell, "acre")),
        Decision { buy, .. } => format!("bought {}", count(buy, "acre")),
    };
    format!("{trade}, fed {} and planted {}", decision.feed, decision.plant)
}

pub fn judgement(game: &Game, verdict: Verdict) -> String {
    let memory = match verdict {
        Verdict::Revered => "your name will be spoken for generations",
        Verdict::Respected => "the nation is in good order",
        Verdict::Tolerated => "the nation got by, and few will miss you",
        Verdict::Resented => "the people are glad to see you go",
        Verdict::Ousted => {
            let before = game.reports()[game.decisions().len() - 1].nation.people();
            let after = game.nation().people();
            return format!(
                "You are ousted in disgrace! In one year you lost {} of your {before} people, \
                 leaving {after}.",
                before - after
            );
        }
    };
    format!("Your term is over. You are {verdict}: {memory}.")
}

pub fn tally(nation: &Nation) -> String {
    let land = match nation.people() {
        0 => "Nobody is left to farm the land".to_owned(),
        people => {
            format!("{:.1} acres per person remain", f64::from(nation.acres()) / f64::from(people))
        }
    };
    format!("In all, {} starved. {land}.", count(nation.starved(), "person"))
}

pub fn unfair_seed(seed: i64) -> String {
    format!(
        "Seed {seed} is not fair: it holds more than one drought, which almost surely ends a term."
    )
}
