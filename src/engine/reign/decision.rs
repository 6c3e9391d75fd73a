//! A year's decision, its limits, and the refusals that name them.

use std::ops::{Index, IndexMut};

use super::{Nation, SEED_PER_ACRE, Work};

/// What the leader orders for one year. It is paid for in the order of the fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decision {
    /// Acres to buy.
    pub buy: u32,
    /// Acres to sell.
    pub sell: u32,
    /// Bushels to feed the people.
    pub feed: u32,
    /// Acres to plant.
    pub plant: u32,
}

/// One of the four numbers in a [`Decision`], which can be indexed by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// [`Decision::buy`]
    Buy,
    /// [`Decision::sell`]
    Sell,
    /// [`Decision::feed`]
    Feed,
    /// [`Decision::plant`]
    Plant,
}

impl Part {
    /// The parts in the order that they are asked and paid for.
    pub const ALL: [Self; 4] = [Self::Buy, Self::Sell, Self::Feed, Self::Plant];
}

impl Index<Part> for Decision {
    type Output = u32;

    fn index(&self, part: Part) -> &u32 {
        match part {
            Part::Buy => &self.buy,
            Part::Sell => &self.sell,
            Part::Feed => &self.feed,
            Part::Plant => &self.plant,
        }
    }
}

impl IndexMut<Part> for Decision {
    fn index_mut(&mut self, part: Part) -> &mut u32 {
        match part {
            Part::Buy => &mut self.buy,
            Part::Sell => &mut self.sell,
            Part::Feed => &mut self.feed,
            Part::Plant => &mut self.plant,
        }
    }
}

/// Why a move cannot be carried out. It prints as the game's own sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It costs more than the bushels left.
    #[error("You only have {0} bushels of maize.")]
    Maize(u32),
    /// It needs more than the acres owned.
    #[error("You only have {0} acres of land.")]
    Land(u32),
    /// It needs more farmers than there are people.
    #[error("You only have {0} people to tend the fields.")]
    People(u32),
    /// It trades both ways.
    #[error("You cannot buy and sell land in the same year.")]
    BuyAndSell,
    /// No year is left to decide.
    #[error("The term is already over.")]
    TermOver,
    /// In Great Works, that work is not among this year's.
    #[error("The work \"{0}\" is not on offer this year.")]
    NotOffered(Work),
    /// In Great Works, a decision came before the year's work.
    #[error("A work must be chosen first.")]
    WorkFirst,
    /// In Great Works, a second work came before the year's decision.
    #[error("This year's work is already built.")]
    AlreadyBuilt,
}

/// The most that one part may be, and what to say if it is more.
struct Limit {
    most: u32,
    refusal: Refusal,
}

impl Limit {
    /// The lower of two limits. If they are equal, it is `self`.
    fn or(self, other: Self) -> Self {
        if other.most < self.most { other } else { self }
    }
}

impl Nation {
    /// The most that `part` may be, given the parts of `decision` that come before it.
    pub fn most(&self, part: Part, decision: &Decision) -> u32 {
        self.limit(part, decision).most
    }

    /// Checks one part of `decision`, given the parts that come before it.
    pub fn check(&self, part: Part, decision: &Decision) -> Result<(), Refusal> {
        let limit = self.limit(part, decision);
        if decision[part] <= limit.most { Ok(()) } else { Err(limit.refusal) }
    }

    fn limit(&self, part: Part, decision: &Decision) -> Limit {
        let land = |acres| Limit { most: acres, refusal: Refusal::Land(acres) };
        let maize =
            |left: u32, cost: u32| Limit { most: left / cost, refusal: Refusal::Maize(left) };
        let traded = self.after_trade(decision);
        match part {
            Part::Buy => maize(self.maize, self.price),
            Part::Sell if decision.buy > 0 => Limit { most: 0, refusal: Refusal::BuyAndSell },
            Part::Sell => land(self.acres),
            Part::Feed => maize(traded.maize, 1),
            Part::Plant => land(traded.acres)
                .or(Limit { most: self.tendable_acres(), refusal: Refusal::People(self.people) })
                .or(maize(traded.maize.saturating_sub(decision.feed), SEED_PER_ACRE)),
        }
    }

    /// The nation after the decision's trade. A trade over its limit is cut down to the limit, so
    /// that asking about the later parts cannot overflow.
    #[inline(always)]
    pub(crate) fn after_trade(&self, decision: &Decision) -> Self {
        let bought = decision.buy.min(self.maize / self.price);
        let acres = self.acres + bought - decision.sell.min(self.acres);
        Self { acres, maize: self.wealth() - acres * self.price, ..*self }
    }

    /// The decision that trades until the nation owns `acres`.
    pub fn decision_to_hold(&self, acres: u32, feed: u32, plant: u32) -> Decision {
        let buy = acres.saturating_sub(self.acres);
        let sell = self.acres.saturating_sub(acres);
        Decision { buy, sell, feed, plant }
    }
}
