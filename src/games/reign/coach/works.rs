//! How the works on offer rank, and why one is better than another.

use crate::engine::coach::{Contest, Edge, Gain, Standing};
use crate::engine::reign::{Reign, Work};
use crate::engine::works::house_score;
use crate::games::works::words::noun;
use crate::ui::text::{count, percent};

/// Lists the works from the best down, each with the points by which it falls short of the best.
pub fn ranking(ranking: &[Standing], own: Option<Work>) -> String {
    let listed = ranking.iter().map(|Standing { work, score, .. }| {
        let yours = if Some(*work) == own { " (yours)" } else { "" };
        match ranking[0].score.total - score.total {
            0 => format!("{work} best{yours}"),
            below => format!("{work} -{below}{yours}"),
        }
    });
    listed.collect::<Vec<_>>().join(", ") + "."
}

/// The points between two works, and then whatever decides the matter. `opening` is the reign
/// before the choice.
pub fn contest(contest: &Contest, opening: &Reign) -> String {
    let (best, other) = (noun(contest.best), noun(contest.other));
    let mut sentences = vec![match contest.lead {
        0 => format!("On average, the game ends the same with {best} as with {other}."),
        lead => format!(
            "On average, the game ends {} higher with {best} than with {other}.",
            count(lead, "point")
        ),
    }];
    sentences.extend(contest.edge.map(|edge| cause(edge, opening)));
    sentences.extend(contest.gains.iter().map(|&gain| sum(gain, opening.nation().year())));
    sentences.join(" ")
}

/// What the coach goes on to build after a work, in most of its futures. `None` if no work is that
/// usual.
pub fn sequel(standing: &Standing) -> Option<String> {
    let named = |same: &[Work]| match (same.len(), same[0].name()) {
        (1, name) => name.to_owned(),
        (many, name) => format!("{many} {}s", name.trim_end_matches('s')),
    };
    let works: Vec<_> = standing.usually_next.chunk_by(Work::eq).map(named).collect();
    let (first, later) = (noun(standing.work), works.join(", "));
    (!works.is_empty()).then(|| format!("After {first}, the coach usually builds: {later}."))
}

fn cause(edge: Edge, opening: &Reign) -> String {
    let nation = opening.nation();
    match edge {
        Edge::House => {
            let storey = nation.count(Work::Storey) + 1;
            let points = house_score(&nation.with(Work::Storey)) - house_score(nation);
            let later = if nation.years_left() > 1
                && nation.with(Work::Storey).has_room_for(Work::Storey)
            {
                ", and you need it to reach the higher storeys, which score more"
            } else {
                ""
            };
            format!("Storey {storey} scores {points} points{later}.")
        }
        Edge::People => format!(
            "A road brings {} people by the end, who score {} points each.",
            nation.newcomers_from_next_road(),
            nation.figures.points.person
        ),
        Edge::Forecasts => {
            "Most of that gain comes from the lookout's forecasts of yields and prices.".to_owned()
        }
        Edge::SafetyFromDrought => format!(
            "Safety from drought decides it. The chance of a drought by 1010 is {}.",
            percent(nation.chance_of_drought_to_come(opening.is_fair()))
        ),
    }
}

fn sum(gain: Gain, year: u32) -> String {
    let Gain { work, count: many, each } = gain;
    let (subject, bushels) = (noun(work), gain.bushels());
    let how = match work {
        _ if bushels == 0 => return format!("In {year}, {subject} would gain nothing yet."),
        Work::Terraces => {
            format!("{many} more acres farmed, at an average of {each} each after seed")
        }
        Work::Turkeys => format!("{each} for each of {many} people"),
        Work::Workshop => {
            format!("{each} for each of {many} people who do not farm in the best plan")
        }
        Work::Granary => {
            format!("rats eat {} on average, and you would store about {many}", percent(each))
        }
        Work::Groves => {
            format!("{each} on each of {many} acres that the best plan leaves unplanted")
        }
        Work::Clearing => format!("{many} acres at a price of {each}, just once"),
        _ => format!("{each} more on each of {many} acres farmed"),
    };
    format!("In {year}, {subject} would gain {bushels} bushels: {how}.")
}
