//! How the works on offer rank, and why one is better than another.

use crate::engine::coach::{Benefit, Contest, Gain, Lead};
use crate::engine::reign::{Nation, Work};
use crate::engine::skill::Choice;
use crate::games::works::words::noun;
use crate::ui::text::{capitalised, count, percent};

/// Lists the works from the best down, each with the points by which it falls short of the best.
pub fn ranking(choices: &[Choice], own: Option<Work>) -> String {
    let ranked = Choice::ranked(choices);
    let listed = ranked.iter().map(|choice| {
        let yours = if Some(choice.work) == own { " (yours)" } else { "" };
        match ranked[0].standing.total - choice.standing.total {
            0 => format!("{} best{yours}", choice.work),
            below => format!("{} -{below}{yours}", choice.work),
        }
    });
    listed.collect::<Vec<_>>().join(", ") + "."
}

/// A paragraph for each work, and a third if the final scores are needed to settle it.
pub fn contest(contest: &Contest, opening: &Nation) -> String {
    let Contest { best, other, lead: ahead } = contest;
    let mut paragraphs = vec![benefit(best, opening), benefit(other, opening)];
    let is_in_points =
        |benefit: &Benefit| matches!(benefit.gain, Gain::Storey { .. } | Gain::Newcomers { .. });
    if let Some(ahead) = ahead {
        let can_wait = ahead.other_can_wait.map(|chance| {
            format!(
                " In {} of games, you could take {} now and still build {} later.",
                percent(chance),
                noun(best.work),
                noun(other.work)
            )
        });
        paragraphs.push(lead(best.work, ahead) + &can_wait.unwrap_or_default());
    } else if is_in_points(best) != is_in_points(other) {
        paragraphs[1] +=
            &format!(" It takes {} bushels to score 1 point.", opening.figures.points.bushels);
    }
    paragraphs.join("\n")
}

fn benefit(benefit: &Benefit, opening: &Nation) -> String {
    let name = capitalised(noun(benefit.work));
    let mut sentences = vec![format!("{name} {}.", coming_year(benefit, opening))];
    if let Some(net) = benefit.net {
        sentences.push(match net {
            0 => "But you would have to give up as much other income to get that.".to_owned(),
            _ if benefit.work == Work::Workshop => {
                format!("But you would lose the harvest that they could grow, so the net gain is {net} bushels.")
            }
            _ => format!(
                "But you would have to give up other income, so the net gain is {net} bushels."
            ),
        });
    }
    if let Some(later) = benefit.later {
        let first = benefit.net.or(benefit.gain.bushels()).unwrap_or(0);
        sentences.push(match later {
            0 => "In later years, the gain averages under 50 bushels.".to_owned(),
            _ if 4 * later.abs_diff(first) <= first => {
                "In later years, the gain averages about the same.".to_owned()
            }
            _ if later > first => {
                format!("As your nation grows, the gain averages about {later} bushels a year.")
            }
            _ => format!("In later years, the gain averages about {later} bushels a year."),
        });
    }
    sentences.join(" ")
}

/// The rest of a sentence that begins with the work's name.
fn coming_year(benefit: &Benefit, opening: &Nation) -> String {
    let year = opening.year();
    // A work is chosen before the lookout's forecast, which may make another plan the best.
    let best_plan = if opening.has(Work::Lookout) {
        "the best plan before the forecast"
    } else {
        "the year's best plan"
    };
    let bushels = benefit.gain.bushels().unwrap_or(0);
    let in_all = format!("which is {} in the year {year}", count(bushels, "bushel"));
    let not_yet = |reason: &str| match benefit.later {
        Some(1..) => format!("would start to pay after {year}, because for now {reason}"),
        _ => format!("would not pay in {year}, because {reason}"),
    };
    match benefit.gain {
        Gain::Yield { acres, extra } if benefit.work == Work::Dams => {
            format!(
                "would lift the worst harvests. That adds {extra} to the average yield of the {acres} acres that you can farm, {in_all}"
            )
        }
        Gain::Yield { acres, extra } => format!(
            "would add {extra} to the yield of the {acres} acres that you can farm, {in_all}"
        ),
        Gain::Fields { acres: 0, .. } => not_yet("you cannot afford to farm more land"),
        Gain::Fields { acres, each } => format!(
            "would let you farm {} with the land and maize that you have. Each averages {each} bushels after seed, {in_all}",
            count(acres, "more acre")
        ),
        Gain::Food { people, each } => {
            format!("would save {each} bushels of food for each of your {people} people, {in_all}")
        }
        Gain::Rats { stored, share, sold } => {
            let sale = match sold {
                0 => String::new(),
                _ => format!(" sells {} and", count(sold, "acre")),
            };
            format!(
                "would save the {} of your maize that rats eat on average. {}{sale} should leave {stored} bushels, so a granary would save {bushels} of them",
                percent(share),
                capitalised(best_plan)
            )
        }
        Gain::Groves { acres: 0, .. } => not_yet(&format!("{best_plan} leaves no land unplanted")),
        Gain::Groves { acres, each } => format!(
            "would give {each} bushels an acre on {}, {in_all}",
            count(acres, "unplanted acre")
        ),
        Gain::Wages { people: 0, .. } => not_yet(&format!("{best_plan} has everyone farming")),
        Gain::Wages { people, each } => format!(
            "would earn {each} bushels a head from {} not farming, {in_all}",
            count(people, "person")
        ),
        Gain::Forecast { drought_chance, .. } => {
            let gain =
                if bushels == 0 { "under 50".to_owned() } else { format!("about {bushels}") };
            if drought_chance > 0.0 {
                format!(
                    "would protect your people from droughts. The chance of one by 1010 is {}. The lookout's forecast for {year} gains {gain} bushels on average",
                    percent(drought_chance)
                )
            } else {
                format!("would give a forecast for {year}, which gains {gain} bushels on average")
            }
        }
        Gain::Newcomers { each_year, by_the_end, points_each } if by_the_end == each_year => {
            format!("would bring {each_year} people, who score {points_each} points each")
        }
        Gain::Newcomers { each_year, by_the_end, points_each } => {
            format!(
                "would bring {each_year} people a year, or {by_the_end} by the end, who score {points_each} points each"
            )
        }
        Gain::Land { acres, bushels } => {
            format!("would give {acres} acres just once, worth {bushels} bushels")
        }
        Gain::Storey { points, next: None } => format!("would score {points} points"),
        Gain::Storey { points, next: Some(next) } => format!(
            "would score {points} points. It would also let you build the next storey, which scores {next}"
        ),
    }
}

fn lead(best: Work, lead: &Lead) -> String {
    let mut parts = vec![
        (lead.land_and_maize, "land and maize"),
        (lead.people, "people"),
        (lead.house, if lead.house > 0 { "more storeys by 1010" } else { "fewer storeys by 1010" }),
    ];
    parts.retain(|&(points, _)| points != 0);
    parts.sort_by_key(|&(points, _)| -points);
    let parts = match parts[..] {
        [] => return "On average, the two end level.".to_owned(),
        [(_, only)] => format!(", all for {only}"),
        _ => {
            let listed: Vec<_> =
                parts.iter().map(|(points, part)| format!("{points:+} for {part}")).collect();
            format!(": {}", listed.join(", "))
        }
    };
    let condition = if lead.counts_on_the_house {
        " That assumes that you go on to build a storey whenever you can."
    } else {
        ""
    };
    format!(
        "On average, the game ends {} higher with {}{parts}.{condition}",
        count(lead.total, "point"),
        noun(best)
    )
}
