//! The events that made a year lucky or unlucky, each beside what is usual.

use std::cmp::Reverse;

use crate::engine::reign::{Luck, Nation, Offer, Reign, Report, Work, play_year};
use crate::engine::skill::{Appraisal, Cause, Position};

const MOST_EVENTS: usize = 3;
/// This is enough to tell which of the missing works would have beaten those on offer.
const FUTURES_FOR_A_MISSING_WORK: u32 = 64;

#[derive(Clone, Debug)]
pub struct Fortune {
    pub event: Event,
    /// Roughly how many points the event gave or took.
    pub effect: i32,
}

#[derive(Clone, Debug)]
pub enum Event {
    Drought {
        lost: u32,
        people: u32,
        chance: f64,
        /// How many would have starved, and did not, because the drought left fewer to feed.
        spared_from_starving: u32,
        /// Whether the seed is fair, so that no second drought could come.
        is_the_only_one: bool,
    },
    NoDrought {
        chance: f64,
    },
    Harvest {
        crop: u32,
        usual: f64,
        was_planted: bool,
    },
    Rats {
        eaten: u32,
        share: f64,
        usual_share: f64,
    },
    Price {
        price: u32,
        usual: f64,
    },
    /// With a lookout, a large change in the price is a chance to gain by trading.
    PriceChange {
        today: u32,
        next: u32,
        usual_change: f64,
    },
    Newcomers {
        came: u32,
        usual: f64,
    },
    /// The offer held a work that was worth having, and which comes with this chance.
    GoodOffer {
        work: Work,
        chance: f64,
    },
    /// At least one of the two reasons is given.
    PoorOffer {
        /// If even the best work on offer was weaker than usual, the works that would have beaten it.
        missing: Option<Vec<Work>>,
        /// The advisor's pick, if that was clearly not the best on offer.
        advisors_mistake: Option<Work>,
    },
}

impl Fortune {
    /// The events that mattered in a `year`, with the most important first. A drought is always
    /// included.
    pub fn in_year(reign: &Reign, year: usize, appraisal: &Appraisal) -> Vec<Self> {
        let report = &reign.reports()[year + 1];
        let margin = reign.scenario().margin;
        // An ousting stops the year before the harvest, so nothing later in it took place.
        let took_place =
            |cause: &Cause| !report.ousted || matches!(cause, Cause::Drought | Cause::Offer);
        let is_drought = |cause| cause == Cause::Drought && report.drought.is_some();
        let mut causes: Vec<_> = Cause::ALL.into_iter().filter(took_place).collect();
        let largest =
            causes.iter().map(|&cause| appraisal.effect_of(cause).abs()).max().unwrap_or(0);
        causes.retain(|&cause| {
            let size = appraisal.effect_of(cause).abs();
            let is_main = cause == appraisal.cause && appraisal.luck.abs() > margin && size > 0;
            is_drought(cause) || is_main || size > margin.max(largest / 8)
        });
        // A drought and the main cause go first, so that the limit on events never drops them.
        causes.sort_by_key(|&cause| {
            (
                !is_drought(cause),
                cause != appraisal.cause,
                Reverse(appraisal.effect_of(cause).abs()),
            )
        });

        let played = PlayedYear {
            reign,
            year,
            appraisal,
            nation: *reign.before_decision(year).nation(),
            report,
        };
        let fortune =
            |cause| Some(Self { event: played.event(cause)?, effect: appraisal.effect_of(cause) });
        let mut fortunes: Vec<_> =
            causes.into_iter().filter_map(fortune).take(MOST_EVENTS).collect();
        fortunes.sort_by_key(|fortune| Reverse(fortune.effect.abs()));
        fortunes
    }
}

struct PlayedYear<'a> {
    reign: &'a Reign,
    year: usize,
    appraisal: &'a Appraisal,
    /// The nation when the decision was made, with this year's work and any forecast.
    nation: Nation,
    report: &'a Report,
}

