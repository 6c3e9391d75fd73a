//! Great Works' own sentences.

use crate::engine::reign::{FOOD_PER_PERSON, Figures, Forecast, Nation, Report, Work};
use crate::engine::works::{Tally, house_score, score};
use crate::games::reign::guide::how_often;
use crate::ui::text::{count, grouped, percent};

pub const BLURB: &str = "The same ten years, but in each you raise a work that changes the rules: canals, workshops, a great house.";
pub const QUESTION: &str = "Which work do you wish to build? ";

pub fn title(work: Work) -> &'static str {
    match work {
        Work::Canal => "Canal",
        Work::Dams => "Check dams",
        Work::Terraces => "Terraces",
        Work::Turkeys => "Turkey pens",
        Work::Granary => "Granary",
        Work::Road => "Road",
        Work::Lookout => "Lookout",
        Work::Groves => "Piñon groves",
        Work::Workshop => "Workshop",
        Work::Clearing => "Clearing",
        Work::Storey => "Great house",
    }
}

/// As the object of "build".
pub fn noun(work: Work) -> &'static str {
    match work {
        Work::Canal => "a canal",
        Work::Dams => "check dams",
        Work::Terraces => "terraces",
        Work::Turkeys => "turkey pens",
        Work::Granary => "a granary",
        Work::Road => "a road",
        Work::Lookout => "a lookout",
        Work::Groves => "groves",
        Work::Workshop => "a workshop",
        Work::Clearing => "a clearing",
        Work::Storey => "a storey",
    }
}

/// What one more of `work` would do, in this nation's figures.
pub fn effect(work: Work, now: &Nation, is_fair: bool) -> String {
    let then = now.with(work);
    let yields = |nation: &Nation| format!("{}-{}", nation.yields().start(), nation.yields().end());
    let Figures { weather, works, points, .. } = now.figures;
    let up_from = |old: u32| if old > 0 { format!(", up from {old}") } else { String::new() };
    match work {
        Work::Canal => {
            format!("Every planted acre yields {}, up from {}.", yields(&then), yields(now))
        }
        Work::Dams => {
            format!("No poor harvests: an acre yields {}, up from {}.", yields(&then), yields(now))
        }
        Work::Terraces => format!(
            "Your people can farm {} acres{}.",
            then.tendable_acres(),
            up_from(now.tendable_acres())
        ),
        Work::Turkeys => format!(
            "Feeding everyone takes {} bushels, down from {}.",
            then.food_needed(),
            now.food_needed()
        ),
        Work::Granary => format!(
            "Rats eat nothing. Now they take up to {}%, {}.",
            weather.percent_eaten.most,
            how_often(weather.rats_percent)
        ),
        Work::Road => format!(
            "{} more people come each year if nobody starves: {} by the end.",
            works.road_people,
            works.road_people * now.years_left() as u32
        ),
        Work::Lookout => format!(
            "A forecast each year. A drought ({} still to come) takes nobody.",
            percent(drought_to_come(now, is_fair))
        ),
        Work::Groves => format!(
            "Every acre that you do not plant gives {} bushels a year{}.",
            then.grove_yield(),
            up_from(now.grove_yield())
        ),
        Work::Workshop => format!(
            "Each person not farming earns {} bushels a year{}.",
            then.wage(),
            up_from(now.wage())
        ),
        Work::Clearing => format!(
            "You gain {} acres, worth {} bushels today.",
            then.acres() - now.acres(),
            then.wealth() - now.wealth()
        ),
        Work::Storey => format!(
            "Storey {} scores {}. Each scores {} more than the one below.",
            then.count(work),
            house_score(&then) - house_score(now),
            points.storey_step
        ),
    }
}

fn drought_to_come(nation: &Nation, is_fair: bool) -> f64 {
    let (chance, years) = (nation.drought_chance(is_fair), nation.years_left() as i32);
    // A fair reign's one drought is as likely in each year as in any other.
    if is_fair { chance * f64::from(years) } else { 1.0 - (1.0 - chance).powi(years) }
}

/// "have 1 of 3".
pub fn tally(work: Work, nation: &Nation) -> String {
    let most = nation
        .figures
        .works
        .most(work)
        .map_or(", no limit".to_owned(), |most| format!(" of {most}"));
    format!("have {}{most}", nation.count(work))
}

/// "2 canal, granary", by the names in codes.
pub fn built(nation: &Nation) -> String {
    let named = |&work: &Work| match nation.count(work) {
        0 => None,
        1 => Some(work.to_string()),
        many => Some(format!("{work} ×{many}")),
    };
    Work::ALL.iter().filter_map(named).collect::<Vec<_>>().join(", ")
}

pub fn forecast(forecast: &Forecast) -> String {
    let rats = match forecast.rats_share {
        0.0 => "no rats".to_owned(),
        share => format!("rats eat {}", percent(share)),
    };
    format!("yield {}, {rats}, land next year {}", forecast.crop_yield, forecast.next_price)
}

/// What each work did in a year, with those that did most first.
pub fn contributions(report: &Report, planted: u32) -> Vec<String> {
    let nation = &report.nation;
    let bushels = |bushels: u32| count(grouped(bushels), "bushel");
    let fed = nation.people() - report.immigrants;
    let untended = planted.saturating_sub(fed * nation.figures.acres_per_person);
    let contribution = |work| {
        Some(match work {
            _ if nation.count(work) == 0 || report.ousted => return None,
            Work::Lookout if report.drought.is_some() => {
                "The lookout saw the drought coming.".to_owned()
            }
            Work::Groves if report.gathered > 0 => {
                format!("The groves gave {}.", bushels(report.gathered))
            }
            Work::Workshop if report.earned > 0 => {
                format!("The workshop earned {}.", bushels(report.earned))
            }
            Work::Canal if planted > 0 => {
                format!("Canals added {}.", bushels(nation.canal_yield() * planted))
            }
            Work::Dams if planted > 0 && report.crop_yield == *nation.yields().start() => {
                format!("The dams held the yield at {}.", report.crop_yield)
            }
            Work::Granary => "The granary kept the rats out.".to_owned(),
            Work::Terraces if untended > 0 => {
                format!("Terraces let you farm {}.", count(grouped(untended), "more acre"))
            }
            Work::Turkeys => format!(
                "The turkeys saved {}.",
                bushels((FOOD_PER_PERSON - nation.food_per_person()) * fed)
            ),
            Work::Road if report.starved == 0 => {
                format!("The road brought {} people.", nation.road_newcomers())
            }
            _ => return None,
        })
    };
    use Work::{Canal, Dams, Granary, Groves, Lookout, Road, Terraces, Turkeys, Workshop};
    [Lookout, Groves, Workshop, Canal, Dams, Granary, Terraces, Turkeys, Road]
        .into_iter()
        .filter_map(contribution)
        .collect()
}

pub fn score_sum(nation: &Nation) -> String {
    let Tally { land, maize, people, house, starved } = Tally::of(nation);
    let mut sum = format!("{} + {maize} for maize + {people} for people", count(land, "acre"));
    if house > 0 {
        sum += &format!(" + {house} for the house");
    }
    if starved > 0 {
        sum += &format!(" - {starved} for the starved");
    }
    format!("{sum} = {}", score(nation))
}
