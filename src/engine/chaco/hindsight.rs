//! The best finish for a leader who knows the luck and lets nobody starve.
//!
//! The search is exact, for three reasons.
//!
//! 1. Trading is free, so land and maize matter only through their sum, the nation's wealth.
//! 2. More wealth never hurts, since any surplus can be fed to the people and is then gone. So of
//!    two nations with the same people and the same losses, only the richer need be kept.
//! 3. With nobody starving, a decision can change just two things: how many immigrants come and
//!    how rich the nation ends. So a year has only a few choices worth trying: the richest for
//!    each number of immigrants. Every acreage is tried, and the planting follows from it.
//!
//! The last year is judged by the score and not by wealth.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::engine::reign::{
    Decision, FOOD_PER_PERSON, Luck, Move, Nation, Reign, Rules, SEED_PER_ACRE, play_year,
    prosperity,
};

impl Reign {
    /// Whether a best game can be found for this kind of game. The search is exact only if there
    /// are no works.
    pub fn has_hindsight(&self) -> bool {
        !self.has_works()
    }

    /// This reign, played on to the highest score that can be reached with nobody else starving.
    /// Returns `None` if no such play finishes the reign, or if the game has works.
    pub fn best_finish(&self) -> Option<Self> {
        if !self.has_hindsight() || self.latest_report().ousted {
            return None;
        }
        let mut paths = vec![Path { nation: *self.nation(), decisions: Vec::new() }];
        for luck in Luck::to_come(self.seed(), self.years_played(), &self.nation().figures.weather)
        {
            paths = a_year_on(&paths, &luck, self.rules());
        }
        let best = paths.into_iter().max_by_key(|path| path.nation.score())?;

        let mut finished = self.clone();
        for decision in best.decisions {
            finished.play(Move::Decide(decision)).expect("the search spends only what there is");
        }
        Some(finished)
    }
}

/// A nation that can be reached, and how.
struct Path {
    nation: Nation,
    decisions: Vec<Decision>,
}

/// All that matters about a nation besides its wealth.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Census {
    people: u32,
    lost_to_drought: u32,
}

fn a_year_on(paths: &[Path], luck: &Luck, rules: Rules) -> Vec<Path> {
    let worth = |nation: &Nation| match nation.years_left() {
        0 => nation.score(),
        _ => nation.wealth(),
    };
    let mut best = BTreeMap::<Census, Path>::new();
    for path in paths {
        let Some(choices) = Choices::open_to(&path.nation, luck, rules) else { continue };
        for decision in choices.worth_trying() {
            let nation = play_year(&path.nation, &decision, luck, rules).nation;
            let census =
                Census { people: nation.people(), lost_to_drought: nation.lost_to_drought() };
            if best.get(&census).is_none_or(|rival| worth(&nation) > worth(&rival.nation)) {
                let decisions = [&path.decisions[..], &[decision]].concat();
                best.insert(census, Path { nation, decisions });
            }
        }
    }
    best.into_values().collect()
}

/// One nation's choices in one year.
struct Choices<'a> {
    nation: &'a Nation,
    luck: &'a Luck,
    survivors: u32,
    /// The wealth left once the survivors are fed.
    spare: u32,
}

/// A way to divide the spare wealth. Any wealth that it leaves over is given out as extra food.
struct Division {
    acres: u32,
    plant: u32,
    stored: u32,
}

impl<'a> Choices<'a> {
    /// `None` if this year must end in starvation or ousting.
    fn open_to(nation: &'a Nation, luck: &'a Luck, rules: Rules) -> Option<Self> {
        let survivors = rules.survivors(nation, luck);
        let spare = nation.wealth().checked_sub(survivors * FOOD_PER_PERSON)?;
        let ousted = nation.is_ousted_by_loss_of(nation.people() - survivors);
        (!ousted).then_some(Self { nation, luck, survivors, spare })
    }

    /// The best decision for each number of immigrants.
    fn worth_trying(&self) -> impl Iterator<Item = Decision> {
        let most_acres = self.spare / self.nation.price();
        let all_in_land = prosperity(most_acres, self.spare % self.nation.price());
        let bands = self.prosperity_bands(all_in_land.max(prosperity(0, self.spare)));
        bands.into_iter().filter_map(move |band| {
            let mut plans = (0..=most_acres).filter_map(|acres| self.plan(acres, &band));
            let best = match self.nation.years_left() {
                1 => plans.next_back(),
                _ => plans.max_by_key(|plan| self.wealth_after(plan)),
            }?;
            let Division { acres, plant, stored } = best;
            let unspent = self.nation.wealth() - acres * self.nation.price();
            Some(self.nation.decision_to_hold(
                acres,
                unspent - stored - plant * SEED_PER_ACRE,
                plant,
            ))
        })
    }

    /// Splits `0..=highest` into the ranges of prosperity that each draw one number of immigrants.
    /// That number never falls as prosperity rises, so bisection finds where each range ends.
    fn prosperity_bands(&self, highest: u32) -> Vec<RangeInclusive<u32>> {
        let immigrants = |prosperity| self.luck.immigrants(prosperity, self.survivors);
        let mut bands = Vec::new();
        let mut first = 0;
        while first <= highest {
            let (mut last, mut beyond) = (first, highest + 1);
            while beyond - last > 1 {
                let middle = last.midpoint(beyond);
                if immigrants(middle) == immigrants(first) {
                    last = middle;
                } else {
                    beyond = middle;
                }
            }
            bands.push(first..=last);
            first = beyond;
        }
        bands
    }

    /// The richest way to own `acres` with a prosperity inside `band`, if there is a way.
    fn plan(&self, acres: u32, band: &RangeInclusive<u32>) -> Option<Division> {
        let maize = self.spare - acres * self.nation.price();
        let least_stored = band.start().saturating_sub(prosperity(acres, 0));
        let most_stored = band.end().checked_sub(prosperity(acres, 0))?.min(maize);
        if least_stored > most_stored {
            return None;
        }
        // Every acre gains or loses the same. So plant all that the band allows, or else only the
        // maize that could not have been stored anyway. The last harvest scores nothing.
        let seed = if self.nation.years_left() == 1 {
            0
        } else if self.luck.crop_yield >= SEED_PER_ACRE {
            maize - least_stored
        } else {
            maize - most_stored
        };
        let plant = (seed / SEED_PER_ACRE).min(acres).min(self.nation.tendable_acres());
        Some(Division { acres, plant, stored: most_stored.min(maize - plant * SEED_PER_ACRE) })
    }

    fn wealth_after(&self, plan: &Division) -> u32 {
        let maize = plan.stored + plan.plant * self.luck.crop_yield;
        plan.acres * self.luck.next_price + maize
            - self.nation.weather(self.luck).eaten_by_rats(maize)
    }
}
