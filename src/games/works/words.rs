//! Great Works' own sentences.

use crate::engine::reign::{Contribution, Figures, Forecast, Nation, Reign, Report, Tally, Work};
use crate::engine::works::{house_score, score};
use crate::games::rulebook::{how_often, marks};
use crate::ui::text::{count, percent};

pub const BLURB: &str = "Lead a nation for ten years. Each year you build one work, such as a canal or a granary, that helps you from then on.";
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

/// The work's name as it follows "build", such as "a canal".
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
        Work::Storey => "a storey of the great house",
    }
}

/// What one more of `work` would do, in this nation's figures.
pub fn effect(work: Work, reign: &Reign) -> String {
    let now = reign.nation();
    let is = |of: fn(&Nation) -> u32| marks::of_nation(now, of);
    let would_be = |of: fn(&Nation) -> u32| marks::of_nation(now, |nation| of(&nation.with(work)));
    let gain = |of: fn(&Nation) -> u32| {
        marks::of_nation(now, |nation| of(&nation.with(work)) - of(nation))
    };
    let up_from = |of: fn(&Nation) -> u32| {
        if of(now) > 0 { format!(", up from {}", is(of)) } else { String::new() }
    };
    let yields = |nation: &Nation| format!("{}-{}", nation.yields().start(), nation.yields().end());
    let better_yields = || {
        let better = marks::of_nation(now, |nation| yields(&nation.with(work)));
        format!("{better}, up from {}", marks::of_nation(now, yields))
    };
    match work {
        Work::Canal => format!("Every planted acre yields {}.", better_yields()),
        Work::Dams => format!("No poor harvests: an acre yields {}.", better_yields()),
        Work::Terraces => format!(
            "Your people can farm {} acres{}.",
            would_be(Nation::tendable_acres),
            up_from(Nation::tendable_acres)
        ),
        Work::Turkeys => format!(
            "Feeding everyone takes {} bushels, down from {}.",
            would_be(Nation::food_needed),
            is(Nation::food_needed)
        ),
        Work::Granary => format!(
            "Stops rats, which eat up to {}%, {}.",
            now.figures.weather.percent_eaten.most,
            marks::figure(now.figures, how_often)
        ),
        Work::Road => format!(
            "{} more people come each year if nobody starves: {} by the end.",
            gain(Nation::road_newcomers),
            now.newcomers_from_next_road()
        ),
        Work::Lookout => match now.chance_of_drought_to_come(reign.is_fair()) {
            0.0 => "Forecasts each year's yield, rats and next price of land.".to_owned(),
            chance => format!(
                "Yearly forecasts, and safety from drought. Drought risk: {} by 1010.",
                percent(chance)
            ),
        },
        Work::Groves => format!(
            "Every acre that you do not plant gives {} bushels a year{}.",
            would_be(Nation::grove_yield),
            up_from(Nation::grove_yield)
        ),
        Work::Workshop => format!(
            "Each person not farming earns {} bushels a year{}.",
            would_be(Nation::wage),
            up_from(Nation::wage)
        ),
        Work::Clearing => {
            format!(
                "You gain {} acres, worth {} bushels today.",
                gain(Nation::acres),
                gain(Nation::wealth)
            )
        }
        Work::Storey => format!(
            "Storey {} scores {}. Each scores {} more than the one below.",
            now.count(work) + 1,
            gain(house_score),
            marks::figure(now.figures, |figures| figures.points.storey_step)
        ),
    }
}

/// How many of a work the nation has, as in "have 1 of 3".
pub fn owned(work: Work, nation: &Nation) -> String {
    let limit = |figures: &Figures| {
        figures.works.most(work).map_or(", no limit".to_owned(), |most| format!(" of {most}"))
    };
    let most = marks::figure(nation.figures, limit);
    format!("have {}{most}", nation.count(work))
}

/// Lists the nation's works by their cards' titles, as in "canal ×2, granary".
pub fn built(nation: &Nation) -> String {
    let named = |&work: &Work| match nation.count(work) {
        0 => None,
        1 => Some(title(work).to_lowercase()),
        many => Some(format!("{} ×{many}", title(work).to_lowercase())),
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

/// Sentences on what the works did in a year, with the most important first.
pub fn contributions(reign: &Reign, year: usize) -> Vec<String> {
    use Work::{Canal, Dams, Granary, Groves, Lookout, Road, Terraces, Turkeys, Workshop};
    let order = [Lookout, Groves, Workshop, Canal, Dams, Granary, Terraces, Turkeys, Road];
    let mut told = reign.contributions(year);
    told.retain(|contribution| contribution.amount > 0);
    told.sort_by_key(|contribution| order.iter().position(|&work| work == contribution.work));
    told.into_iter().map(|told| sentence(told, &reign.reports()[year + 1])).collect()
}

fn sentence(Contribution { work, amount }: Contribution, report: &Report) -> String {
    let bushels = count(amount, "bushel");
    let roads = if report.nation.count(Work::Road) > 1 { "roads" } else { "road" };
    match work {
        Work::Lookout => "The lookout saw the drought coming.".to_owned(),
        Work::Groves => format!("The groves gave {bushels}."),
        Work::Workshop => format!("The workshop earned {bushels}."),
        Work::Canal => format!("Canals added {bushels}."),
        Work::Dams => format!("The dams held the yield at {}.", report.crop_yield),
        Work::Granary => "The granary kept the rats out.".to_owned(),
        Work::Terraces => format!("Terraces let you farm {}.", count(amount, "more acre")),
        Work::Turkeys => format!("The turkeys saved {bushels}."),
        Work::Road => format!("The {roads} brought {amount} people."),
        Work::Clearing | Work::Storey => String::new(),
    }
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
