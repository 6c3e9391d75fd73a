//! Great Works' own sentences.

use crate::engine::reign::{Contribution, Figures, Forecast, Nation, Reign, Report, Tally, Work};
use crate::engine::works::score;
use crate::games::rulebook::marks;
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

/// How many of a work the nation has, as in "have 1 of 3".
pub fn owned(work: Work, nation: &Nation) -> String {
    let limit = |figures: &Figures| {
        figures.works.most(work).map_or(", no limit".to_owned(), |most| format!(" of {most}"))
    };
    let most = marks::figure(nation.figures, limit);
    format!("have {}{most}", nation.count(work))
}

/// Lists the nation's works by the names that they have beside their points, as in "canal ×2, dams".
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

/// What one kind of work did in a year.
pub struct Told {
    pub work: Work,
    pub sentence: String,
}

/// What the works did in a year, with the most important first.
pub fn contributions(reign: &Reign, year: usize) -> Vec<Told> {
    use Work::{Canal, Dams, Granary, Groves, Lookout, Road, Terraces, Turkeys, Workshop};
    let order = [Lookout, Groves, Workshop, Canal, Dams, Granary, Terraces, Turkeys, Road];
    let mut told = reign.contributions(year);
    told.retain(|contribution| contribution.amount > 0);
    told.sort_by_key(|contribution| order.iter().position(|&work| work == contribution.work));
    let report = &reign.reports()[year + 1];
    told.into_iter()
        .map(|told| Told { work: told.work, sentence: sentence(told, report) })
        .collect()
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
