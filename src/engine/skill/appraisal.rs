//! An appraisal splits the result of one year into skill and luck.

use std::cell::LazyCell;

use super::position::Position;
use crate::engine::reign::{Decision, Luck, Move, Nation, Reign, Work};

/// This is enough to tell which causes mattered, though not to give each an exact figure.
const FUTURES_FOR_A_CAUSE: u32 = 128;

/// How one year changed a reign's worth: `after` is `before` plus `skill` plus `luck`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Appraisal {
    /// The worth at the report that opened the year.
    pub before: i32,
    /// The worth at the report that closed it.
    pub after: i32,
    /// The worth of the player's moves, less that of the advisor's.
    pub skill: i32,
    /// The part of `skill` that is the choice of work, judged before any forecast.
    pub skill_of_work: i32,
    /// The rest of the change.
    pub luck: i32,
    /// What did most to make the luck good or bad.
    pub cause: Cause,
    /// The works on offer. Chaco Canyon has none.
    pub choices: Vec<Choice>,
    /// The work that the advisor would have built.
    pub advised_work: Option<Work>,
    /// What the advisor would have decided, with the player's work built.
    pub advised_decision: Decision,
    /// How far each of [`Cause::ALL`] moves the worth, when that real event alone replaces the
    /// imagined one in every future.
    effects: [i32; Cause::ALL.len()],
}

impl Appraisal {
    pub(crate) fn effect_of(&self, cause: Cause) -> i32 {
        self.effects[cause as usize]
    }
}

/// A work on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The work.
    pub work: Work,
    /// The reign's worth with it built, before any forecast.
    pub worth: i32,
}

/// Something that chance decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Whether a drought came.
    Drought,
    /// The yield of an acre.
    Harvest,
    /// What rats ate.
    Rats,
    /// The new price of land.
    Price,
    /// How many people came.
    Newcomers,
    /// Which works were offered.
    Offer,
}

impl Cause {
    pub(crate) const ALL: [Self; 6] =
        [Self::Drought, Self::Harvest, Self::Rats, Self::Price, Self::Newcomers, Self::Offer];

    fn reveal(self, real: &Luck, imagined: Luck) -> Luck {
        match self {
            Self::Drought => Luck { drought: real.drought, ..imagined },
            Self::Harvest => Luck { crop_yield: real.crop_yield, ..imagined },
            Self::Rats => Luck { rats_share: real.rats_share, ..imagined },
            Self::Price => Luck { next_price: real.next_price, ..imagined },
            Self::Newcomers => Luck { appeal: real.appeal, ..imagined },
            Self::Offer => imagined,
        }
    }
}

impl Reign {
    /// The skill and luck of one year, where 0 is the first. `None` if it has not been played.
    pub fn appraise(&self, year: usize) -> Option<Appraisal> {
        let decision = *self.decisions().get(year)?;
        let opening = self.after_years(year);
        let before = opening.worth();
        let after = self.worth_at(&self.reports()[year + 1]);

        let choices = opening.choices();
        // In a game without works, the year's pick changes nothing.
        let worth_with = |work: Option<Work>| {
            let choice = choices.iter().find(|choice| Some(choice.work) == work);
            choice.map_or(before, |choice| choice.worth)
        };
        let work = self.built().get(year).copied();
        let advised_work = opening.advised_work();
        let skill_of_work = worth_with(work) - worth_with(advised_work);

        let built = opening.nation_with(work);
        let played = PlayedYear { reign: self, built, decision, luck: self.luck_after(year) };
        let skill_of_decision = played.skill_of_decision(|| worth_with(work));
        let skill = skill_of_work + skill_of_decision;
        let luck = after - before - skill;
        let effects = played.effects(worth_with(advised_work) - before);
        // The main cause moves the worth furthest in the luck's direction. In a tie it is the first.
        let cause =
            Cause::ALL.into_iter().min_by_key(|&cause| -luck.signum() * effects[cause as usize]);

        Some(Appraisal {
            before,
            after,
            skill,
            skill_of_work,
            luck,
            cause: cause.expect("there are causes"),
            effects,
            choices,
            advised_work,
            advised_decision: played.advised_decision(),
        })
    }

