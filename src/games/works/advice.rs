//! Why a work or a plan is a good one, in this year's numbers.

use super::words::noun;
use crate::engine::reign::{Nation, Plan, Reign, Work};
use crate::engine::works::{Returns, house_score, projected_score};
use crate::ui::text::{capitalised, percent};

/// What building a work now would come to.
pub struct Benefit {
    work: Work,
    /// As the object of "would bring".
    brings: String,
    /// Roughly, with nothing reinvested.
    pub points: u32,
}

impl Benefit {
    /// `reign` awaits its work.
    pub fn of(work: Work, reign: &Reign) -> Self {
        let (now, years) = (reign.nation(), reign.nation().years_left() as u32);
        let (then, points) = (now.with(work), &now.figures.points);
        let for_years =
            if years == 1 { "this year".to_owned() } else { format!("a year for {years} years") };
        let (what, points) = match work {
            Work::Storey => {
                let score = house_score(&then) - house_score(now);
                let next = if years > 1 && then.has_room_for(work) {
                    ", and more for the next"
                } else {
                    ""
                };
                (format!("{score} points{next}"), score)
            }
            Work::Clearing => {
                let acres = then.acres() - now.acres();
                (format!("{acres} acres once, worth {} bushels", acres * now.price()), acres)
            }
            Work::Road => {
                let people = now.figures.works.road_people;
                (
                    format!("{people} people {for_years}, at {} points each", points.person),
                    people * years * points.person,
                )
            }
            _ => {
                let gain = reign.mean_yearly_gain_from(work);
                let bushels = match (gain + 50) / 100 * 100 {
                    0 => "next to nothing".to_owned(),
                    rounded => format!("about {rounded} bushels {for_years}"),
                };
                (bushels + &safety(work, reign), gain * years / points.bushels)
            }
        };
        Self { work, brings: what, points }
    }

    pub fn sentence(&self) -> String {
        format!("{} would bring {}.", capitalised(noun(self.work)), self.brings)
    }
}

/// What a lookout is worth beside its forecasts.
fn safety(work: Work, reign: &Reign) -> String {
    let chance = reign.nation().chance_of_drought_to_come(reign.is_fair());
    if work != Work::Lookout || chance == 0.0 {
        return String::new();
    }
    format!(", and nobody lost to a drought ({} likely)", percent(chance))
}

/// The advisor's pick, beside its second choice.
pub fn for_work(advised: Work, reign: &Reign) -> String {
    let nation = reign.nation();
    let others = reign.offer().into_iter().filter(|&work| work != advised);
    let second = others.max_by_key(|&work| projected_score(&nation.with(work), reign.is_fair()));
    let benefit = Benefit::of(advised, reign);
    let mut sentences = vec![benefit.sentence()];
    if let Some(second) = second.map(|work| Benefit::of(work, reign)) {
        // The advisor counts no later work, so a figure that does count them may rank these otherwise.
        let figure = if second.points < benefit.points {
            format!(", for {}", second.brings)
        } else {
            String::new()
        };
        sentences.push(format!("Its second choice would be {}{figure}.", noun(second.work)));
    }
    if nation.years_left() > 2 {
        sentences.push("It plans for no later work, and you can.".to_owned());
    }
    sentences.join(" ")
}

pub fn for_decision(nation: &Nation) -> String {
    let returns @ Returns { stored, idle, planted } = Returns::of(nation);
    let so = match returns.best_plan() {
        Plan::FarmAndHold => "plant all that you can, and put the rest in land",
        Plan::FarmAndStore => "plant all that you can, and keep the rest as maize",
        Plan::HoldUnfarmed => "leave the fields, and put everything in land",
        Plan::SellAndStore => "leave the fields, and keep everything as maize",
    };
    let when = if nation.years_left() == 1 {
        "In the score"
    } else if nation.forecast().is_some() {
        "By the forecast"
    } else {
        "In an average year"
    };
    format!(
        "{when}, 100 spare bushels become {:.0} as planted land, {:.0} as idle land and {:.0} in storage. So {so}.",
        100.0 * planted,
        100.0 * idle,
        100.0 * stored,
    )
}