impl PlayedYear<'_> {
    /// `None` if what happened, set beside what is usual, would not explain the effect.
    fn event(&self, cause: Cause) -> Option<Event> {
        let Self { nation, report, .. } = self;
        let is_good = self.appraisal.effect_of(cause) > 0;
        let chance = nation.drought_chance(self.reign.is_fair());
        let decision = &self.reign.decisions()[self.year];
        match (cause, report.drought) {
            (Cause::Drought, Some(drought)) => Some(Event::Drought {
                lost: drought.died + drought.left,
                people: nation.people(),
                chance,
                spared_from_starving: nation.unfed(decision.feed) - report.starved,
                is_the_only_one: self.reign.is_fair(),
            }),
            (Cause::Drought, None) => is_good.then_some(Event::NoDrought { chance }),
            (Cause::Harvest, _) => {
                let (crop, usual) = (report.crop_yield, nation.usual_yield());
                let event = Event::Harvest { crop, usual, was_planted: decision.plant > 0 };
                (is_good == (f64::from(crop) > usual)).then_some(event)
            }
            (Cause::Rats, _) => {
                let (share, usual_share) = (self.luck().rats_share, nation.usual_rats_share());
                let event = Event::Rats { eaten: report.eaten_by_rats, share, usual_share };
                (is_good == (share < usual_share)).then_some(event)
            }
            (Cause::Price, _) => {
                let (today, next) = (nation.price(), report.nation.price());
                let prices = nation.figures.weather.prices;
                let usual_change = prices.mean_distance_from(today);
                let is_large = f64::from(today.abs_diff(next)) > usual_change;
                Some(if nation.forecast().is_some() && is_good == is_large {
                    Event::PriceChange { today, next, usual_change }
                } else {
                    Event::Price { price: next, usual: prices.middle() }
                })
            }
            (Cause::Newcomers, _) => {
                let (came, usual) = (report.immigrants, self.usual_newcomers());
                // Chaco Canyon's score is land for each person, so there newcomers usually do harm.
                let helps = (f64::from(came) > usual) == self.reign.has_works();
                (is_good == helps).then_some(Event::Newcomers { came, usual })
            }
            (Cause::Offer, _) => self.offer(is_good),
        }
    }

    fn luck(&self) -> Luck {
        self.reign.luck_after(self.year)
    }

    fn usual_newcomers(&self) -> f64 {
        const STEPS: u32 = 100;
        let came = |step| {
            let luck = Luck { appeal: (f64::from(step) + 0.5) / f64::from(STEPS), ..self.luck() };
            play_year(&self.nation, &self.reign.decisions()[self.year], &luck, self.reign.rules())
                .immigrants
        };
        f64::from((0..STEPS).map(came).sum::<u32>()) / f64::from(STEPS)
    }

    /// An offer's luck is measured by the work that the advisor would have taken from it.
    fn offer(&self, is_good: bool) -> Option<Event> {
        let Appraisal { choices, before, advised_work, .. } = self.appraisal;
        let (work, opening) = ((*advised_work)?, &self.reign.reports()[self.year].nation);
        if is_good {
            let chance = if work == Work::Storey { 1.0 } else { Offer::chance_of_each(opening) };
            return (chance < 1.0).then_some(Event::GoodOffer { work, chance });
        }
        let best = choices.iter().max_by_key(|choice| choice.worth)?;
        let (shortfall, loss) = (before - best.worth, -self.appraisal.effect_of(Cause::Offer));
        // Each reason is given if it accounts for a quarter of the loss. So at least one reason is
        // always given.
        Some(Event::PoorOffer {
            missing: (4 * shortfall >= loss).then(|| self.works_better_than(best.work)),
            advisors_mistake: (4 * (loss - shortfall) >= loss).then_some(work),
        })
    }

    /// The best two works that were not on offer, and that would have beaten the `best` one that
    /// was.
    fn works_better_than(&self, best: Work) -> Vec<Work> {
        let (choices, opening) = (&self.appraisal.choices, &self.reign.reports()[self.year].nation);
        let worth = |work| {
            Position::new(self.reign, opening.with(work)).rough_worth(FUTURES_FOR_A_MISSING_WORK)
        };
        let to_beat = worth(best) + self.reign.scenario().margin;
        let is_missing = |work: &Work| {
            opening.has_room_for(*work) && choices.iter().all(|choice| choice.work != *work)
        };
        let mut better: Vec<_> = Work::ALL
            .iter()
            .copied()
            .filter(is_missing)
            .map(|work| (worth(work), work))
            .filter(|&(worth, _)| worth > to_beat)
            .collect();
        better.sort_by_key(|&(worth, _)| Reverse(worth));
        better.into_iter().take(2).map(|(_, work)| work).collect()
    }
}