    /// The sum of every year's [`Appraisal::skill`]. This plays only the futures that the skill
    /// depends on, and none at all for a move that the advisor would have made too.
    pub(crate) fn skill(&self) -> i32 {
        let skill_in = |(year, &decision): (usize, &Decision)| {
            let opening = self.after_years(year);
            let (work, advised_work) = (self.built().get(year).copied(), opening.advised_work());
            let worth_with = |work| Position::new(self, opening.nation_with(work)).worth();
            let worth_built = LazyCell::new(|| worth_with(work));
            let skill_of_work =
                if work == advised_work { 0 } else { *worth_built - worth_with(advised_work) };
            let built = opening.nation_with(work);
            let played = PlayedYear { reign: self, built, decision, luck: self.luck_after(year) };
            skill_of_work + played.skill_of_decision(|| *worth_built)
        };
        self.decisions().iter().enumerate().map(skill_in).sum()
    }

    fn advised_work(&self) -> Option<Work> {
        match self.advice() {
            Move::Build(work) => Some(work),
            Move::Decide(_) => None,
        }
    }

    fn nation_with(&self, work: Option<Work>) -> Nation {
        work.map_or(*self.nation(), |work| self.nation().with(work))
    }

    /// Each work on offer now, with what it is worth.
    fn choices(&self) -> Vec<Choice> {
        let choice =
            |work| Choice { work, worth: Position::new(self, self.nation().with(work)).worth() };
        self.offer().into_iter().map(choice).collect()
    }
}

/// One year of a reign, from the moment when its work had been built.
struct PlayedYear<'a> {
    reign: &'a Reign,
    /// The nation with the year's work, but with no forecast yet.
    built: Nation,
    decision: Decision,
    luck: Luck,
}

impl PlayedYear<'_> {
    /// The nation as the player saw it when deciding, with any forecast.
    fn informed(&self) -> Nation {
        self.built.looking_out(&self.luck)
    }

    fn has_forecast(&self) -> bool {
        self.built.has(Work::Lookout)
    }

    fn advised_decision(&self) -> Decision {
        (self.reign.scenario().advise)(&self.informed())
    }

    /// The worth of the player's decision, minus the worth of the advisor's. `worth_built` gives
    /// the worth once the work was built. That equals the worth of the advisor's decision, unless a
    /// forecast has arrived since.
    fn skill_of_decision(&self, worth_built: impl FnOnce() -> i32) -> i32 {
        if self.decision == self.advised_decision() {
            return 0;
        }
        let position = Position::new(self.reign, self.informed());
        let worth_advised = if self.has_forecast() { position.worth() } else { worth_built() };
        position.deciding(self.decision).worth() - worth_advised
    }

    fn effects(&self, luck_of_offer: i32) -> [i32; Cause::ALL.len()] {
        let mut position = Position::new(self.reign, self.built);
        // A decision that answered a forecast would make no sense in other weather.
        if !self.has_forecast() {
            position = position.deciding(self.decision);
        }
        let usual = position.worth_given(FUTURES_FOR_A_CAUSE, |imagined| imagined);
        let effect = |cause: Cause| {
            if cause == Cause::Offer {
                return luck_of_offer;
            }
            let revealed = |imagined| cause.reveal(&self.luck, imagined);
            position.worth_given(FUTURES_FOR_A_CAUSE, revealed) - usual
        };
        Cause::ALL.map(effect)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;
    use crate::engine::kind::Kind;
    use crate::engine::reign::Plan;

    #[test]
    fn the_quick_skill_is_the_sum_of_the_appraisals() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for (kind, seed) in Kind::reigns().flat_map(|kind| [(kind, 8), (kind, 33), (kind, 456)]) {
            let mut reign = kind.reign(seed).unwrap();
            while reign.outcome().is_none() {
                let (offer, pick) = (reign.offer(), random.random_range(0..4));
                let next = match reign.advice() {
                    advice if random.random_bool(0.3) => advice,
                    Move::Build(_) => Move::Build(offer[pick % offer.len()]),
                    Move::Decide(_) => Move::Decide(Plan::ALL[pick].decision(reign.nation())),
                };
                reign.play(next).unwrap();
            }
            let appraised = (0..).map_while(|year| reign.appraise(year)).map(|year| year.skill);
            assert_eq!(reign.skill(), appraised.sum::<i32>(), "{reign}");
        }
    }
}
