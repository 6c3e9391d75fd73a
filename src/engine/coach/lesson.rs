//! The main reason why a year lost points, and whether a canyon's own rule lay behind it.

use std::sync::LazyLock;

use super::contest::Contest;
use super::mistake::{Fault, Mistake};
use crate::engine::canyon::Canyon;
use crate::engine::reign::{Figures, Nation, Reign, Work};
use crate::engine::skill::{Appraisal, Position};

/// This is enough to tell whether a loss has halved.
const FUTURES_FOR_A_RULE: u32 = 256;

pub struct Lesson {
    pub reason: Reason,
    /// With Great Works' figure in place of this rule, less than half as much would have been lost.
    pub rule: Option<LocalRule>,
}

pub enum Reason {
    Work(Contest),
    Decision(Mistake),
}

/// A figure in which a canyon may differ from Great Works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalRule {
    Yields,
    Rats,
    Canal,
    Dams,
    Clearing,
    AcresPerPerson,
    Terraces,
    Prices,
    Storeys,
    Wage,
    Road,
    PointsPerPerson,
    Turkeys,
}

/// For each canyon, its figures with each of [`LocalRule::ALL`] undone in turn. They are kept here
/// because a [`Nation`] borrows its figures for the life of the program.
static UNDONE: LazyLock<Vec<[Figures; LocalRule::ALL.len()]>> = LazyLock::new(|| {
    Canyon::all()
        .map(|canyon| LocalRule::ALL.map(|rule| rule.undone(canyon.scenario().figures)))
        .collect()
});

impl Lesson {
    /// `None` if neither move of this `year` lost enough to explain.
    pub fn of_year(reign: &Reign, year: usize, appraisal: &Appraisal) -> Option<Self> {
        let reason = if appraisal.lost_by_work >= appraisal.lost_by_decision {
            Reason::Work(Contest::in_year(reign, year, appraisal)?)
        } else {
            Reason::Decision(Mistake::in_year(reign, year, appraisal)?)
        };
        let rule = reign.scenario().canyon().and_then(|canyon| {
            let own = &reign.scenario().figures;
            let loss = |figures| loss_under(figures, &reason, reign, year, appraisal);
            let candidates = LocalRule::ALL.into_iter().zip(&UNDONE[canyon.number()]);
            let changed = candidates.filter(|&(rule, figures)| {
                figures != own && reason.can_depend_on(rule, reign, year)
            });
            let (least, rule) = changed
                .map(|(rule, figures)| (loss(figures), rule))
                .min_by_key(|&(loss, _)| loss)?;
            let real = loss(own);
            (real > reign.scenario().margin && 2 * least < real).then_some(rule)
        });
        Some(Self { reason, rule })
    }
}

impl Reason {
    /// A rule about one work is named only if that work has a part in the reason.
    fn can_depend_on(&self, rule: LocalRule, reign: &Reign, year: usize) -> bool {
        match self {
            Self::Work(Contest { best, other, .. }) => {
                rule.work().is_none_or(|work| work == best.work || work == other.work)
            }
            // The player chose the food for the real need, so the same decision cannot be tried
            // with a different need.
            Self::Decision(_) if rule == LocalRule::Turkeys => false,
            Self::Decision(Mistake {
                fault: Fault::Underfed { .. } | Fault::Overfed { .. },
                ..
            }) => false,
            Self::Decision(_) => {
                rule.work().is_none_or(|work| reign.built()[..=year].contains(&work))
            }
        }
    }
}

/// The points that the player's move would have lost against the better move, if the rules had
/// these other `figures`.
fn loss_under(
    figures: &'static Figures,
    reason: &Reason,
    reign: &Reign,
    year: usize,
    appraisal: &Appraisal,
) -> i32 {
    let under = |mut nation: Nation| {
        nation.figures = figures;
        nation
    };
    let [better, own] = match reason {
        Reason::Work(Contest { best, other, .. }) => [best.work, other.work].map(|work: Work| {
            let position = Position::new(reign, under(reign.reports()[year].nation).with(work));
            let counts_on_the_house = appraisal
                .choices
                .iter()
                .any(|choice| choice.work == work && choice.counts_on_the_house);
            if counts_on_the_house { position.building_the_house() } else { position }
        }),
        Reason::Decision(mistake) => [mistake.better, reign.decisions()[year]].map(|decision| {
            Position::new(reign, under(*reign.before_decision(year).nation())).deciding(decision)
        }),
    };
    better.rough_worth(FUTURES_FOR_A_RULE) - own.rough_worth(FUTURES_FOR_A_RULE)
}

impl LocalRule {
    const ALL: [Self; 13] = [
        Self::Yields,
        Self::Rats,
        Self::Canal,
        Self::Dams,
        Self::Clearing,
        Self::AcresPerPerson,
        Self::Terraces,
        Self::Prices,
        Self::Storeys,
        Self::Wage,
        Self::Road,
        Self::PointsPerPerson,
        Self::Turkeys,
    ];

    /// The work that the rule is about, if it is about one.
    fn work(self) -> Option<Work> {
        match self {
            Self::Yields | Self::Rats | Self::AcresPerPerson | Self::Prices => None,
            Self::Canal => Some(Work::Canal),
            Self::Dams => Some(Work::Dams),
            Self::Clearing => Some(Work::Clearing),
            Self::Terraces => Some(Work::Terraces),
            Self::Storeys => Some(Work::Storey),
            Self::Wage => Some(Work::Workshop),
            Self::Road | Self::PointsPerPerson => Some(Work::Road),
            Self::Turkeys => Some(Work::Turkeys),
        }
    }

    pub(super) fn undone(self, mut figures: Figures) -> Figures {
        let Figures { weather, works, points, acres_per_person, .. } = Figures::USUAL;
        match self {
            Self::Yields => figures.weather.yields = weather.yields,
            Self::Rats => figures.weather.rats_percent = weather.rats_percent,
            Self::Canal => figures.works.canal_yield = works.canal_yield,
            Self::Dams => figures.works.least_yield_with_dams = works.least_yield_with_dams,
            Self::Clearing => figures.works.clearing_acres = works.clearing_acres,
            Self::AcresPerPerson => figures.acres_per_person = acres_per_person,
            Self::Terraces => figures.works.terrace_acres = works.terrace_acres,
            Self::Prices => figures.weather.prices = weather.prices,
            Self::Storeys => {
                figures.points.first_storey = points.first_storey;
                figures.points.storey_step = points.storey_step;
            }
            Self::Wage => figures.works.wage = works.wage,
            Self::Road => figures.works.road_people = works.road_people,
            Self::PointsPerPerson => figures.points.person = points.person,
            Self::Turkeys => figures.works.food_with_turkeys = works.food_with_turkeys,
        }
        figures
    }
}
