//! One year, judged.

use super::position::{Position, Yardstick};
use crate::engine::reign::{Course, Decision, Luck, Work};

/// Enough to tell the largest cause, though not its size.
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
    const ALL: [Self; 6] =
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

impl Appraisal {
    pub(crate) fn of<Game: Yardstick>(
        course: &Course,
        year: usize,
        offer: &[Work],
    ) -> Option<Self> {
        let decision = *course.decisions.get(year)?;
        let position = |nation| Position::<Game>::of(course, nation);
        let (opening, real) = (course.reports[year].nation, course.luck_after(year));
        let before = position(opening).worth();
        let after = Position::<Game>::worth_at(course, &course.reports[year + 1]);

        let choice = |&work| Choice { work, worth: position(opening.with(work)).worth() };
        let choices: Vec<_> = offer.iter().map(choice).collect();
        let worth_with = |work| {
            let choice = choices.iter().find(|choice| Some(choice.work) == work);
            choice.map_or(before, |choice| choice.worth)
        };
        let work = course.built.get(year).copied();
        let advised_work = Game::pick(&opening, offer, course.is_fair());
        let skill_of_work = worth_with(work) - worth_with(advised_work);

        let built = work.map_or(opening, |work| opening.with(work));
        let informed = built.looking_out(&real);
        let advised_decision = Game::decide(&informed);
        let skill_of_decision = if decision == advised_decision {
            0
        } else {
            let advised =
                if informed == built { worth_with(work) } else { position(informed).worth() };
            position(informed).deciding(decision).worth() - advised
        };
        let skill = skill_of_work + skill_of_decision;
        let luck = after - before - skill;

        // A decision that answered a forecast would make no sense in other weather.
        let exposed =
            if informed == built { position(built).deciding(decision) } else { position(built) };
        let given = |cause: Cause| {
            exposed.worth_given(FUTURES_FOR_A_CAUSE, |imagined| cause.reveal(&real, imagined))
        };
        let usual = given(Cause::Offer);
        let effect = |cause: &Cause| match cause {
            Cause::Offer => worth_with(advised_work) - before,
            _ => given(*cause) - usual,
        };
        let cause = Cause::ALL.into_iter().min_by_key(|cause| -luck.signum() * effect(cause))?;

        Some(Self {
            before,
            after,
            skill,
            skill_of_work,
            luck,
            cause,
            choices,
            advised_work,
            advised_decision,
        })
    }
}
