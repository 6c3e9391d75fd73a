//! Outliers' own sentences.

use crate::engine::canyon::{Canyon, Land, People};
use crate::engine::reign::{Figures, Work};
use crate::games::rulebook::marks;
use crate::games::works;
use crate::saves::Tags;

pub const BLURB: &str = "Build up a nation in each of 25 canyons, whose rules all differ a little. Good choices earn you stars.";
pub const GOAL: &str = "Your goal is to earn stars: one for 8 sound years, two for 9, and three for all 10. A year is sound if your choices were within 50 points of the best ones for your final score.";

/// It follows the [`GOAL`], which speaks of the final score.
pub fn score(figures: &Figures) -> String {
    format!(
        "That score counts 1 for each acre, 1 for every {} bushels, {} for each person, and the storeys of your great house.",
        figures.points.bushels,
        marks::figure(figures, |figures| figures.points.person)
    )
}

/// Why this game can earn no stars, if it cannot.
pub fn no_stars(tags: Tags) -> Option<&'static str> {
    if tags.is_retry {
        Some("A retry earns no stars, because this seed's luck was already known.")
    } else {
        tags.is_advised.then_some("A game in which you saw advice earns no stars.")
    }
}

/// A sentence on the land, and one on the people.
pub fn canyon(canyon: Canyon) -> [String; 2] {
    let figures = &canyon.scenario().figures;
    [land(canyon.land, figures), people(canyon.people, figures)]
}

/// The dialog's introduction, which is that of Great Works followed by the canyon.
pub fn introduction(name: Canyon) -> String {
    let usual = works::guide::introduction(&name.scenario().figures, "a far canyon");
    format!("{usual}\n{} {}\n", canyon(name).join(" "), marks::EXPLANATION)
}

/// The help text during a game in this canyon.
pub fn guide_to(name: Canyon) -> String {
    let goal = format!("{GOAL}\n\n# This canyon\n{}", canyon(name).join(" "));
    let usual = works::guide::guide(name.scenario(), &goal);
    format!("{usual}\n{}\n", marks::EXPLANATION)
}

/// The help text when no canyon has been chosen.
pub fn guide() -> String {
    let sentences = |land, people| canyon(Canyon { land, people });
    let lands = Land::ALL.map(|land| format!(" - {}", sentences(land, People::Traders)[0]));
    let peoples = People::ALL.map(|people| format!(" - {}", sentences(Land::River, people)[1]));
    format!(
        include_str!("../../../assets/text/help-outliers.txt"),
        lands = lands.join("\n"),
        peoples = peoples.join("\n"),
    )
}

fn land(land: Land, figures: &Figures) -> String {
    let Figures { weather, works, acres_per_person, .. } = figures;
    let yields = format!("{} to {}", weather.yields.least, weather.yields.most);
    let most = |work| works.most(work).unwrap_or_default();
    match land {
        Land::River => format!(
            "The river's fields yield {yields}, but rats come every year, a canal adds only {}, and no dam will hold.",
            works.canal_yield
        ),
        Land::Wash => format!(
            "The dry wash has water for only {} canal, but dams keep its yield at {} or more.",
            most(Work::Canal),
            works.least_yield_with_dams
        ),
        Land::Woods => format!(
            "The woods have room for {} groves but only {} workshop, and a clearing gives {} acres.",
            most(Work::Groves),
            most(Work::Workshop),
            works.clearing_acres
        ),
        Land::Mesa => format!(
            "The high mesa has no rats and no granary, yields anything from {yields}, and has water for only {} canal.",
            most(Work::Canal)
        ),
        Land::Gorge => format!(
            "The narrow gorge yields {yields}, and a person can farm only {acres_per_person} acres of it, but terraces add {}.",
            works.terrace_acres
        ),
    }
}

fn people(people: People, figures: &Figures) -> String {
    let Figures { start, weather, works, points, .. } = figures;
    match people {
        People::Traders => format!(
            "Among traders the price of land swings from {} to {}.",
            weather.prices.least, weather.prices.most
        ),
        People::Masons => format!(
            "Masons score {} for the first storey, and {} more for each than the one below.",
            points.first_storey, points.storey_step
        ),
        People::Artisans => {
            format!("Artisans who are not farming earn {} bushels from each workshop.", works.wage)
        }
        People::Pilgrims => format!(
            "Pilgrims may build {} roads, each of which brings {} people a year, and a person scores {}.",
            works.most(Work::Road).unwrap_or_default(),
            works.road_people,
            points.person
        ),
        People::Herders => format!(
            "Herders begin with {} people, and with turkeys each needs only {} bushels.",
            start.people, works.food_with_turkeys
        ),
    }
}
